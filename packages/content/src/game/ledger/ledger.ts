import { closest, distance } from 'fastest-levenshtein';
import type { Report } from '../../diagnostics/diagnostic.ts';
import { remembered } from '../../maps.ts';
import type { Project } from '../../project/project.ts';
import { LOCK_FILE } from '../files.ts';
import {
  type Compiled,
  checkable,
  inventoryOf,
  nameOf,
  ownName,
  parseName,
  type SavedId,
} from './inventory.ts';
import type { Lock } from './lock.ts';

/** A released ID that nothing answers to. What it held is not listed besides. */
interface Vanished {
  /** Its own path. */
  readonly path: string;
  /** The first released path that leads through it. */
  readonly released: string;
  /** What it may have been renamed to. */
  successor(): string | undefined;
}

const indexes = new WeakMap<readonly SavedId[], ReadonlyMap<string, SavedId>>();

/** By present and former names. A save's global encounter is followed into a map, as the runtime does. */
function indexOf(saved: readonly SavedId[]): ReadonlyMap<string, SavedId> {
  const namesOf = ({ kind, id, previousIds = [], map }: SavedId): string[] =>
    [id, ...previousIds].flatMap((each) => [nameOf(kind, each), nameOf(kind, each, map)]);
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

export function findVanished(released: readonly string[], inventory: readonly SavedId[]): Vanished[] {
  const known = new Set<SavedId>();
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

/** Looking for a rename reads every ID of the kind, so only the first of many get one. */
const RENAMES_SOUGHT = 200;
const KINDS_WITHOUT_PREVIOUS_IDS = ['section', 'grant'];

/** `the choice "mark" of the node "start" of the encounter "wolf"`. */
function describe(path: string): string {
  const parts = path.split('/').map((name) => {
    const { kind, id, map } = parseName(name);
    return `${kind} "${id}"${map === undefined ? '' : ` on the map "${map}"`}`;
  });
  return parts.reverse().join(' of the ');
}

function adviceFor(path: string, successor: string | undefined): string {
  const { kind, id } = ownName(path);
  const question = successor === undefined ? 'Was it renamed?' : `Was it renamed to "${successor}"?`;
  const remedy = KINDS_WITHOUT_PREVIOUS_IDS.includes(kind)
    ? 'give it its old ID back'
    : `add "previousIds: [${id}]" to it`;
  return `${question} Then ${remedy}. If it is gone on purpose, run: waylore release --retire "${path}"`;
}

export function reportVanished(vanished: readonly Vanished[], lock: Lock): void {
  for (const [index, { path, released, successor }] of vanished.entries()) {
    const message = `The ${describe(path)} is gone, but it was released, and saves may hold its ID.`;
    lock.ids
      .get(released)
      ?.error('vanished-id', message, adviceFor(path, index < RENAMES_SOUGHT ? successor() : undefined));
  }
}

/** The project's lock, or undefined once the fault in it is reported. One that was never released loads no parser. */
export async function loadLock({ files }: Project, report: Report): Promise<Lock | undefined> {
  if (!files.exists(LOCK_FILE)) return { ids: new Map(), retired: [] };
  return (await import('./lock.ts')).readLock(files, report);
}

/** Reports each released ID that is gone. */
export async function checkLedger(compiled: Compiled, report: Report): Promise<void> {
  const lock = await loadLock(compiled.project, report);
  if (lock?.ids.size)
    reportVanished(findVanished(checkable(lock.ids.keys(), compiled), inventoryOf(compiled)), lock);
}
