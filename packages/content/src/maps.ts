export function append<Key, Item>(groups: Map<Key, Item[]>, key: Key, item: Item): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}

export function groupBy<Key, Item>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) append(groups, keyOf(item), item);
  return groups;
}

/** The value under a key, which is made the first time that it is asked for. */
export function remembered<Key, Value>(
  known: Pick<Map<Key, Value>, 'has' | 'get'> & { set(key: Key, value: Value): unknown },
  key: Key,
  make: () => Value,
): Value {
  if (!known.has(key)) known.set(key, make());
  return known.get(key) as Value;
}

/** Makes a value the first time that it is asked for. */
export function once<Value>(make: () => Value): () => Value {
  let made: [Value] | undefined;
  return () => {
    made ??= [make()];
    return made[0];
  };
}

/** Compares plain data, in which a key that is undefined counts as absent. */
export function isSame(left: unknown, right: unknown): boolean {
  return JSON.stringify(left) === JSON.stringify(right);
}

type Patches<Key, Value> = ReadonlyMap<unknown, [Key, Value]>;

class PatchedMap<Key, Value> implements ReadonlyMap<Key, Value> {
  readonly base: ReadonlyMap<Key, Value>;
  readonly patches: Patches<Key, Value>;
  readonly #idOf: (key: Key) => unknown;

  constructor(base: ReadonlyMap<Key, Value>, patches: Patches<Key, Value>, idOf: (key: Key) => unknown) {
    this.base = base;
    this.patches = patches;
    this.#idOf = idOf;
  }

  get size(): number {
    return this.base.size;
  }

  get(key: Key): Value | undefined {
    return this.patches.get(this.#idOf(key))?.[1] ?? this.base.get(key);
  }

  has(key: Key): boolean {
    return this.patches.has(this.#idOf(key)) || this.base.has(key);
  }

  *entries(): MapIterator<[Key, Value]> {
    for (const entry of this.base) yield this.patches.get(this.#idOf(entry[0])) ?? entry;
  }

  *keys(): MapIterator<Key> {
    for (const key of this.base.keys()) yield this.patches.get(this.#idOf(key))?.[0] ?? key;
  }

  *values(): MapIterator<Value> {
    for (const [key, value] of this.base) yield this.patches.get(this.#idOf(key))?.[1] ?? value;
  }

  [Symbol.iterator](): MapIterator<[Key, Value]> {
    return this.entries();
  }

  forEach(visit: (value: Value, key: Key, map: this) => void): void {
    for (const [key, value] of this) visit(value, key, this);
  }
}

function itself<Key>(key: Key): Key {
  return key;
}

/**
 * A map with some of its entries replaced, each in its place, at a cost that does not grow with the map. An
 * entry for a key that it lacks must not be given. `idOf` says which key a new one stands for.
 */
export function patched<Key, Value>(
  map: ReadonlyMap<Key, Value>,
  entries: Iterable<[Key, Value]>,
  idOf: (key: Key) => unknown = itself,
): ReadonlyMap<Key, Value> {
  const own = Array.from(entries, (entry) => [idOf(entry[0]), entry] as const);
  if (own.length === 0) return map;
  const [base, patches] = map instanceof PatchedMap ? [map.base, map.patches] : [map, []];
  return new PatchedMap(base, new Map([...patches, ...own]), idOf);
}
