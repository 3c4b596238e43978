import { type Diagnostic, hasErrors, type Registry, writeOutput } from '@waylore/content';
import { compileMdx } from '../mdx/compile.ts';
import { mdxDiagnostics } from '../mdx/diagnostics.ts';
import type { Draft, Page, Site } from '../pages/page.ts';
import { fileOf } from '../pages/urls.ts';
import { compileParts } from '../parts/compile.ts';
import { withParts } from '../parts/theme.ts';
import { planPages } from '../plan/plan.ts';
import { createIndexer } from '../search/indexer.ts';
import { loadPrebuilt } from '../theme/prebuilt.ts';
import { assetFiles } from './assets.ts';
import { writeInto } from './files.ts';
import { sitemapFiles } from './sitemap.ts';

export interface BuildOptions {
  /** The folder that the site replaces. */
  readonly out: string;
  /** Makes a site that works from `file://`. */
  readonly offline?: boolean | undefined;
  /** False neither reads nor writes `.waylore/`. */
  readonly cache?: boolean | undefined;
  readonly onProgress?: ((step: string, done: number, total: number) => void) | undefined;
}

export interface BuildResult {
  /** How many were written, redirects aside. */
  readonly pages: number;
  /** Faults in `.mdx` pages and in `site.components`. With an error among them, nothing was written. */
  readonly diagnostics: readonly Diagnostic[];
}

/** Search costs most and needs only the bodies, so those come first and the layouts are printed meanwhile. */
async function writeSite(
  site: Site,
  pages: readonly Page[],
  folder: string,
  options: BuildOptions,
): Promise<void> {
  const { cache = true, onProgress } = options;
  const indexer = createIndexer(site, cache);
  const printers = new Map<string, Draft['print']>();
  for (const page of pages) {
    const { search, print } = await page.draft();
    if (search) indexer.add(search);
    printers.set(fileOf(page.url), print);
    onProgress?.('Preparing pages', printers.size, pages.length);
  }

  const writeSearch = async (): Promise<void> => {
    for (const [path, content] of await indexer.finish()) writeInto(folder, path, content);
  };
  const writePages = async (): Promise<void> => {
    for (const [path, make] of await assetFiles(site)) writeInto(folder, path, await make());
    for (const [path, xml] of sitemapFiles(site, pages)) writeInto(folder, path, xml);
    for (const [path, print] of printers) {
      writeInto(folder, path, await print());
      printers.delete(path);
      onProgress?.('Writing pages', pages.length - printers.size, pages.length);
    }
    onProgress?.('Indexing for search', 0, 1);
  };

  // Both must have ended before a failure lets the folder be removed.
  for (const result of await Promise.allSettled([writeSearch(), writePages()])) {
    if (result.status === 'rejected') throw result.reason;
  }
  onProgress?.('Indexing for search', 1, 1);
}

/** Writes a project's website. Until it is whole, the folder keeps what it had. */
export async function buildSite(registry: Registry, options: BuildOptions): Promise<BuildResult> {
  const prebuilt = await loadPrebuilt();
  const [mdx, parts] = await Promise.all([compileMdx(registry, prebuilt), compileParts(registry, prebuilt)]);
  const diagnostics = [...mdxDiagnostics(registry, mdx), ...parts.faults];
  if (hasErrors(diagnostics)) return { pages: 0, diagnostics };

  const theme = withParts(prebuilt.theme, parts, (fault) => {
    diagnostics.push(fault);
    throw new Error(fault.message);
  });
  const { offline = false } = options;
  const site: Site = { registry, prebuilt: { ...prebuilt, theme }, mdx, parts, offline, scripts: [] };
  const pages = planPages(site);
  try {
    await writeOutput(options.out, (folder) => writeSite(site, pages, folder, options));
  } catch (error) {
    if (hasErrors(diagnostics)) return { pages: 0, diagnostics };
    throw error;
  }
  return { pages: pages.filter(({ redirects }) => !redirects).length, diagnostics };
}
