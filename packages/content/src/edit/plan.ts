import { type Compilation, compileWith } from '../compile.ts';
import { UsageError } from '../diagnostics/errors.ts';
import { attempt } from '../files/files.ts';
import { loadProject, withOverlay } from '../project/load.ts';
import type { CompileOptions } from '../registry.ts';
import { listWiki } from '../wiki/identify/pages.ts';
import { Privacy } from '../wiki/identify/privacy.ts';
import { PageStore } from '../wiki/read/store.ts';
import type { Wiki } from '../wiki/wiki.ts';
import { type Change, overlayOf } from './change.ts';

/** A change that is fit to be made. An editor makes it itself, and `transact` makes it on disk. */
export interface Plan extends Change {
  /** Whether the wiki has changed since the plan was made. */
  isStale?(): Promise<boolean>;
}

type Planner = (compilation: Compilation) => Change | Promise<Change>;

/** A file was saved in the meantime, so the work has to start again. */
export class Overtaken extends UsageError {
  constructor(file = 'The wiki') {
    super(`${file} has just changed.`, 'Try again.');
  }
}

/** Any page may have gained a link, so all count, and not only those that are to be edited. */
async function hasChanged({ project: read, layout, listing, pages }: Wiki): Promise<boolean> {
  const project = withOverlay(read);
  const { files } = project;
  const privacy = await Privacy.of(project, layout, () => {});
  return (
    listWiki(project, privacy.files, () => {}).join('\n') !== listing.join('\n') ||
    !pages.every(({ file, stamp, bytes }) =>
      attempt(
        () => (stamp !== undefined && stamp === files.status(file).stamp) || files.bytes(file).equals(bytes),
      ),
    )
  );
}

/** Compiles the result of a change in memory, and throws a `UsageError` if it would do harm. */
async function verify(
  old: Compilation,
  change: Change,
  options: CompileOptions,
  store: PageStore,
): Promise<void> {
  const { dir, files } = old.wiki.project;
  const next = await compileWith(
    await loadProject(dir, { ...options, unsaved: overlayOf(files, change) }),
    store,
  );
  await (await import('./guard.ts')).refuseHarm(old, next, change);
}

/** Compiles a project, asks `planner` for a change, and verifies that. It changes none of the user's files. */
export async function planChange(dir: string, options: CompileOptions, planner: Planner): Promise<Plan> {
  const project = await loadProject(dir, options);
  const fault = project.diagnostics.find(({ severity }) => severity === 'error');
  if (fault) throw new BrokenSettings(`${fault.file}:${fault.line}: ${fault.message}`, 'Mend that first.');
  const store = new PageStore(project.dir, { ...options, bodies: false });
  const old = await compileWith(project, store);
  store.save();
  const change = await planner(old);
  if (change.revisions.length === 0 && !change.renames?.size) return change;

  const isStale = (): Promise<boolean> => hasChanged(old.wiki);
  try {
    await verify(old, change, options, store);
  } catch (error) {
    throw (await isStale()) ? new Overtaken() : error;
  }
  return { ...change, isStale };
}

/** Without its settings, nobody can tell what a project keeps private. */
export class BrokenSettings extends UsageError {}
