import type { Findings } from '../diagnostics/findings.ts';
import { attempt } from '../files/files.ts';
import { isMarkdown, isWithin, nameOf } from '../files/paths.ts';
import { isSame, patched } from '../maps.ts';
import type { Project } from '../project/project.ts';
import { type Catalog, type CatalogEntry, pagesOf, previousIdsOf } from './identify/catalog.ts';
import { type WikiPage, wikiPageOf } from './identify/pages.ts';
import { type Links, linkChecker } from './link/check.ts';
import { Resolver, titlesOf } from './link/resolver.ts';
import { namesOf } from './publish/cast.ts';
import type { PageStore } from './read/store.ts';
import type { Wiki } from './wiki.ts';

/** A wiki after some edits, with how far they reach. */
export interface Revised {
  readonly wiki: Wiki;
  /** The articles and scripts that were edited, or linked anew. */
  readonly touched: readonly CatalogEntry[];
  /** Whether only the words of pages have changed, and so nothing that the game can name. */
  readonly isProse: boolean;
}

/** The keys of frontmatter that have no part in a page's identity. */
const OWN_KEYS = [
  'title',
  'aliases',
  'summary',
  'description',
  'tags',
  'category',
  'related',
  'cover',
  'infobox',
];

/** All that gives a page its ID, place and privacy. A title may name the site, or give a post its URL. */
function identityOf(page: WikiPage, { project, folders }: Wiki): unknown {
  const { frontmatter, keys, mark, includes } = page.facts;
  const shared = Object.keys(frontmatter).filter((key) => !OWN_KEYS.includes(key));
  const isTitleShared =
    folders.get('')?.index?.original.file === page.file ||
    project.blogs.some(({ posts }) => isWithin(posts, page.path));
  return [
    shared.map((key) => [key, frontmatter[key], keys[key]]),
    mark,
    includes.map(({ path }) => path),
    isTitleShared && [page.metadata.title, page.facts.opening?.text],
  ];
}

/** All that a link or the game can name in a page. What is reported of a script's sections has their lines. */
function anchorsOf(page: WikiPage, { scriptOf }: Catalog): unknown {
  const { opening, headings, ids } = page.facts;
  const placed = scriptOf.has(page);
  const named = headings.map(({ id, text, explicit, sections, ...at }) => [
    id,
    text,
    explicit,
    sections,
    placed && at,
  ]);
  return [opening?.id, opening?.text, opening?.explicit, named, ids];
}

/** Whether a change at a path leaves the lists of files true, and reaches no page but the one that is there. */
function isContained(path: string, wiki: Wiki, project: Project): boolean {
  const { files, world, arrangementFile, privacy } = project;
  const isWorld = world !== undefined && isWithin(world.folder, path);
  return (
    (!isMarkdown(path) || isWorld || wiki.resolver.places.pageIn(path) !== undefined) &&
    ![arrangementFile, privacy.metaFile].includes(nameOf(path)) &&
    !/\.css$/i.test(path) &&
    !wiki.included.has(path) &&
    (attempt(() => files.realPath(path)) ?? path) === path &&
    [wiki.files, wiki.snippets.listing].every((listing) => listing.isTrueOf(path, files))
  );
}

function fileOf({ file }: WikiPage): string {
  return file;
}

function withPages(
  catalog: Catalog,
  pages: ReadonlyMap<string, WikiPage>,
  entries: Iterable<CatalogEntry>,
): Catalog {
  const present = (page: WikiPage): WikiPage => pages.get(page.file) ?? page;
  const next = Array.from(entries, (entry) => ({
    ...entry,
    original: present(entry.original),
    versions: new Map(Array.from(entry.versions, ([locale, page]) => [locale, present(page)])),
  }));
  const own = (ids: Catalog['entries']): CatalogEntry[] => next.filter(({ id }) => ids.has(id));
  const byId = (ids: Catalog['entries']): Catalog['entries'] =>
    patched(
      ids,
      own(ids).map((entry) => [entry.id, entry]),
    );
  const byPage = (map: Catalog['entryOf'], ids: Catalog['entries']): Catalog['entryOf'] =>
    patched(map, own(ids).flatMap(pagesOf), fileOf);
  const formerIds = next.flatMap((entry) =>
    previousIdsOf(entry)
      .filter((id) => catalog.renamed.get(id)?.id === entry.id)
      .map((id): [string, CatalogEntry] => [id, entry]),
  );
  return {
    ...catalog,
    entries: byId(catalog.entries),
    entryOf: byPage(catalog.entryOf, catalog.entries),
    scripts: byId(catalog.scripts),
    scriptOf: byPage(catalog.scriptOf, catalog.scripts),
    renamed: patched(catalog.renamed, formerIds),
  };
}

function entriesOf(pages: Iterable<WikiPage>, { entryOf, scriptOf }: Catalog): CatalogEntry[] {
  return [...new Set([...pages].flatMap((page) => entryOf.get(page) ?? scriptOf.get(page) ?? []))];
}

/**
 * What `readWiki` would give after changes at some paths, at the cost of the pages that they touch. Undefined
 * where a file has come or gone, or a page's identity has changed, since any link may then lead elsewhere.
 */
export async function reviseWiki(
  earlier: Wiki,
  changed: ReadonlySet<string>,
  project: Project,
  store: PageStore,
  findings: Findings,
): Promise<Revised | undefined> {
  const { privacy, snippets, resolver, linkers } = earlier;
  if (![...changed].every((path) => isContained(path, earlier, project))) return undefined;
  const former = [...changed].flatMap((path) => resolver.places.pageIn(path) ?? []);

  if (former.some(({ isFrame }) => isFrame)) return undefined;
  // What a private page refers to is kept out of `site.files`.
  if (project.site.files.length > 0 && former.some((page) => entriesOf([page], earlier.catalog).length === 0))
    return undefined;

  const edited = new Map<string, WikiPage>();
  const reshaped: WikiPage[] = [];
  const titles: string[] = [];
  const report = findings.of('pages', new Set(former.map(fileOf)));
  for (const old of former) {
    const { file } = old;
    const stored = await store.readAgain(file, project.files, snippets, report);
    const location = earlier.layout.locate(file);
    const page = stored && location && wikiPageOf(stored, location, old.isPrivate, report);
    if (!page || !isSame(identityOf(page, earlier), identityOf(old, earlier))) return undefined;
    if ((await privacy.hides(file, page.facts)) !== (await privacy.hides(file, old.facts))) return undefined;
    edited.set(file, page);
    if (!isSame(anchorsOf(page, earlier.catalog), anchorsOf(old, earlier.catalog))) reshaped.push(old);
    if (!isSame([titlesOf(page), page.metadata.aliases], [titlesOf(old), old.metadata.aliases]))
      titles.push(...namesOf(old, earlier), ...namesOf(page, earlier));
  }

  const isRetitled = titles.length > 0;
  // A sidebar may name a page by its title.
  if (isRetitled && earlier.frame.sidebar) return undefined;
  const ids = entriesOf(reshaped, earlier.catalog).map(({ id }) => id);
  const linking = [
    ...linkers.find(ids, titles, earlier.links).flatMap((file) => resolver.places.pageIn(file) ?? []),
    // A title is also the name of a speaker.
    ...(isRetitled ? earlier.catalog.scriptOf.keys() : []),
  ];
  const catalog = withPages(earlier.catalog, edited, entriesOf(former, earlier.catalog));
  const touched = entriesOf([...former, ...linking], catalog);
  const pages = earlier.pages.slice();
  for (const old of former) pages[pages.indexOf(old)] = edited.get(old.file) ?? old;
  const input = { ...earlier, project, catalog, pages };
  const next = new Resolver(input, { resolver, edited, isRetitled });

  const relinked = touched.flatMap(pagesOf);
  const check = linkChecker(
    next,
    catalog,
    findings.of('links', new Set(relinked.map(([page]) => page.file))),
  );
  const links = relinked.map(([page, entry]): [WikiPage, Links] => [page, check(page, entry)]);
  linkers.add(links);
  return {
    wiki: { ...input, resolver: next, links: patched(earlier.links, links, fileOf) },
    touched,
    isProse: former.length === changed.size && reshaped.length === 0 && !isRetitled,
  };
}
