import { randomUUID } from 'node:crypto';
import { formatDiagnostics, type Registry } from '@waylore/content';
import { assetFiles } from '../build/assets.ts';
import type { FileSource } from '../build/files.ts';
import type { CompiledMdx } from '../mdx/compile.ts';
import { mdxDiagnostics } from '../mdx/diagnostics.ts';
import type { Site } from '../pages/page.ts';
import { fileOf } from '../pages/urls.ts';
import { planPages } from '../plan/plan.ts';
import { PAGEFIND_FOLDER } from '../search/format.ts';
import { createIndexer, type SearchFiles } from '../search/indexer.ts';
import type { Prebuilt } from '../theme/prebuilt.ts';
import type { DevState } from './state.ts';

/** The site as it stands between two edits. Each page is made when it is asked for, and so is the search. */
export interface Revision {
  readonly site: Site;
  readonly state: DevState;
  has(path: string): boolean;
  file(path: string): Promise<FileSource | undefined>;
}

export async function createRevision(
  registry: Registry,
  mdx: CompiledMdx,
  prebuilt: Prebuilt,
): Promise<Revision> {
  const revision = randomUUID().slice(0, 8);
  const site: Site = {
    registry,
    mdx,
    prebuilt: { ...prebuilt, version: revision },
    offline: false,
    scripts: ['dev.js'],
  };
  const pages = new Map(planPages(site).map((page) => [fileOf(page.url), page]));
  const assets = await assetFiles(site);
  const diagnostics = [...registry.diagnostics, ...mdxDiagnostics(registry, mdx)].filter(
    ({ severity }) => severity !== 'note',
  );
  const errors = diagnostics.filter(({ severity }) => severity === 'error').length;
  const report = formatDiagnostics(diagnostics, { dir: registry.project.dir });

  const index = async (): Promise<SearchFiles> => {
    const indexer = createIndexer(site, false);
    for (const page of pages.values()) {
      const { search } = await page.draft();
      if (search) indexer.add(search);
    }
    return indexer.finish();
  };
  let search: Promise<SearchFiles> | undefined;

  return {
    site,
    state: { revision, errors, warnings: diagnostics.length - errors, report },
    has: (path) => pages.has(path),
    async file(path) {
      const page = pages.get(path);
      if (page) return (await page.draft()).print();
      if (assets.has(path) || !path.startsWith(PAGEFIND_FOLDER)) return assets.get(path)?.();
      search ??= index();
      return (await search).get(path);
    },
  };
}
