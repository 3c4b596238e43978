import { join } from 'node:path';
import type { SiteEdition } from '../edition/edition.ts';
import type { Site } from '../pages/page.ts';
import { fileOf, OWN_FOLDER } from '../pages/urls.ts';
import { type Plan, planSite } from '../plan/plan.ts';
import { documentsOf } from '../search/document.ts';
import { offlineIndexName } from '../search/format.ts';
import { Indexer, type LanguageIndex } from '../search/indexer.ts';
import { offlineScript } from '../search/offline.ts';
import { findPagefind, type Index, type Indexing, indexDocuments } from '../search/pagefind.ts';
import { assetFiles } from './assets.ts';
import { inScratch, writeInto } from './files.ts';
import { sitemapFiles } from './sitemap.ts';

export type OnProgress = (step: string, done: number, total: number) => void;

interface Output extends Pick<Indexing, 'earlier'> {
  /** An empty one. */
  readonly folder: string;
  readonly onProgress: OnProgress;
}

export interface Written {
  /** Redirects aside. */
  readonly pages: number;
  readonly index?: Index | undefined;
}

/** Writes our own part of a hosted site's search, and gives the documents for Pagefind's. */
async function writeSearch(editions: readonly SiteEdition[], output: Output): Promise<Indexing['documents']> {
  const indexer = new Indexer();
  const languages: LanguageIndex[] = [];
  for (const edition of editions) {
    const language = await indexer.index(edition, (path, make, done, total) => {
      writeInto(output.folder, path, make());
      output.onProgress('Preparing search', done, total);
    });
    languages.push(language);
  }
  return documentsOf(languages, indexer.lexicon);
}

/** Gives the number of pages. */
async function writePages(site: Site, plan: Plan, output: Output): Promise<number> {
  const pages = plan.pages();
  for (const [path, make] of await assetFiles(site)) writeInto(output.folder, path, await make());
  for (const [path, xml] of sitemapFiles(site, pages)) writeInto(output.folder, path, xml);
  for (const [index, { url, print }] of pages.entries()) {
    writeInto(output.folder, fileOf(url), await print());
    output.onProgress('Writing pages', index + 1, pages.length);
  }
  return pages.filter(({ redirects }) => !redirects).length;
}

export async function writeSite(site: Site, output: Output): Promise<Written> {
  const plan = planSite(site);
  if (site.offline) {
    for (const edition of plan.editions)
      writeInto(
        output.folder,
        OWN_FOLDER + offlineIndexName(edition.locale.code),
        await offlineScript(edition),
      );
    return { pages: await writePages(site, plan, output) };
  }

  const binary = await findPagefind();
  return inScratch(async (scratch) => {
    // Pagefind costs most, so it starts first and the pages are printed meanwhile.
    const documents = await writeSearch(plan.editions, output);
    const indexing = indexDocuments({ binary, documents, scratch, earlier: output.earlier });
    const writing = writePages(site, plan, output).finally(() =>
      output.onProgress('Indexing for search', 0, 1),
    );
    // Both must have ended before a failure lets the folders be removed.
    await Promise.allSettled([indexing, writing]);
    const [index, pages] = [await indexing, await writing];
    for (const path of index?.files ?? []) writeInto(output.folder, path, { copyOf: join(scratch, path) });
    output.onProgress('Indexing for search', 1, 1);
    return { pages, index };
  });
}
