import type { SiteEdition } from '../edition/edition.ts';
import type { Site } from '../pages/page.ts';
import { fileOf, OWN_FOLDER } from '../pages/urls.ts';
import { type Plan, planSite } from '../plan/plan.ts';
import { documentsOf } from '../search/document.ts';
import { offlineIndexName, PAGEFIND_FOLDER } from '../search/format.ts';
import { Indexer, type LanguageIndex } from '../search/indexer.ts';
import { offlineScript } from '../search/offline.ts';
import { findPagefind, type Indexing, indexDocuments } from '../search/pagefind.ts';
import { assetFiles } from './assets.ts';
import { type FileSource, filesIn, writeInto } from './files.ts';
import { sitemapFiles } from './sitemap.ts';

export type OnProgress = (step: string, done: number, total: number) => void;

/** An empty folder for a site. */
interface Output extends Pick<Indexing, 'folder' | 'earlier'> {
  /** Takes the path of each file. */
  readonly written: Set<string>;
  readonly onProgress: OnProgress;
}

export interface Written {
  /** Redirects aside. */
  readonly pages: number;
  /** A digest of what Pagefind read. */
  readonly documents: string | undefined;
}

function write({ folder, written }: Output, path: string, source: FileSource): void {
  writeInto(folder, path, source);
  written.add(path);
}

/** Writes our own part of a hosted site's search, and gives the documents for Pagefind's. */
async function writeSearch(editions: readonly SiteEdition[], output: Output): Promise<Indexing['documents']> {
  const indexer = new Indexer();
  const languages: LanguageIndex[] = [];
  for (const edition of editions) {
    const language = await indexer.index(edition, (path, make, done, total) => {
      write(output, path, make());
      output.onProgress('Preparing search', done, total);
    });
    languages.push(language);
  }
  return documentsOf(languages, indexer.lexicon);
}

/** Gives the number of pages. */
async function writePages(site: Site, plan: Plan, output: Output): Promise<number> {
  const pages = plan.pages();
  for (const [path, make] of await assetFiles(site)) write(output, path, await make());
  for (const [path, xml] of sitemapFiles(site, pages)) write(output, path, xml);
  for (const [index, { url, print }] of pages.entries()) {
    write(output, fileOf(url), await print());
    output.onProgress('Writing pages', index + 1, pages.length);
  }
  return pages.filter(({ redirects }) => !redirects).length;
}

export async function writeSite(site: Site, output: Output): Promise<Written> {
  const plan = planSite(site);
  if (site.offline) {
    for (const edition of plan.editions)
      write(output, OWN_FOLDER + offlineIndexName(edition.lang), await offlineScript(edition));
    return { pages: await writePages(site, plan, output), documents: undefined };
  }

  // Pagefind costs most, so it starts first and the pages are printed meanwhile.
  const binary = await findPagefind();
  const indexing = indexDocuments({ ...output, binary, documents: await writeSearch(plan.editions, output) });
  const writing = writePages(site, plan, output).finally(() =>
    output.onProgress('Indexing for search', 0, 1),
  );
  // Both must have ended before a failure lets the folder be removed.
  await Promise.allSettled([indexing, writing]);
  const [documents, pages] = [await indexing, await writing];
  output.onProgress('Indexing for search', 1, 1);
  for (const path of documents ? filesIn(output.folder, PAGEFIND_FOLDER) : []) output.written.add(path);
  return { pages, documents };
}
