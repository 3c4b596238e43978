import type { Project } from '../project/project.ts';
import type { Registry } from '../registry.ts';

/** A kind that is absent or empty is left out, and so stays any `string`. */
function namesByKind({
  project,
  editions,
  structure,
  world,
}: Registry): Record<string, readonly string[] | undefined> {
  const { vocabulary } = project;
  const articles = [...editions[0].articles.values(), ...editions[0].scripts.values()].filter(
    ({ stable, inGame }) => stable && inGame,
  );
  return {
    article: articles.map(({ id }) => id),
    encounter: [structure.encounters, ...structure.maps.values()].flat().map(({ id }) => id),
    objective: structure.objectives.map(({ id }) => id),
    stage: structure.stages.map(({ id }) => id),
    map: [...structure.maps.keys()],
    trigger: vocabulary.triggers,
    fact: vocabulary.facts,
    command: vocabulary.commands,
    uiTarget: vocabulary.uiTargets,
    flag: vocabulary.flags?.concat(world?.data.flags ?? []),
  };
}

/** A `.d.ts` that narrows the runtime's ID parameters to this project's. */
export function typeDeclarations(registry: Registry): string {
  const members = Object.entries(namesByKind(registry)).flatMap(([kind, names = []]) => {
    const union = [...new Set(names)].sort().map((name) => `\n      | ${JSON.stringify(name)}`);
    return union.length > 0 ? `    ${kind}:${union.join('')};\n` : [];
  });
  return `// Written by Waylore from the project's content. Changes here are lost.
import 'waylore/runtime';

declare module 'waylore/runtime' {
  interface Vocabulary {
${members.join('')}  }
}
`;
}

/** JSON Schemas by file name: one for each kind of structural file, and one for the files of a bundle. */
export async function jsonSchemas(project: Project): Promise<Map<string, object>> {
  const { buildSchemas } = await import('./schemas.ts');
  return buildSchemas(project);
}
