import type { Report } from '../diagnostics/diagnostic.ts';
import type { Arrangement } from '../project/mkdocs/nav.ts';
import type { Project } from '../project/project.ts';
import { withPostMoves } from './identify/blog.ts';
import { catalogOf } from './identify/catalog.ts';
import { foldersOf } from './identify/folders.ts';
import { Layout } from './identify/layout.ts';
import { isPage, listWiki, type WikiPage, wikiFiles, wikiPageOf, withoutShadowed } from './identify/pages.ts';
import { type Links, linkChecker } from './link/check.ts';
import { Resolver, type ResolverInput } from './link/resolver.ts';
import { Snippets } from './read/snippets.ts';
import type { PageStore } from './read/store.ts';

/** A project's pages, read and linked. It is the same in every language, and knows nothing of the game. */
export interface Wiki extends ResolverInput {
  readonly snippets: Snippets;
  /** By file. */
  readonly arrangements: ReadonlyMap<string, Arrangement>;
  readonly resolver: Resolver;
  /** Of each published page. */
  readonly links: ReadonlyMap<WikiPage, Links>;
}

export async function readWiki(project: Project, store: PageStore, report: Report): Promise<Wiki> {
  const layout = new Layout(project);
  const files = await wikiFiles(project);
  const listing = listWiki(project, files, report);
  const arrangements = project.arrangementFile
    ? await (await import('../project/mkdocs/nav.ts')).readArrangements(project, files.listed, report)
    : new Map();
  const snippets = new Snippets(project.files, project.markdown);
  const pageFiles = listing.filter((file) => isPage(file, project));
  const stored = await store.read(pageFiles, snippets, report);
  const read = stored.flatMap((page) => wikiPageOf(page, layout, report) ?? []);
  const pages = withoutShadowed(read, layout, report);
  const catalog = catalogOf(pages, layout.locales, report);
  const moves = withPostMoves(project, catalog.entryOf.keys());
  const folders = foldersOf(catalog, project);
  const input = { project, layout, files, listing, moves, pages, catalog, folders };

  const resolver = new Resolver(input);
  const check = linkChecker(resolver, catalog, report);
  const links = new Map<WikiPage, Links>();
  for (const [page, entry] of catalog.entryOf) links.set(page, check(page, entry));
  return { ...input, snippets, arrangements, resolver, links };
}
