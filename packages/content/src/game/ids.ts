import { suggest } from '../diagnostics/suggest.ts';
import type { Name, Recorder } from '../references/references.ts';
import type { Data } from '../yaml/data.ts';

interface Claim {
  /** The present ID of whatever claims the name. */
  readonly id: string;
  readonly data: Data;
}

/** What some IDs belong to: a map, an encounter, a node or a stage. */
interface Owner {
  readonly id?: string;
  readonly map?: string;
}

/** The IDs of one kind of thing, present and former, where no two may be alike. */
export class Ids {
  readonly #kind: Name['kind'];
  readonly #recorder: Recorder | undefined;
  readonly #owner: Owner;
  readonly #outer: Ids | undefined;
  readonly #claims = new Map<string, Claim>();

  /** The IDs of `outer` can be used here, and cannot be declared again. */
  constructor(kind: Name['kind'], recorder: Recorder | undefined, owner: Owner = {}, outer?: Ids) {
    this.#kind = kind;
    this.#recorder = recorder;
    this.#owner = owner;
    this.#outer = outer;
  }

  /** `definition` is the mapping that has the ID; `idData` is where the ID stands, if not under `id`. */
  declare(id: string, definition: Data, idData = definition.at('id')): void {
    this.imply(id, idData);
    record(this.#recorder, 'define', this.nameOf(id), idData, id);
    for (const data of definition.at('previousIds').items) this.#claim(String(data.value), { id, data });
  }

  /** Declares an ID that is typed nowhere. */
  imply(id: string, data: Data): void {
    this.#claim(id, { id, data });
  }

  /** The present ID of what has or had the one at `data`. The use is recorded, found or not. */
  use(id: string, data: Data): string | undefined {
    if (this.#outer?.has(id)) return this.#outer.use(id, data);
    const found = this.#claims.get(id)?.id;
    record(this.#recorder, 'use', this.nameOf(found ?? id), data, id);
    return found;
  }

  has(id: string): boolean {
    return this.#claims.has(id);
  }

  /** What the index of references calls it. */
  nameOf(id: string): Name {
    const { id: owner, map } = this.#owner;
    return {
      kind: this.#kind,
      id: owner === undefined ? id : `${owner}#${id}`,
      ...(map !== undefined && { map }),
    };
  }

  *keys(): Iterable<string> {
    yield* this.#claims.keys();
    yield* this.#outer?.keys() ?? [];
  }

  #claim(name: string, claim: Claim): void {
    const outer = this.#outer?.has(name) ? this.#outer : undefined;
    const first = (outer ?? this).#claims.get(name);
    if (!first) {
      this.#claims.set(name, claim);
      return;
    }
    const { file, line } = first.data.place;
    const message = `The ${this.#kind === 'objectiveStep' ? 'step' : this.#kind} ID "${name}" is already used at ${file}:${line}.`;
    const hint = outer
      ? 'A map can add encounters, but cannot replace a global one.'
      : 'Rename one of the two.';
    claim.data.error('duplicate-definition', message, hint);
  }
}

/** Anything that a reference can be looked up in. */
export type IdLookup = Pick<Ids, 'use' | 'keys'>;

export function resolveEncounter(id: string, data: Data, encounters: IdLookup): string {
  const found = encounters.use(id, data);
  if (found === undefined) {
    data.error('unknown-encounter', `No encounter here has the ID "${id}".`, suggest(id, encounters));
  }
  return found ?? id;
}

/**
 * Puts a name in the index of references. It stands where `typed` does in a value, past any `lead`, and
 * over the whole value where that is spelled with escapes.
 */
export function record(
  recorder: Recorder | undefined,
  role: 'define' | 'use',
  name: Name,
  data: Data,
  typed = name.id,
  lead = '',
): void {
  recorder?.[role](name, (data.find(typed, lead) ?? data).place);
}
