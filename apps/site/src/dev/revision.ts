import { randomUUID } from 'node:crypto';
import { type Diagnostic, formatDiagnostics, once, printHtml } from '@waylore/content';
import { assetFiles } from '../build/assets.ts';
import type { FileSource, Files } from '../build/files.ts';
import { mdxDiagnostics } from '../mdx/diagnostics.ts';
import type { Site } from '../pages/page.ts';
import { decodePath, fileOf } from '../pages/urls.ts';
import { withParts } from '../parts/theme.ts';
import { type Plan, planSite } from '../plan/plan.ts';
import { SEARCH_FOLDER } from '../search/format.ts';
import { dateFaults, type Faults, reportOn } from './report.ts';
import type { DevSearch } from './search.ts';
import type { DevState } from './state.ts';

/** The site as it stands between two edits. Its plan, each page and the search are made when first asked for. */
export interface Revision {
  readonly site: Site;
  readonly faults: Faults;
  plan(): Plan;
  /** For the page that is open at this path of the host. */
  state(pathname: string): DevState;
  file(path: string, query?: URLSearchParams): Promise<FileSource | undefined>;
}

export function createRevision(
  { registry, mdx, parts, prebuilt }: Pick<Site, 'registry' | 'mdx' | 'parts' | 'prebuilt'>,
  before: Revision | undefined,
  search: DevSearch,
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
    development: true,
  };
  const plan = once(() => planSite(site));
  const assets = once((): Promise<Files> => assetFiles(site));
  const faults = dateFaults(
    [...registry.diagnostics, ...mdxDiagnostics(registry, mdx), ...parts.faults],
    before?.faults,
  );

  return {
    site,
    faults,
    plan,
    state(pathname) {
      const { dir, site, privacy } = registry.project;
      const path = fileOf(decodePath(pathname).slice(decodePath(site.base).length));
      // The open page only decides the order of the faults.
      const editions = faults.since.size > 0 ? registry.editions : [];
      const articles = editions.flatMap((edition) => [...edition.articles.values()]);
      const open = articles.find(({ url }) => fileOf(url) === path);
      return { revision, isHalted: privacy.isUnknown, ...reportOn(faults, dir, open?.file) };
    },
    async file(path, query = new URLSearchParams()) {
      if (path.startsWith(SEARCH_FOLDER)) return search.file(plan().editions, path, query);
      return plan().pageAt(path)?.print() ?? (await assets()).get(path)?.();
    },
  };
}
