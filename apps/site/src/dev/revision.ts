import { randomUUID } from 'node:crypto';
import { type Diagnostic, formatDiagnostics, once, printHtml } from '@waylore/content';
import { assetFiles } from '../build/assets.ts';
import type { FileSource, Files } from '../build/files.ts';
import { mdxDiagnostics } from '../mdx/diagnostics.ts';
import type { Page, Site } from '../pages/page.ts';
import { decodePath, fileOf } from '../pages/urls.ts';
import { withParts } from '../parts/theme.ts';
import { planPages } from '../plan/plan.ts';
import { PAGEFIND_FOLDER } from '../search/format.ts';
import { createIndexer, type SearchFiles } from '../search/indexer.ts';
import { dateFaults, type Faults, reportOn } from './report.ts';
import type { DevState } from './state.ts';

/** The site as it stands between two edits. Its plan, each page and the search are made when first asked for. */
export interface Revision {
  readonly site: Site;
  readonly faults: Faults;
  /** For the page that is open at this path of the host. */
  state(pathname: string): DevState;
  has(path: string): boolean;
  file(path: string): Promise<FileSource | undefined>;
}

export function createRevision(
  { registry, mdx, parts, prebuilt }: Pick<Site, 'registry' | 'mdx' | 'parts' | 'prebuilt'>,
  before: Revision | undefined,
): Revision {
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
  const pages = once(
    (): Map<string, Page> => new Map(planPages(site).map((page) => [fileOf(page.url), page])),
  );
  const assets = once((): Promise<Files> => assetFiles(site));
  const faults = dateFaults(
    [...registry.diagnostics, ...mdxDiagnostics(registry, mdx), ...parts.faults],
    before?.faults,
  );

  const search = once(async (): Promise<SearchFiles> => {
    const indexer = createIndexer(site, false);
    for (const page of pages().values()) {
      const { search } = await page.draft();
      if (search) indexer.add(search);
    }
    return indexer.finish();
  });

  return {
    site,
    faults,
    state(pathname) {
      const { dir, site, privacy } = registry.project;
      const path = fileOf(decodePath(pathname).slice(decodePath(site.base).length));
      // The open page only decides the order of the faults.
      const editions = faults.since.size > 0 ? registry.editions : [];
      const articles = editions.flatMap((edition) => [...edition.articles.values()]);
      const open = articles.find(({ url }) => fileOf(url) === path);
      return { revision, isHalted: privacy.isUnknown, ...reportOn(faults, dir, open?.file) };
    },
    has: (path) => pages().has(path),
    async file(path) {
      const page = pages().get(path);
      if (page) return (await page.draft()).print();
      const asset = (await assets()).get(path);
      return asset || !path.startsWith(PAGEFIND_FOLDER) ? asset?.() : (await search()).get(path);
    },
  };
}
