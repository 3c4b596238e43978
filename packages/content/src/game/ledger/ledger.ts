import { closest, distance } from 'fastest-levenshtein';
import { type Report, reporterAt } from '../../diagnostics/diagnostic.ts';
import { remembered } from '../../maps.ts';
import type { Project } from '../../project/project.ts';
import type { Catalog, Identities } from '../../wiki/identify/catalog.ts';
import { findRenameFiles, LOCK_FILE } from '../files.ts';
import {
  type Compiled,
  inventoryOf,
  nameOf,
  ownName,
  parseName,
  type Renames,
  type SavedId,
  unsureKinds,
  withRenames,
} from './inventory.ts';
import type { Lock } from './lock.ts';

/** A released ID that nothing answers to. What it held is not listed besides. */
export interface Vanished {
  /** Its own path. */
  readonly path: string;
  /** The path of its map, where that is gone as a whole. */
  readonly map?: string;
  /** The first released path that leads through it. */
  readonly released: string;
  /** What it, or else its `map`, may have been renamed to. */
  successor(): string | undefined;
}

const indexes = new WeakMap<readonly SavedId[], ReadonlyMap<string, SavedId>>();

/** By present and former names. A save's global encounter is followed into a map, as the runtime does. */
function indexOf(saved: readonly SavedId[]): ReadonlyMap<string, SavedId> {
  const namesOf = ({ kind, id, previousIds = [], map, previousMaps = [] }: SavedId): string[] =>
    [id, ...previousIds].flatMap((each) =>
      [undefined, map, ...previousMaps].map((on) => nameOf(kind, each, on)),
    );
  return remembered(
    indexes,
    saved,
    () => new Map(saved.flatMap((savedId) => namesOf(savedId).map((name) => [name, savedId] as const))),
  );
}

function find(name: string, saved: readonly SavedId[]): SavedId | undefined {
  const { kind, id } = parseName(name);
  const global = indexOf(saved).get(nameOf(kind, id));
  return indexOf(saved).get(name) ?? (global?.map === undefined ? global : undefined);
}

/** The only new ID of its kind, else a new one that is mostly the same. */
function likelyRename(
  name: string,
  siblings: readonly SavedId[],
  known: ReadonlySet<SavedId>,
): string | undefined {
  const { kind, id } = parseName(name);
  const added = siblings
    .filter((each) => each.kind === kind && each.id !== id && !known.has(each))
    .map((each) => each.id);
  if (added.length <= 1) return added[0];
  const best = closest(id, added);
  return distance(id, best) <= Math.max(id.length, best.length) * 0.6 ? best : undefined;
}

function findVanished(released: readonly string[], inventory: readonly SavedId[]): Vanished[] {
  const known = new Set<SavedId>();
  const vanished = new Map<string, Vanished>();
  for (const full of released) {
    const names = full.split('/');
    let siblings = inventory;
    for (const [index, name] of names.entries()) {
      const found = find(name, siblings);
      const { map: mapName } = parseName(name);
      const map = mapName === undefined ? undefined : nameOf('map', mapName);
      const presentMap = map && find(map, inventory);
      if (presentMap) known.add(presentMap);
      if (!found) {
        const [path, among] = [names.slice(0, index + 1).join('/'), siblings];
        const goneMap = presentMap ? undefined : map;
        const successor = (): string | undefined => likelyRename(goneMap ?? name, among, known);
        if (!vanished.has(path)) vanished.set(path, { path, map: goneMap, released: full, successor });
        break;
      }
      known.add(found);
      siblings = found.parts;
    }
  }
  return [...vanished.values()];
}

/** Looking for a rename reads every ID of the kind, so only the first of many get one. */
const RENAMES_SOUGHT = 200;

/** `the choice "mark" of the node "start" of the encounter "wolf"`. */
function describe(path: string): string {
  const parts = path.split('/').map((name) => {
    const { kind, id, map } = parseName(name);
    return `${kind} "${id}"${map === undefined ? '' : ` on the map "${map}"`}`;
  });
  return parts.reverse().join(' of the ');
}

function remedyFor(path: string, successor: string | undefined, { paths }: Project): string {
  const { kind, id } = ownName(path);
  if (kind === 'grant') return 'give it its old ID back';
  if (!['map', 'flag', 'section'].includes(kind)) return `add "previousIds: [${id}]" to it`;
  const former = kind === 'section' ? `${parseName(path.split('/')[0] ?? '').id}#${id}` : id;
  const plain = (text: string): string =>
    /^\p{L}[\p{L}\p{N}_./#-]*$/u.test(text) ? text : `'${text.replaceAll("'", "''")}'`;
  return `add "${plain(former)}: ${plain(successor ?? 'new_name')}" under "${kind}s:" in ${paths.renames}`;
}

/** A map that is gone is reported once, in place of its encounters. */
export function reportVanished(
  vanished: readonly Vanished[],
  lock: Lock,
  project: Project,
  report: Report,
): void {
  const reported = new Set<string>();
  for (const { map, path: own, released, successor: seek } of vanished) {
    const path = map ?? own;
    if (reported.has(path)) continue;
    const successor = reported.add(path).size <= RENAMES_SOUGHT ? seek() : undefined;
    const question = successor === undefined ? 'Was it renamed?' : `Was it renamed to "${successor}"?`;
    const retire = `If it is gone on purpose, run: waylore release --retire "${path}"`;
    const message = `The ${describe(path)} is gone, but it was released, and saves may hold its ID.`;
    const place = lock.ids.get(released)?.place;
    if (place)
      reporterAt(place, report).error(
        'vanished-id',
        message,
        `${question} Then ${remedyFor(path, successor, project)}. ${retire}`,
      );
  }
}

const NO_LOCK: Lock = { ids: new Map(), retired: [] };

/** The project's lock, or undefined once the fault in it is reported. One that was never released loads no parser. */
export async function loadLock({ files }: Project, report: Report): Promise<Lock | undefined> {
  if (!files.exists(LOCK_FILE)) return NO_LOCK;
  return (await import('./lock.ts')).readLock(files, report);
}

/** The released IDs that nothing answers to, of those whose absence means something. */
export function vanishedFrom(
  lock: Lock,
  compiled: Compiled,
  inventory: readonly SavedId[],
  renames: Renames | undefined,
): Vanished[] {
  const released = [...lock.ids.keys()];
  const unsure = unsureKinds(compiled, released);
  return findVanished(
    released.filter((path) => !unsure.includes(parseName(path).kind)),
    renames ? withRenames(inventory, renames) : inventory,
  );
}

/** What a bundle needs to follow a save's maps, flags and sections, or to name those that it cannot. */
export interface Ledger {
  readonly renames: Renames | undefined;
  readonly goneFlags: readonly string[];
  /** As `article#section`. */
  readonly goneSections: readonly string[];
}

/** Of the paths that are retired or vanished, the flags and sections that are not in the project again. */
function goneOf(paths: readonly string[], inventory: readonly SavedId[]): Omit<Ledger, 'renames'> {
  const gone = findVanished(paths, inventory).map(({ path }) => path.split('/').map(parseName));
  return {
    goneFlags: gone.flatMap(([name]) => (name?.kind === 'flag' ? name.id : [])),
    goneSections: gone.flatMap(([owner, name]) =>
      name?.kind === 'section' ? `${owner?.id}#${name.id}` : [],
    ),
  };
}

/** The part of a lock that an edit can break while every page keeps its ID, with the articles that it bears on. */
export interface Released {
  readonly lock: Lock;
  readonly articles: readonly string[];
}

/** Most of a large lock is articles that are there under the ID that they were released with, and hold no more. */
export async function loadReleased(project: Project, catalog: Catalog, report: Report): Promise<Released> {
  const lock = (await loadLock(project, report)) ?? NO_LOCK;
  if (lock === NO_LOCK) return { lock, articles: [] };
  const { entries, scripts, renamed } = catalog;
  const holders = new Set(
    [...lock.ids.keys(), ...lock.retired].flatMap((path) => /^[^/]*(?=\/)/.exec(path) ?? []),
  );
  const withFormerIds = new Set(Array.from(renamed.values(), ({ id }) => id));
  const ids = new Map(lock.ids);
  const articles: string[] = [];
  for (const { id, stable } of [...entries.values(), ...scripts.values()]) {
    const path = nameOf('article', id);
    const isPlain = stable && !holders.has(path) && !withFormerIds.has(id) && ids.delete(path);
    if (stable && !isPlain) articles.push(id);
  }
  return { lock: { ...lock, ids }, articles };
}

/** Reads the project's renames, and reports each released ID that is gone. */
export async function compileLedger(
  compiled: Compiled,
  { lock, articles }: Released,
  identities: Identities,
  report: Report,
): Promise<Ledger | undefined> {
  const { project } = compiled;
  const files = findRenameFiles(project);
  if (lock === NO_LOCK && files.length === 0) return undefined;
  const inventory = inventoryOf(compiled, articles);
  const unsure = unsureKinds(compiled, [...lock.ids.keys()]);
  const renames =
    files.length > 0
      ? (await import('./renames.ts')).readRenames(
          files,
          project.files,
          inventory,
          identities,
          unsure,
          report,
        )
      : undefined;
  const vanished = vanishedFrom(lock, compiled, inventory, renames);
  reportVanished(vanished, lock, project, report);
  return { renames, ...goneOf([...lock.retired, ...vanished.map(({ path }) => path)], inventory) };
}
