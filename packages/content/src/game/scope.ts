import type { Choice } from '@waylore/runtime';
import type { Data, Validated } from '../yaml/index.ts';
import type { Articles } from './articles.ts';
import type { IdLookup, Ids } from './ids.ts';
import type { Strings } from './strings/strings.ts';
import type { TextScope } from './tables/values.ts';

/** A choice that has a `requires`, which can be judged only once every outcome is known. */
export interface GatedChoice {
  readonly choice: Choice;
  /** The ID of its encounter. */
  readonly owner: string | undefined;
  readonly data: Data;
}

export interface EncounterLookup extends IdLookup {
  /** The IDs of all the choices of an encounter. Undefined where its definition could not be read. */
  choicesOf(id: string): IdLookup | undefined;
}

/** All that a definition may refer to. */
export interface Scope extends TextScope {
  readonly articles: Articles;
  readonly strings: Strings;
  readonly encounters: EncounterLookup;
  readonly objectives: IdLookup;
  /** The ID of the encounter that is being compiled. */
  readonly encounter?: string;
  /** Gathers the choices that have a `requires`. */
  readonly gated: GatedChoice[];
}

/** A definition that is validated, with its references still open. */
export interface Draft<Value> extends Validated<Value> {
  /** A faulty draft is still compiled, to find its other faults, and then left out. */
  readonly isFaulty: boolean;
}

/** An invalid definition keeps its ID, so that what refers to it is not reported too. */
export function draftsOf<Value extends { readonly id: string }>(
  definitions: readonly Data[],
  validate: (data: Data) => Validated<Value> | undefined,
  ids: Ids,
): Draft<Value>[] {
  return definitions.flatMap((data) => {
    const before = data.source.errors;
    const valid = validate(data);
    const id = valid?.value.id ?? data.at('id').value;
    if (typeof id === 'string' && id !== '') ids.declare(id, valid?.data ?? data);
    return valid ? { ...valid, isFaulty: data.source.errors > before } : [];
  });
}

/** What `compile` makes of a definition, or undefined if it reports an error on the way. */
export function unlessFaulty<Result>(data: Data, compile: () => Result): Result | undefined {
  const before = data.source.errors;
  const result = compile();
  return data.source.errors === before ? result : undefined;
}
