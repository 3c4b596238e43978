import type { Report } from '../../diagnostics/diagnostic.ts';
import { Reader } from '../files.ts';
import { type Compiled, checkable, inventoryOf, ownName, parseName } from './inventory.ts';
import { type Lock, readLock } from './lock.ts';
import { findVanished, type Vanished } from './vanished.ts';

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

export async function checkLock(compiled: Compiled, report: Report): Promise<void> {
  const lock = await readLock(new Reader(compiled.project.dir, report));
  if (lock) reportVanished(findVanished(checkable(lock.ids.keys(), compiled), inventoryOf(compiled)), lock);
}
