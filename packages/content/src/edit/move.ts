import { type Compilation, compilationOf } from '../compile.ts';
import { attempt, ProjectFiles } from '../files/files.ts';
import { childOf, fold, isWithin, projectPath } from '../files/paths.ts';
import { MOVES_FILE } from '../project/moves.ts';
import type { CompileOptions, Registry } from '../registry.ts';
import type { Wiki } from '../wiki/wiki.ts';
import { after, type Change, type Renames, type Revision, wholeFile } from './change.ts';
import { type Plan, planChange } from './plan.ts';
import { Relinker } from './relink.ts';
import { type Move, renamesOf } from './renames.ts';
import { type Rewritten, rewrittenBy, transact } from './transaction.ts';

/**
 * Moves files or folders of the wiki, and rewrites every link into and out of them, in drafts too.
 * Paths are absolute, or relative to the project.
 */
async function changeOfMoves({ wiki, registry }: Compilation, moves: readonly Move[]): Promise<Change> {
  const renames = renamesOf(moves, wiki);
  const relinker = new Relinker(wiki, renames);
  const references = await registry.references(
    wiki.pages.flatMap((page) => (relinker.mayChange(page) ? page.file : [])),
  );
  return { revisions: [...relinker.revisions(references), ...recordOf(renames, wiki)], renames };
}

export function planMove(dir: string, from: string, to: string, options: CompileOptions = {}): Promise<Plan> {
  return planChange(dir, options, (compilation) => changeOfMoves(compilation, [[from, to]]));
}

/** Plans for the moves that an editor is about to make. Those of what is not in the wiki need nothing. */
export async function planMoves(
  registry: Registry,
  moves: readonly Move[],
  options: CompileOptions,
): Promise<Plan> {
  const { project, listing } = compilationOf(registry).wiki;
  const own = moves.filter(([from]) => listing.some((file) => isWithin(from, file)));
  if (own.length === 0) return { revisions: [] };
  return planChange(project.dir, options, (compilation) => changeOfMoves(compilation, own));
}

/** Carries out `planMove`. The same move, killed when it was all but done, is only completed. */
export async function move(
  dir: string,
  from: string,
  to: string,
  options: CompileOptions = {},
): Promise<Rewritten> {
  const { revisions } = await transact<Plan>(dir, (finished) => {
    const isDone =
      finished &&
      fold(finished.renames[0]?.[0] ?? '') === fold(projectPath(new ProjectFiles(dir).dir, from) ?? '');
    return isDone ? { revisions: [] } : planMove(dir, from, to, options);
  });
  return rewrittenBy(revisions.filter(({ file }) => file !== MOVES_FILE));
}

/** The record of moves, with the old path of each published page, and of each folder's index, so that its URL redirects. */
function recordOf(plan: Renames, { project, catalog, folders, layout }: Wiki): Revision[] {
  const indexes = [...folders.values()].flatMap(({ root, path, index }) => {
    const own = childOf(path, 'index.md');
    return index ? [] : { file: childOf(root, own), path: own };
  });
  const moved = new Map<string, string>();
  for (const { file, path } of [...catalog.entryOf.keys(), ...indexes]) {
    const next = layout.locate(after(plan, file))?.path;
    if (next !== undefined && next !== path) moved.set(path, next);
  }
  if (moved.size === 0) return [];

  const earlier = project.moves.filter(({ origin }) => origin.file === MOVES_FILE);
  const moves = new Map([
    ...earlier.map(({ from, to }): [string, string] => [from, moved.get(to) ?? to]),
    ...moved,
  ]);
  const record = Object.fromEntries([...moves].filter(([from, to]) => from !== to));
  const bytes = attempt(() => project.files.bytes(MOVES_FILE));
  return [wholeFile(MOVES_FILE, `${JSON.stringify(record, null, 2)}\n`, bytes)];
}
