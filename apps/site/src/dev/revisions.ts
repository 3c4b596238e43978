import { unwatchFile, watchFile } from 'node:fs';
import type { Registry, Watcher } from '@waylore/content';
import { type CompiledMdx, compileMdx, isCurrent } from '../mdx/compile.ts';
import { loadPrebuilt } from '../theme/prebuilt.ts';
import { createRevision, type Revision } from './revision.ts';

const POLL_MS = 300;

export interface Revisions {
  /** With every edit seen so far. */
  current(): Promise<Revision>;
  close(): Promise<void>;
}

/** Follows the registry, and the files that `.mdx` pages import, of which the registry knows nothing. */
export async function followRevisions(watcher: Watcher, onChange: () => void): Promise<Revisions> {
  const prebuilt = await loadPrebuilt();
  let latest: Revision | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  let watched: readonly string[] = [];

  const watchInputs = (files: readonly string[]): void => {
    for (const file of watched) unwatchFile(file, onChange);
    for (const file of files) watchFile(file, { interval: POLL_MS }, onChange);
    watched = files;
  };

  const mdxFor = async (registry: Registry): Promise<CompiledMdx> => {
    // A failure may be a file that was missing, so any edit is a reason to try again.
    const retry = latest?.site.mdx.faults.length && latest.site.registry !== registry;
    if (latest && !retry && isCurrent(latest.site.mdx, registry)) return latest.site.mdx;
    const mdx = await compileMdx(registry, prebuilt);
    watchInputs([...mdx.inputs.keys()]);
    return mdx;
  };

  const revise = async (): Promise<Revision> => {
    const registry = await watcher.current();
    const mdx = await mdxFor(registry);
    if (latest?.site.registry !== registry || latest.site.mdx !== mdx)
      latest = await createRevision(registry, mdx, prebuilt, latest);
    return latest;
  };

  const unsubscribe = watcher.subscribe(onChange);
  return {
    current() {
      const revision = queue.then(revise);
      queue = revision.catch(() => undefined);
      return revision;
    },
    async close() {
      unsubscribe();
      await queue;
      watchInputs([]);
    },
  };
}
