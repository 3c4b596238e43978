import { deserialize, serialize } from 'node:v8';
import type { Cache } from '../files/cache.ts';
import { digestOf } from '../files/digest.ts';
import type { DataNode } from './node.ts';
import type { Source } from './source.ts';

const ENTRY = 'structure';

/** The documents of the texts that the last compile parsed, so that only a changed file is parsed again. */
export class ParseMemory {
  readonly #cache: Cache;
  readonly #known: ReadonlyMap<string, readonly DataNode[]>;
  readonly #used = new Map<string, readonly DataNode[]>();

  constructor(cache: Cache) {
    const stored = cache.read(ENTRY);
    this.#cache = cache;
    this.#known = stored === undefined ? new Map() : readStored(stored);
  }

  /** A text with a fault is not kept, so that each compile reports it. */
  async documents(
    source: Source,
    format: string,
    parse: () => Promise<DataNode[]>,
  ): Promise<readonly DataNode[]> {
    const digest = digestOf(format, source.text);
    const documents = this.#known.get(digest) ?? (await parse());
    if (source.errors === 0) this.#used.set(digest, documents);
    return documents;
  }

  save(): void {
    const isSame =
      this.#used.size === this.#known.size &&
      [...this.#used.keys()].every((digest) => this.#known.has(digest));
    if (!isSame) this.#cache.write(ENTRY, serialize(this.#used).toString('base64'));
  }
}

function readStored(stored: string): Map<string, readonly DataNode[]> {
  try {
    return deserialize(Buffer.from(stored, 'base64'));
  } catch {
    // An older Node cannot read what a newer one wrote.
    return new Map();
  }
}
