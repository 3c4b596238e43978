import { fold } from '../../yaml/index.ts';

/** What every file system stores as typed, and a wikilink can hold. */
const PLAIN_NAME = /^[\p{L}\p{N}_](?:[\p{L}\p{N}_ .'-]{0,58}[\p{L}\p{N}_])?$/u;
const UNFIT_NAME = /^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)|\.md$/i;

export function isPlainName(name: string): boolean {
  return PLAIN_NAME.test(name) && !UNFIT_NAME.test(name) && name === name.normalize('NFC');
}

/** Hands out names that differ from each other in more than case and separators. */
export class UniqueNames {
  readonly #taken = new Set<string>();
  readonly #nextNumber = new Map<string, number>();

  claim(name: string): boolean {
    const isFree = !this.#taken.has(fold(name));
    this.#taken.add(fold(name));
    return isFree;
  }

  /** A plain, lower-case name that is as near to `wish` as can be. */
  invent(wish: string): string {
    const words =
      wish
        .normalize('NFC')
        .toLowerCase()
        .match(/[\p{L}\p{N}]+/gu) ?? [];
    const slug = words.join('-').slice(0, 40);
    const stem = isPlainName(slug) ? slug : 'entry';
    for (let n = this.#nextNumber.get(stem) ?? 1; ; n += 1) {
      const name = n === 1 ? stem : `${stem}-${n}`;
      this.#nextNumber.set(stem, n);
      if (this.claim(name)) return name;
    }
  }
}

/** A file name for each ID: the ID itself, wherever a file can have that name. */
export function fileNames(ids: readonly string[]): Map<string, string> {
  const names = new UniqueNames();
  const own = new Set(ids.filter((id) => names.claim(id) && isPlainName(id)));
  return new Map(ids.map((id) => [id, own.has(id) ? id : names.invent(id)]));
}
