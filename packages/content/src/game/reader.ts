import { type Report, reporterAt } from '../diagnostics/diagnostic.ts';
import { reasonOf } from '../diagnostics/errors.ts';
import type { ProjectFiles } from '../files/files.ts';
import { remembered } from '../maps.ts';
import {
  type Data,
  type DataOrigin,
  LIMITS,
  type ParseCache,
  parseData,
  parseDefinitions,
} from '../yaml/index.ts';

/** Reads a project's structural files. What it cannot read, it reports. */
export class StructureReader {
  readonly #files: ProjectFiles;
  readonly #report: Report;
  readonly #cache: ParseCache | undefined;
  #texts = new Map<string, string | undefined>();

  constructor(files: ProjectFiles, report: Report, cache?: ParseCache) {
    this.#files = files;
    this.#report = report;
    this.#cache = cache;
  }

  /** A reader of the texts that this one has read, which reports nothing. */
  again(): StructureReader {
    const reader = new StructureReader(this.#files, () => {}, this.#cache);
    reader.#texts = this.#texts;
    return reader;
  }

  data(file: string): Data | undefined {
    const text = this.#text(file);
    return text === undefined ? undefined : parseData(text, this.#originOf(file), this.#report);
  }

  definitions(files: readonly string[]): Data[] {
    return files.flatMap((file) =>
      parseDefinitions(this.#text(file) ?? '', this.#originOf(file), this.#report),
    );
  }

  #text(file: string): string | undefined {
    return remembered(this.#texts, file, () => this.#read(file));
  }

  #originOf(file: string): DataOrigin {
    const format = /\.(json|lock)$/i.test(file) ? 'json' : /\.[ct]sv$/i.test(file) ? 'csv' : 'yaml';
    return { file, format, cache: this.#cache };
  }

  /** With its BOM, since a fix counts that. */
  #read(file: string): string | undefined {
    const at = reporterAt(file, this.#report);
    try {
      if (this.#files.realPath(file) === undefined) {
        at.error('unreadable-structure', 'This file is outside the project, so it is not read.');
      } else if (this.#files.status(file).size > LIMITS.fileBytes) {
        at.error('data-limit', `This file is larger than ${LIMITS.fileBytes / 2 ** 20} MB.`, 'Split it up.');
      } else {
        return this.#files.utf8(file, { bom: true });
      }
    } catch (error) {
      at.error('unreadable-structure', `This file cannot be read: ${reasonOf(error)}.`);
    }
    return undefined;
  }
}
