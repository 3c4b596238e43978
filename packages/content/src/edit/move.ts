import { UsageError } from '../diagnostics/errors.ts';
import { digestOf } from '../files/digest.ts';
import { childOf, fold, projectPath } from '../files/paths.ts';
import { loadProject } from '../project/load.ts';
import { MOVES_FILE } from '../project/moves.ts';
import { Recorder } from '../references/references.ts';
import type { CompileOptions } from '../registry.ts';
import { PageStore } from '../wiki/read/store.ts';
import { readWiki, type Wiki } from '../wiki/wiki.ts';
import { type Rewritten, refuseUnfit } from './edits.ts';
import { carryOut, readJournal } from './journal.ts';
import { after, type Plan, planMove } from './plan.ts';
import { Relinker } from './relink.ts';

/**
 * Moves a file or folder of the wiki, and rewrites every link into and out of it, in drafts too. Paths are
 * absolute, or relative to the project. A move that was killed is finished first.
 */
export async function move(
  dir: string,
  from: string,
  to: string,
  options: CompileOptions = {},
): Promise<Rewritten> {
  const project = await loadProject(dir, options);
  const unfinished = readJournal(project.files);
  if (unfinished) {
    const finished = await carryOut(project.files, unfinished);
    const isSame = fold(unfinished.renames[0]?.[0] ?? '') === fold(projectPath(project.dir, from) ?? '');
    return isSame ? finished : move(dir, from, to, options);
  }
  const fault = project.diagnostics.find(({ severity }) => severity === 'error');
  if (fault)
    throw new UsageError(`${fault.file}:${fault.line}: ${fault.message}`, 'Mend that before moving files.');
  const wiki = await readWiki(project, new PageStore(project.dir, { ...options, bodies: false }), () => {});
  const plan = planMove(from, to, wiki);

  const relinker = new Relinker(wiki, plan);
  const recorder = new Recorder();
  const { recordWiki } = await import('../wiki/record/record.ts');
  await recordWiki({ wiki, recorder, pages: wiki.pages.filter((page) => relinker.mayChange(page)) });
  if (project.world) {
    const { compileWorld } = await import('../world/compile.ts');
    const structure = { encounters: [], maps: new Map() };
    await compileWorld({ project, settings: project.world, structure, wiki, recorder, report: () => {} });
  }
  const revisions = relinker.revisions(await recorder.references());
  refuseUnfit(project.files, revisions);
  return carryOut(project.files, {
    files: revisions.map(({ file, bytes, edits }) => ({ file, digest: digestOf(bytes), edits })),
    renames: [...plan],
    record: recordOf(plan, wiki),
  });
}

/** The record of moves, with the old path of each published page, and of each folder's index, so that its URL redirects. */
function recordOf(plan: Plan, { project, catalog, folders, layout }: Wiki): string | undefined {
  const indexes = [...folders.values()].flatMap(({ root, path, index }) => {
    const own = childOf(path, 'index.md');
    return index ? [] : { file: childOf(root, own), path: own };
  });
  const moved = new Map<string, string>();
  for (const { file, path } of [...catalog.entryOf.keys(), ...indexes]) {
    const next = layout.locate(after(plan, file))?.path;
    if (next !== undefined && next !== path) moved.set(path, next);
  }
  if (moved.size === 0) return undefined;

  const earlier = project.moves.filter(({ origin }) => origin.file === MOVES_FILE);
  const moves = new Map([
    ...earlier.map(({ from, to }): [string, string] => [from, moved.get(to) ?? to]),
    ...moved,
  ]);
  const record = Object.fromEntries([...moves].filter(([from, to]) => from !== to));
  return `${JSON.stringify(record, null, 2)}\n`;
}
