import { randomUUID } from 'node:crypto';
import { type Diagnostic, formatDiagnostics, printHtml } from '@waylore/content';
import { assetFiles } from '../build/assets.ts';
import type { FileSource } from '../build/files.ts';
import { mdxDiagnostics } from '../mdx/diagnostics.ts';
import type { Site } from '../pages/page.ts';
import { decodePath, fileOf } from '../pages/urls.ts';
import { withParts } from '../parts/theme.ts';
import { planPages } from '../plan/plan.ts';
import { PAGEFIND_FOLDER } from '../search/format.ts';
import { createIndexer, type SearchFiles } from '../search/indexer.ts';
import { dateFaults, type Faults, reportOn } from './report.ts';
import type { DevState } from './state.ts';

/** The site as it stands between two edits. Each page is made when it is asked for, and so is the search. */
export interface Revision {
  readonly site: Site;
  readonly faults: Faults;
  /** For the page that is open at this path of the host. */
  state(pathname: string): DevState;
  has(path: string): boolean;
  file(path: string): Promise<FileSource | undefined>;
}

export async function createRevision(
  { registry, mdx, parts, prebuilt }: Pick<Site, 'registry' | 'mdx' | 'parts' | 'prebuilt'>,
  before: Revision | undefined,
): Promise<Revision> {
  const revision = randomUUID().slice(0, 8);
  const showFault = (fault: Diagnostic): string => {
    const report = formatDiagnostics([fault], { dir: registry.project.dir });
    return printHtml([['pre', { class: 'wl-part-failed', role: 'alert', dir: 'ltr' }, report]]);
  };
  const site: Site = {
    registry,
    mdx,
    parts,
    prebuilt: { ...prebuilt, theme: withParts(prebuilt.theme, parts, showFault), version: revision },
    offline: false,
    scripts: ['dev.js'],
  };
  const pages = new Map(planPages(site).map((page) => [fileOf(page.url), page]));
  const assets = await assetFiles(site);
  const faults = dateFaults(
    [...registry.diagnostics, ...mdxDiagnostics(registry, mdx), ...parts.faults],
    before?.faults,
  );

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
    faults,
    state(pathname) {
      const { dir, site, privacy } = registry.project;
      const path = fileOf(decodePath(pathname).slice(decodePath(site.base).length));
      const articles = registry.editions.flatMap((edition) => [...edition.articles.values()]);
      const open = articles.find(({ url }) => fileOf(url) === path);
      return { revision, isHalted: privacy.isUnknown, ...reportOn(faults, dir, open?.file) };
    },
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
