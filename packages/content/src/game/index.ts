import type { Project } from '../project/project.ts';
import { Articles, checkWikiIds } from './articles.ts';
import { findStructureFiles, globsOf, LOCK_FILE, originsFileOf } from './files.ts';
import { reportStrays, strayGlobs } from './strays.ts';
import { withBuiltInLabels } from './strings/labels.ts';
import type { Structure, StructureInput } from './structure.ts';
import { defineVocabulary } from './vocabulary.ts';

/** Every file whose change can change the structure, or what is reported of it. */
export function structureGlobs(project: Project): string[] {
  return [
    ...Object.values(globsOf(project)).flat(),
    ...strayGlobs(project),
    ...project.sources,
    LOCK_FILE,
    originsFileOf('*'),
  ];
}

/** Compiles and checks all that owns behaviour. A project with no structural file loads no parser. */
export async function compileStructure(input: StructureInput): Promise<Structure> {
  const { project } = input;
  const files = findStructureFiles(project);
  reportStrays(project, files, input.report);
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
    named: new Set(),
    typed: new Map(),
    tables: new Map(),
    isWhole: true,
  };
}
