import type { BundleIndex, Encounter, Identified, Objective, Stage, Step } from '@waylore/runtime';

export const SUBJECT_KINDS = ['encounter', 'objective', 'stage'] as const;

/** Names something to play, whatever edits the content goes through. */
export interface Address {
  readonly kind: (typeof SUBJECT_KINDS)[number];
  readonly id: string;
  readonly map?: string;
}

/** Something to play. Only an encounter may belong to a map. */
export type Subject = Address &
  (
    | { readonly kind: 'encounter'; readonly definition: Encounter }
    | { readonly kind: 'objective'; readonly definition: Objective }
    | { readonly kind: 'stage'; readonly definition: Stage }
  );

/** Remembers a function's answer for each object that it is asked about. */
export function memoize<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new WeakMap<Key, Value>();
  return (key) => {
    const value = made.get(key) ?? make(key);
    made.set(key, value);
    return value;
  };
}

export const subjectsOf = memoize(({ encounters, maps, objectives = [], stages }: BundleIndex): Subject[] => [
  ...[[undefined, encounters] as const, ...Object.entries(maps)].flatMap(([map, list]) =>
    list.map((definition) => ({ kind: 'encounter' as const, id: definition.id, map, definition })),
  ),
  ...objectives.map((definition) => ({ kind: 'objective' as const, id: definition.id, definition })),
  ...stages.map((definition) => ({ kind: 'stage' as const, id: definition.id, definition })),
]);

export function isNamed({ id, previousIds }: Identified, name: string | undefined): boolean {
  return id === name || (name !== undefined && !!previousIds?.includes(name));
}

/** By its ID or a former one. Of several maps that have the ID, the one that the address names goes first. */
export function findSubject(index: BundleIndex, { kind, id, map }: Address): Subject | undefined {
  const named = subjectsOf(index).filter((each) => each.kind === kind && isNamed(each.definition, id));
  return named.find((each) => each.map === map) ?? named[0];
}

/** A stage's steps follow those of its lobby. */
export function stepsOf(definition: Objective | Stage): readonly Step[] {
  return [...(('lobby' in definition && definition.lobby?.steps) || []), ...definition.steps];
}
