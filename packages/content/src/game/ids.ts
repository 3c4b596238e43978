import type { Data } from '../yaml/index.ts';
import { suggest } from './suggestions.ts';

interface Claim {
  /** The present ID of whatever claims the name. */
  readonly id: string;
  readonly data: Data;
}

/** The IDs of one kind of thing, present and former, where no two may be alike. */
export class Ids {
  readonly #noun: string;
  readonly #outer: Ids | undefined;
  readonly #claims = new Map<string, Claim>();

  /** The IDs of `outer` can be used here, and cannot be declared again. */
  constructor(noun: string, outer?: Ids) {
    this.#noun = noun;
    this.#outer = outer;
  }

  /** `definition` is the mapping that has the ID; `idData` is where the ID stands, if not under `id`. */
  declare(id: string, definition: Data, idData = definition.at('id')): void {
    this.#claim(id, { id, data: idData });
    for (const data of definition.at('previousIds').items) this.#claim(String(data.value), { id, data });
  }

  /** The present ID of what has or had this one. */
  find(id: string): string | undefined {
    return this.#claimOf(id)?.id;
  }

  *keys(): Iterable<string> {
    yield* this.#claims.keys();
    yield* this.#outer?.keys() ?? [];
  }

  #claimOf(id: string): Claim | undefined {
    const own = this.#claims.get(id);
    return own || !this.#outer ? own : this.#outer.#claimOf(id);
  }

  #claim(name: string, claim: Claim): void {
    const first = this.#claimOf(name);
    if (!first) {
      this.#claims.set(name, claim);
      return;
    }
    const { file, line } = first.data.place;
    const message = `The ${this.#noun} ID "${name}" is already used at ${file}:${line}.`;
    const isOuter = !this.#claims.has(name);
    const hint = isOuter
      ? 'A map can add encounters, but cannot replace a global one.'
      : 'Rename one of the two.';
    claim.data.error('duplicate-definition', message, hint);
  }
}

/** Anything that a reference can be looked up in. */
export type IdLookup = Pick<Ids, 'find' | 'keys'>;

export function resolveEncounter(id: string, data: Data, encounters: IdLookup): string {
  const found = encounters.find(id);
  if (found === undefined) {
    data.error('unknown-encounter', `No encounter here has the ID "${id}".`, suggest(id, encounters));
  }
  return found ?? id;
}
