import { Articles, checkWikiIds } from './articles.ts';
import { findStructureFiles } from './files.ts';
import { withBuiltInLabels } from './strings/labels.ts';
import type { Structure, StructureInput } from './structure.ts';
import { defineVocabulary } from './vocabulary.ts';

export { structureGlobs } from './files.ts';

/** Compiles and checks all that owns behaviour. A project with no structural file loads no parser. */
export async function compileStructure(input: StructureInput): Promise<Structure> {
  const { project } = input;
  const files = findStructureFiles(project);
  checkWikiIds(input);
  defineVocabulary(project, input.recorder);
  if (!project.privacy.isUnknown && Object.values(files).some((kind) => kind.length > 0)) {
    const { compileFiles } = await import('./compile.ts');
    return compileFiles(files, input);
  }
  new Articles(input.articles).reportUnused(input.report);
  return {
    encounters: [],
    maps: new Map(),
    objectives: [],
    stages: [],
    unlocks: [],
    strings: new Map(
      project.locales.map(({ code }) => [code, withBuiltInLabels(code, new Map(), new Map())]),
    ),
    labels: new Map(),
    coverage: new Map(),
    tables: new Map(),
    isWhole: true,
  };
}
