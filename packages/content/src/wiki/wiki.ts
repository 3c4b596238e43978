import type { Report } from '../diagnostics/diagnostic.ts';
import { type Arrangement, readArrangements } from '../project/mkdocs/arrangements.ts';
import type { Project } from '../project/project.ts';
import { withPostMoves } from './articles/blog.ts';
import { catalogOf } from './articles/catalog.ts';
import { foldersOf } from './articles/folders.ts';
import { Layout } from './articles/layout.ts';
import { isPage, listWiki, type Source, sourceOf, wikiFiles, withoutShadowed } from './articles/sources.ts';
import { LinkChecker, type Links } from './links/check.ts';
import { Resolver, type ResolverInput } from './links/resolver.ts';
import type { PageStore } from './pages/store.ts';
import { Surroundings } from './pages/surroundings.ts';

/** A project's pages, read and linked. It is the same in every language, and knows nothing of the game. */
export interface Wiki extends ResolverInput {
  readonly surroundings: Surroundings;
  /** By file. */
  readonly arrangements: ReadonlyMap<string, Arrangement>;
  readonly resolver: Resolver;
  /** Of each published source. */
  readonly links: ReadonlyMap<Source, Links>;
}

export async function readWiki(project: Project, store: PageStore, report: Report): Promise<Wiki> {
  const layout = new Layout(project);
  const files = await wikiFiles(project);
  const listing = listWiki(project, files, report);
  const arrangements = await readArrangements(project, files.listed, report);
  const surroundings = new Surroundings(project.dir, project.markdown);
  const pages = await store.read(
    listing.filter((file) => isPage(file, project)),
    surroundings,
    report,
  );
  const read = pages.flatMap((page) => sourceOf(page, layout, report) ?? []);
  const sources = withoutShadowed(read, layout, report);
  const catalog = catalogOf(
    sources,
    project.locales.map(({ code }) => code),
    report,
  );
  const moves = withPostMoves(project, catalog.entryOf.keys());
  const input = {
    project,
    layout,
    files,
    listing,
    moves,
    sources,
    catalog,
    folders: foldersOf(catalog, project),
  };

  const resolver = new Resolver(input);
  const checker = new LinkChecker(resolver, catalog, report);
  const links = new Map<Source, Links>();
  for (const [source, entry] of catalog.entryOf) links.set(source, checker.check(source, entry));
  return { ...input, surroundings, arrangements, resolver, links };
}
