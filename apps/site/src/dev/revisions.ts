import { unwatchFile, watchFile } from 'node:fs';
import type { Registry, Watcher } from '@waylore/content';
import { type AstroOutput, isCurrent } from '../astro/run.ts';
import { compileMdx, mdxKey } from '../mdx/compile.ts';
import { compileParts, partsKey } from '../parts/compile.ts';
import { loadPrebuilt } from '../theme/prebuilt.ts';
import { createRevision, type Revision } from './revision.ts';
import { DevSearch } from './search.ts';

const POLL_MS = 300;

export interface Revisions {
  /** With every edit seen so far. */
  current(): Promise<Revision>;
  close(): Promise<void>;
}

/** Runs Astro again only once its key or one of its inputs has changed. */
function reusing<Output extends AstroOutput>(
  keyOf: (registry: Registry) => string,
  compile: (registry: Registry) => Promise<Output>,
): (registry: Registry) => Promise<Output> {
  let last: { registry: Registry; key: string; output: Output } | undefined;
  return async (registry) => {
    const key = keyOf(registry);
    // A failure may be a file that was missing, so any edit is a reason to try again.
    const retry = last?.output.faults.length && last.registry !== registry;
    if (retry || last?.key !== key || !isCurrent(last.output))
      last = { registry, key, output: await compile(registry) };
    return last.output;
  };
}

/** Follows the registry, and the files that Astro read, of which the registry knows nothing. */
export async function followRevisions(watcher: Watcher, onChange: () => void): Promise<Revisions> {
  const prebuilt = await loadPrebuilt();
  const search = new DevSearch();
  let latest: Revision | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  let watched: readonly string[] = [];

  const watchInputs = (files: readonly string[]): void => {
    for (const file of watched) if (!files.includes(file)) unwatchFile(file, onChange);
    for (const file of files) if (!watched.includes(file)) watchFile(file, { interval: POLL_MS }, onChange);
    watched = files;
  };

  const currentMdx = reusing(mdxKey, (registry) => compileMdx(registry, prebuilt));
  const currentParts = reusing(partsKey, (registry) => compileParts(registry, prebuilt));

  const revise = async (): Promise<Revision> => {
    const registry = await watcher.current();
    const mdx = await currentMdx(registry);
    const parts = await currentParts(registry);
    if (latest?.site.registry === registry && latest.site.mdx === mdx && latest.site.parts === parts)
      return latest;
    watchInputs([...new Set([...mdx.inputs.keys(), ...parts.inputs.keys()])]);
    const isFirst = !latest;
    latest = createRevision({ registry, mdx, parts, prebuilt }, latest, search);
    // Reading every article takes seconds in a large wiki, so it starts before anyone asks. A failure shows when they do.
    for (const edition of isFirst ? latest.plan().editions.slice(0, 1) : [])
      search.indexOf(edition).catch(() => undefined);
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
      search.close();
      await queue;
      watchInputs([]);
    },
  };
}
