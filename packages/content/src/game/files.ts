import { readFileSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { escapePath, glob } from 'tinyglobby';
import { FILE_START, type Report } from '../diagnostics/diagnostic.ts';
import { reasonOf } from '../diagnostics/errors.ts';
import { projectPath } from '../files/paths.ts';
import type { Project } from '../project/project.ts';
import type { ParseCache } from '../yaml/index.ts';
import { type Data, type DataOrigin, LIMITS, parseData, parseDefinitions } from '../yaml/index.ts';
import { spotAt } from './spot.ts';

export const LOCK_FILE = 'waylore.lock';
const EXTENSIONS = '{yaml,yml,json}';

/** Each kind of structural file, as paths relative to the project. */
export type StructureFiles = Readonly<
  Record<'encounters' | 'maps' | 'stages' | 'strings' | 'tables' | 'unlocks', readonly string[]>
>;

function globsOf({ paths }: Project): StructureFiles {
  const inFolder = (folder: string, names: string): string[] => [
    path.posix.join(escapePath(folder), `${names}.${EXTENSIONS}`),
  ];
  return {
    encounters: paths.encounters,
    maps: paths.maps,
    stages: inFolder(paths.tutorial, '*'),
    strings: inFolder(paths.strings, '*'),
    tables: inFolder(paths.tables, '**/*'),
    unlocks: [escapePath(paths.unlocks).replace(/\.(ya?ml|json)$/, `.${EXTENSIONS}`)],
  };
}

/** Every file whose change can change the structure, or what is reported of it. */
export function structureGlobs(project: Project): string[] {
  return [...Object.values(globsOf(project)).flat(), ...project.sources, LOCK_FILE];
}

/** Natural order, so that `stage-10` follows `stage-9`. */
export async function findFiles(dir: string, globs: readonly string[]): Promise<string[]> {
  if (globs.length === 0) return [];
  const files = await glob([...globs], {
    cwd: dir,
    expandDirectories: false,
    caseSensitiveMatch: false,
    ignore: ['**/node_modules'],
  });
  return files.length > 1 ? files.sort(new Intl.Collator('en', { numeric: true }).compare) : files;
}

export async function findStructureFiles(project: Project): Promise<StructureFiles> {
  const kinds = Object.entries(globsOf(project)).map(async ([kind, globs]) => [
    kind,
    await findFiles(project.dir, globs),
  ]);
  return Object.fromEntries(await Promise.all(kinds));
}

/** Reads a project's structural files. What it cannot read, it reports. */
export class Reader {
  readonly #dir: string;
  readonly #report: Report;
  readonly #memory: ParseCache | undefined;

  constructor(dir: string, report: Report, memory?: ParseCache) {
    this.#dir = dir;
    this.#memory = memory;
    this.#report = report;
  }

  async data(file: string): Promise<Data | undefined> {
    const text = this.#text(file);
    return text === undefined ? undefined : parseData(text, this.#originOf(file), this.#report);
  }

  async definitions(files: readonly string[]): Promise<Data[]> {
    const definitions: Data[][] = [];
    for (const file of files) {
      const text = this.#text(file);
      if (text !== undefined)
        definitions.push((await parseDefinitions(text, this.#originOf(file), this.#report)) ?? []);
    }
    return definitions.flat();
  }

  #originOf(file: string): DataOrigin {
    return { file, format: /\.(json|lock)$/i.test(file) ? 'json' : 'yaml', cache: this.#memory };
  }

  #text(file: string): string | undefined {
    const spot = spotAt({ file, ...FILE_START }, this.#report);
    try {
      const real = realpathSync.native(path.join(this.#dir, file));
      if (projectPath(this.#dir, real) === undefined) {
        spot.error('unreadable-structure', 'This file is outside the project, so it is not read.');
      } else if (statSync(real).size > LIMITS.fileBytes) {
        spot.error(
          'data-limit',
          `This file is larger than ${LIMITS.fileBytes / 2 ** 20} MB.`,
          'Split it up.',
        );
      } else {
        return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(readFileSync(real));
      }
    } catch (error) {
      const isEncoding = (error as NodeJS.ErrnoException).code === 'ERR_ENCODING_INVALID_ENCODED_DATA';
      const message = isEncoding
        ? 'This file is not saved as UTF-8.'
        : `This file cannot be read: ${reasonOf(error)}.`;
      spot.error('unreadable-structure', message);
    }
    return undefined;
  }
}

/** A file's path below `folder`, without its extension. */
export function nameBelow(folder: string, file: string): string {
  return path.posix.relative(folder, file).replace(/\.[^./]*$/, '');
}
