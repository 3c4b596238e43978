import { mkdirSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Source } from '../articles/sources.ts';
import { UsageError } from '../diagnostics/errors.ts';
import { childOf } from '../files/paths.ts';
import type { Edit } from '../markdown/page.ts';
import { PageStore } from '../pages/store.ts';
import { loadProject } from '../project/load.ts';
import { MOVES_FILE } from '../project/moves.ts';
import type { CompileOptions } from '../registry/registry.ts';
import { readWiki, type Wiki } from '../registry/wiki.ts';
import { type Revision, type Rewritten, refuseUnfit, replaceFile, revise } from './edits.ts';
import { mentionsInPage, mentionsInSettings } from './mentions.ts';
import { after, type Plan, planMove } from './plan.ts';
import { Relinker } from './relink.ts';
import { respell } from './respell.ts';

/**
 * Moves a file or folder of the wiki, and rewrites every link into and out of it, in drafts too. Paths are
 * absolute, or relative to the project.
 */
export async function move(
  dir: string,
  from: string,
  to: string,
  options: CompileOptions = {},
): Promise<Rewritten> {
  const project = await loadProject(dir, options);
  const fault = project.diagnostics.find(({ severity }) => severity === 'error');
  if (fault)
    throw new UsageError(`${fault.file}:${fault.line}: ${fault.message}`, 'Mend that before moving files.');
  const wiki = await readWiki(project, new PageStore(project.dir, { ...options, bodies: false }), () => {});
  const plan = planMove(from, to, wiki);

  const relinker = new Relinker(wiki, plan);
  const revisions = wiki.sources
    .map((source) => revisionOf(source, relinker, plan, wiki))
    .concat(mentionsInSettings(plan, wiki))
    .filter(({ edits }) => edits.length > 0);
  refuseUnfit(project.dir, revisions);
  const staying = revisions.filter(({ file }) => after(plan, file) === file);
  const moving = revisions.flatMap((each) => {
    const file = after(plan, each.file);
    return file === each.file ? [] : { ...each, file };
  });

  // In this order no file is ever edited twice: a run killed before the rename can simply be run again.
  const first = await revise(project.dir, staying, async () => {
    for (const target of plan.values()) mkdirSync(dirname(join(project.dir, target)), { recursive: true });
    await recordMoves(plan, wiki);
    for (const [each, target] of plan) renameSync(join(project.dir, each), join(project.dir, target));
  });
  const second = await revise(project.dir, moving);
  return { files: [...first.files, ...second.files], edits: first.edits + second.edits };
}

function revisionOf(source: Source, relinker: Relinker, plan: Plan, wiki: Wiki): Revision {
  const { file, bytes, facts } = source;
  const text = bytes.toString();
  const links = facts.references.flatMap((reference): Edit | never[] => {
    const path = reference.span && relinker.pathFor(reference, source);
    return (
      (reference.span && path !== undefined && respell(text, reference.span, reference.syntax, path)) || []
    );
  });
  return { file, bytes, edits: [...links, ...mentionsInPage(source, text, relinker, plan, wiki)] };
}

/** Notes the old path of each published page, and of each folder's index, so that its URL redirects. */
async function recordMoves(plan: Plan, { project, catalog, folders, layout }: Wiki): Promise<void> {
  const indexes = [...folders.values()].flatMap(({ root, path, index }) => {
    const own = childOf(path, 'index.md');
    return index ? [] : { file: childOf(root, own), path: own };
  });
  const moved = new Map<string, string>();
  for (const { file, path } of [...catalog.entryOf.keys(), ...indexes]) {
    const next = layout.locate(after(plan, file))?.path;
    if (next !== undefined && next !== path) moved.set(path, next);
  }
  if (moved.size === 0) return;

  const earlier = project.moves.filter(({ origin }) => origin.file === MOVES_FILE);
  const moves = new Map([
    ...earlier.map(({ from, to }): [string, string] => [from, moved.get(to) ?? to]),
    ...moved,
  ]);
  const record = Object.fromEntries([...moves].filter(([from, to]) => from !== to));
  await replaceFile(join(project.dir, MOVES_FILE), `${JSON.stringify(record, null, 2)}\n`);
}
