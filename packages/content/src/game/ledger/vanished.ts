import { closest, distance } from 'fastest-levenshtein';
import { remembered } from '../../maps.ts';
import { type Holding, nameOf, parseName } from './inventory.ts';

/** A released ID that nothing answers to. What it held is not listed besides. */
export interface Vanished {
  /** Its own path. */
  readonly path: string;
  /** The first released path that leads through it. */
  readonly released: string;
  /** What it may have been renamed to. */
  successor(): string | undefined;
}

const indexes = new WeakMap<readonly Holding[], ReadonlyMap<string, Holding>>();

/** By present and former names. A save's global encounter is followed into a map, as the runtime does. */
function indexOf(holdings: readonly Holding[]): ReadonlyMap<string, Holding> {
  const namesOf = ({ kind, id, previousIds = [], map }: Holding): string[] =>
    [id, ...previousIds].flatMap((each) => [nameOf(kind, each), nameOf(kind, each, map)]);
  return remembered(
    indexes,
    holdings,
    () => new Map(holdings.flatMap((holding) => namesOf(holding).map((name) => [name, holding] as const))),
  );
}

function find(name: string, holdings: readonly Holding[]): Holding | undefined {
  const { kind, id } = parseName(name);
  const global = indexOf(holdings).get(nameOf(kind, id));
  return indexOf(holdings).get(name) ?? (global?.map === undefined ? global : undefined);
}

/** The only new ID of its kind, else a new one that is mostly the same. */
function likelyRename(
  name: string,
  siblings: readonly Holding[],
  known: ReadonlySet<Holding>,
): string | undefined {
  const { kind, id } = parseName(name);
  const added = siblings
    .filter((each) => each.kind === kind && each.id !== id && !known.has(each))
    .map((each) => each.id);
  if (added.length <= 1) return added[0];
  const best = closest(id, added);
  return distance(id, best) <= Math.max(id.length, best.length) * 0.6 ? best : undefined;
}

export function isWithin(path: string, owners: ReadonlySet<string>): boolean {
  const names = path.split('/');
  return names.some((_, index) => owners.has(names.slice(0, index + 1).join('/')));
}

export function findVanished(released: readonly string[], inventory: readonly Holding[]): Vanished[] {
  const known = new Set<Holding>();
  const vanished = new Map<string, Vanished>();
  for (const full of released) {
    const names = full.split('/');
    let siblings = inventory;
    for (const [index, name] of names.entries()) {
      const found = find(name, siblings);
      if (!found) {
        const [path, among] = [names.slice(0, index + 1).join('/'), siblings];
        const successor = (): string | undefined => likelyRename(name, among, known);
        if (!vanished.has(path)) vanished.set(path, { path, released: full, successor });
        break;
      }
      known.add(found);
      siblings = found.parts;
    }
  }
  return [...vanished.values()];
}
