import path from 'node:path';
import { escapeGlob } from '../files/files.ts';
import type { Project } from '../project/project.ts';

export const LOCK_FILE = 'waylore.lock';

/** The file that records what the translations into a language were made from. */
export function originsFileOf(locale: string): string {
  return `waylore.${locale}.lock`;
}

const EXTENSIONS = '{yaml,yml,json}';

/** Each kind of structural file, as paths relative to the project. */
export type StructureFiles = Readonly<
  Record<
    'encounters' | 'maps' | 'objectives' | 'stages' | 'strings' | 'tables' | 'unlocks' | 'renames',
    readonly string[]
  >
>;

export function globsOf({ paths }: Project): StructureFiles {
  const inFolder = (folder: string, names: string, extensions = EXTENSIONS): string[] => [
    path.posix.join(escapeGlob(folder), `${names}.${extensions}`),
  ];
  const oneFile = (file: string): string[] => [escapeGlob(file).replace(/\.(ya?ml|json)$/, `.${EXTENSIONS}`)];
  return {
    encounters: paths.encounters,
    maps: paths.maps,
    objectives: inFolder(paths.objectives, '**/*'),
    stages: inFolder(paths.tutorial, '**/*'),
    strings: inFolder(paths.strings, '*'),
    tables: inFolder(paths.tables, '**/*', '{yaml,yml,json,csv,tsv}'),
    unlocks: oneFile(paths.unlocks),
    renames: oneFile(paths.renames),
  };
}

export function findStructureFiles(project: Project): StructureFiles {
  const kinds = Object.entries(globsOf(project)).map(([kind, globs]) => [kind, project.files.glob(globs)]);
  return Object.fromEntries(kinds);
}

export function findRenameFiles(project: Project): string[] {
  return project.files.glob(globsOf(project).renames);
}

/** A file's path below `folder`, without its extension. */
export function nameBelow(folder: string, file: string): string {
  return path.posix.relative(folder, file).replace(/\.[^./]*$/, '');
}
