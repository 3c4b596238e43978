import type { Findings } from '../diagnostics/findings.ts';
import { FOOTER_FILE, SIDEBAR_FILE } from '../project/find.ts';
import type { Arrangement } from '../project/mkdocs/nav.ts';
import type { Project } from '../project/project.ts';
import { withPostMoves } from './identify/blog.ts';
import { allPages, type Catalog, catalogOf } from './identify/catalog.ts';
import { foldersOf, frontPageMoves } from './identify/folders.ts';
import { Layout } from './identify/layout.ts';
import { isPage, listWiki, type WikiPage, wikiPagesOf } from './identify/pages.ts';
import { matcherOf, Privacy } from './identify/privacy.ts';
import { type Links, linkChecker } from './link/check.ts';
import { type GithubFrame, readFrame } from './link/github-frame.ts';
import { Linkers } from './link/linkers.ts';
import { Resolver, type ResolverInput } from './link/resolver.ts';
import { Snippets } from './read/snippets.ts';
import type { PageStore } from './read/store.ts';

/** A project's pages, read and linked. It is the same in every language, and knows nothing of the game. */
export interface Wiki extends ResolverInput {
  readonly snippets: Snippets;
  /** The files that any page has as a snippet. */
  readonly included: ReadonlySet<string>;
  /** By file. */
  readonly arrangements: ReadonlyMap<string, Arrangement>;
  readonly resolver: Resolver;
  readonly linkers: Linkers;
  readonly frame: GithubFrame;
  /** Whether `site.files` names a path below a root. */
  readonly isAskedFor: (path: string) => boolean;
  /** Of each published page, and each page of a script. */
  readonly links: ReadonlyMap<WikiPage, Links>;
}

function includedBy(pages: Iterable<WikiPage>, snippets: Snippets): string[] {
  const typed = new Set([...pages].flatMap(({ facts }) => facts.includes.map(({ path }) => path)));
  return [...typed].flatMap((path) => snippets.fileOf(path) ?? []);
}

/** The snippets of published pages that are private. One script may include another. */
async function privateSnippets(catalog: Catalog, privacy: Privacy, snippets: Snippets): Promise<Set<string>> {
  const ofScripts = includedBy(catalog.scriptOf.keys(), snippets).filter(
    (file) => privacy.reasonFor(file) !== 'script',
  );
  const refused = new Set<string>();
  for (const file of new Set([...includedBy(catalog.entryOf.keys(), snippets), ...ofScripts])) {
    if (!(await privacy.mayInclude(file, snippets))) refused.add(file);
  }
  return refused;
}

/** `refusing` is every snippet that is to count as missing, if that is known already. */
export async function readWiki(
  project: Project,
  store: PageStore,
  findings: Findings,
  refusing?: Set<string>,
): Promise<Wiki> {
  const report = findings.of('files');
  const layout = new Layout(project);
  const privacy = await Privacy.of(project, layout, report);
  const { files } = privacy;
  const listing = listWiki(project, files, report);
  const arrangements = project.arrangementFile
    ? await (await import('../project/mkdocs/nav.ts')).readArrangements(project, files.listed, report)
    : new Map();
  const frameFiles = project.markdown.options.githubWiki ? [SIDEBAR_FILE, FOOTER_FILE] : [];
  const pageFiles = listing.filter((file) => isPage(file, project));

  // Which snippets are private is known only once the pages are read. Those that include one are read again.
  async function readPages(refused?: Set<string>): Promise<Pick<Wiki, 'snippets' | 'pages' | 'catalog'>> {
    const own = findings.of('pages');
    const snippets = new Snippets(project.files, project.markdown, refused);
    const pages = await wikiPagesOf(
      await store.read(pageFiles, snippets, own),
      layout,
      privacy,
      frameFiles,
      own,
    );
    const catalog = catalogOf(pages, layout.locales, findings.of('catalog'));
    for (const page of pages) {
      const reason = catalog.scriptOf.has(page) ? 'script' : 'private';
      privacy.settle(page.file, catalog.entryOf.has(page) ? undefined : reason);
    }
    const leaked = refused ? undefined : await privateSnippets(catalog, privacy, snippets);
    return leaked?.size ? readPages(leaked) : { snippets, pages, catalog };
  }

  const { snippets, pages, catalog } = await readPages(refusing);
  const folders = foldersOf(catalog, project);
  const moves = [...withPostMoves(project, catalog.entryOf.keys()), ...frontPageMoves(folders)];
  const input = { project, layout, files, privacy, listing, moves, pages, catalog, folders };

  const resolver = new Resolver(input);
  const check = linkChecker(resolver, catalog, findings.of('links'));
  const links = new Map<WikiPage, Links>();
  for (const [page, entry] of allPages(catalog)) links.set(page, check(page, entry));
  return {
    ...input,
    snippets,
    included: new Set(includedBy(pages, snippets)),
    arrangements,
    resolver,
    links,
    linkers: new Linkers(),
    frame: frameFiles.length > 0 ? await readFrame(pages, resolver, project.markdown.options) : {},
    isAskedFor: await matcherOf(project.site.files),
  };
}
