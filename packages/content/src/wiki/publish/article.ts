import type { ContentRef } from '@waylore/runtime';
import { FILE_START, type Range, type Report } from '../../diagnostics/diagnostic.ts';
import { below, childOf, encodePath, folderOf, isMdx, isWithin, nameOf, stemOf } from '../../files/paths.ts';
import type { Project } from '../../project/project.ts';
import { asFlag, isTable } from '../../project/values.ts';
import type { Article, Edge } from '../article.ts';
import { type CatalogEntry, isInGame, previousIdsOf, versionOf } from '../identify/catalog.ts';
import { childrenOf, type Folder, prefixOf, urlOf, urlOfPath } from '../identify/folders.ts';
import type { WikiPage } from '../identify/pages.ts';
import type { Wiki } from '../wiki.ts';
import { borrowedSections, withBorrowedHeadings } from './fallback.ts';
import { distinctEdges, type Gates, sectionGates } from './gates.ts';
import type { Names } from './names.ts';
import { checkingContext, type PageValues } from './values.ts';

export interface EditionInput {
  readonly project: Project;
  readonly values: PageValues;
  readonly wiki: Wiki;
  readonly gates: Gates;
  readonly named: ReadonlySet<ContentRef>;
  readonly locale: string;
  readonly names: Names;
  readonly report: Report;
}

/** An article whose URL and backlinks are not yet settled. */
export interface OpenArticle extends Article {
  url: string;
  readonly backlinks: Edge[];
}

function linksOf(page: WikiPage, { id }: CatalogEntry, { wiki, gates }: EditionInput): Edge[] {
  const targets = wiki.links.get(page)?.targets ?? [];
  const edges: Edge[] = [];
  page.facts.references.forEach(({ sections }, index) => {
    const target = targets[index];
    if (target?.kind !== 'article' || target.id === id) return;
    edges.push({ id: target.id, gates: sectionGates(gates, id, sections) });
  });
  return distinctEdges(edges);
}

/** Material for MkDocs writes `search: { exclude: true }`, and VitePress `search: false`. */
function isKeptOutOfSearch({ metadata: { data } }: WikiPage): boolean {
  return isTable(data.search) && 'exclude' in data.search
    ? asFlag(data.search.exclude) === true
    : asFlag(data.search) === false;
}

/** What a translation leaves out of its frontmatter, other than words, it takes from the original. */
export function articleOf(entry: CatalogEntry, input: EditionInput): OpenArticle {
  const { project, wiki, locale, gates, report } = input;
  const { original } = entry;
  const page = versionOf(entry, locale);
  const { metadata, facts } = page;
  const [links, originalLinks] = [wiki.links.get(page), wiki.links.get(original)];
  const either = (own: readonly string[] = [], inherited: readonly string[] = []): readonly string[] =>
    own.length > 0 ? own : inherited;
  const filled = (text: string, position: Range = FILE_START): string =>
    text.includes('{{') ? input.values.text(text, checkingContext(page, entry, position, report)) : text;
  // Where a `#tag` stands is not known, so any of them may be in a withheld section.
  const withholdsText = gates.size > 0 && facts.headings.some(({ id }) => gates.has(`${entry.id}#${id}`));
  const summaryKey = metadata.summary === undefined ? 'description' : 'summary';
  const summary = metadata[summaryKey];
  return {
    id: entry.id,
    stable: entry.stable,
    previousIds: previousIdsOf(entry).filter((id) => wiki.catalog.renamed.get(id) === entry),
    kind: isMdx(page.file) ? 'mdx' : 'markdown',
    file: page.file,
    url: prefixOf(locale, project) + urlOf(page, project, wiki.folders),
    editUrl: project.site.editUrl?.replace('{path}', () => encodePath(below(page.root, page.file))),
    locale,
    fallback: page.locale === locale ? undefined : page.locale,
    inGame: isInGame(entry, project),
    locked: gates.has(entry.id),
    title: filled(titleOf(page, project), metadata.positions.get('title') ?? facts.opening),
    aliases: either(metadata.aliases, original.metadata.aliases),
    searchable: ![page, original].some(isKeptOutOfSearch),
    titleId: facts.opening?.id,
    heading:
      project.mkdocsFile && metadata.title && facts.opening
        ? filled(facts.opening.text, facts.opening)
        : undefined,
    summary: summary && filled(summary, metadata.positions.get(summaryKey)),
    cover: links?.cover ?? originalLinks?.cover,
    category: input.names.category(original.metadata.category, metadata.category),
    tags: [
      ...new Set([...either(metadata.tags, original.metadata.tags), ...(withholdsText ? [] : facts.tags)]),
    ],
    related: either(links?.related, originalLinks?.related),
    sortOrder: metadata.sortOrder ?? original.metadata.sortOrder,
    hide: either(metadata.hide, original.metadata.hide),
    status: metadata.status ?? original.metadata.status,
    data: metadata.data,
    headings:
      page === original
        ? facts.headings
        : withBorrowedHeadings(page, original, borrowedSections(entry, page, input.named)),
    links: linksOf(page, entry, input),
    backlinks: [],
  };
}

/**
 * The index of a folder that has none of its own. `articles` has those that it lists. Where all of them
 * are locked it stays out of the game, as the folder's name may give them away.
 */
export function generatedIndex(
  folder: Folder,
  articles: ReadonlyMap<string, Article>,
  { project, locale, gates, names }: EditionInput,
): OpenArticle {
  const children = [...folder.entries, ...folder.folders];
  let entries: readonly string[] | undefined;
  return {
    id: folder.id,
    stable: false,
    previousIds: [],
    kind: 'index',
    url: prefixOf(locale, project) + urlOfPath(childOf(folder.path, 'index'), project),
    locale,
    inGame:
      project.game.some((each) => isWithin(each, childOf(folder.root, folder.path))) &&
      children.some(({ id }) => articles.get(id)?.inGame && !gates.has(id)),
    locked: false,
    title:
      folder.path === ''
        ? project.site.name
        : (folderTitle(folder, locale, names) ?? folderName(folder.path)),
    aliases: [],
    searchable: true,
    tags: [],
    related: [],
    hide: [],
    data: {},
    headings: [],
    links: [],
    backlinks: [],
    get entries(): readonly string[] {
      entries ??= childrenOf(folder);
      return entries;
    },
  };
}

/** `first-steps` reads as "First steps". A name with capitals keeps them. */
function readable(name: string): string {
  const words = name.normalize('NFC').replace(/[-_]+/g, ' ').trim() || name;
  return words === words.toLowerCase() ? words.replace(/^./u, (first) => first.toUpperCase()) : words;
}

/** `title`, else the H1, else the file's name, which MkDocs tidies and Obsidian shows as it is. */
export function titleOf({ metadata, facts, path }: WikiPage, project: Project): string {
  const written = metadata.title ?? (facts.opening?.text || undefined);
  if (written !== undefined) return written;
  const name = stemOf(nameOf(path));
  if (name === 'index') return folderOf(path) === '' ? project.site.name : readable(nameOf(folderOf(path)));
  if (project.markdown.options.githubWiki) return name.normalize('NFC').replaceAll('-', ' ');
  return project.mkdocsFile ? readable(name) : name.normalize('NFC');
}

export function folderName(path: string): string {
  return readable(nameOf(path));
}

/** Undefined where a language has no name of its own for a folder. It may keep its pages in one of another name. */
export function folderTitle({ path, entries }: Folder, locale: string, names: Names): string | undefined {
  const homes = entries.map(({ versions }) => folderOf(versions.get(locale)?.path ?? ''));
  const home = homes.find((each) => each !== '' && nameOf(each) !== nameOf(path));
  return names.title(folderName(path)) ?? (home && folderName(home));
}
