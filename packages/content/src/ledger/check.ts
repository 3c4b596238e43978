import type { Reader } from '../structure/files.ts';
import type { Structure, StructureInput } from '../structure/structure.ts';
import { inventoryOf, parseName } from './inventory.ts';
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
  const { kind, id } = parseName(path.slice(path.lastIndexOf('/') + 1));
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

/** While `isWhole` is false, faulty definitions have been left out, so only articles can be missed. */
export async function checkLedger(
  { articles }: StructureInput,
  structure: Structure,
  { reader, isWhole }: { readonly reader: Reader; readonly isWhole: boolean },
): Promise<void> {
  const lock = await readLock(reader);
  if (!lock) return;
  const stable = [...articles.values()]
    .filter((article) => article.stable)
    .map((article) => ({ ...article, sections: [...new Set([...article.sections.values()].flat())] }));
  const released = [...lock.ids.keys()].filter((path) => isWhole || path.startsWith('article:'));
  reportVanished(findVanished(released, inventoryOf(stable, structure)), lock);
}
