import { FILE_START, type Place, type Report, reporterAt } from '../../diagnostics/diagnostic.ts';
import { childOf, folderOf, isMdx, isWithin, stemOf } from '../../files/paths.ts';
import { append, once, remembered } from '../../maps.ts';
import type { Heading } from '../../markdown/page.ts';
import type { Project } from '../../project/project.ts';
import { isIndexName } from './layout.ts';
import type { MetadataKey } from './metadata.ts';
import type { WikiPage } from './pages.ts';

/** An article in all its languages. */
export interface CatalogEntry {
  readonly id: string;
  readonly stable: boolean;
  /** In the default language, where it is written in that. */
  readonly original: WikiPage;
  readonly versions: ReadonlyMap<string, WikiPage>;
}

/** Scripts stand apart from the articles, so that whatever publishes those cannot publish one. */
export interface Catalog {
  readonly entries: ReadonlyMap<string, CatalogEntry>;
  readonly entryOf: ReadonlyMap<WikiPage, CatalogEntry>;
  readonly scripts: ReadonlyMap<string, CatalogEntry>;
  readonly scriptOf: ReadonlyMap<WikiPage, CatalogEntry>;
  /** Articles and scripts, by the IDs that they had before. */
  readonly renamed: ReadonlyMap<string, CatalogEntry>;
  /** The IDs that someone typed, former ones too. */
  typedIds(): readonly string[];
}

/** The pages of one article. The first is the original. */
type Group = [WikiPage, ...WikiPage[]];

export function versionOf(entry: CatalogEntry, locale: string): WikiPage {
  return entry.versions.get(locale) ?? entry.original;
}

/** Every page that has an article or a script. */
export function allPages({ entryOf, scriptOf }: Catalog): [WikiPage, CatalogEntry][] {
  return [...entryOf, ...scriptOf];
}

export function pagesOf(entry: CatalogEntry): [WikiPage, CatalogEntry][] {
  return Array.from(entry.versions.values(), (page) => [page, entry]);
}

export function placeOf({ file, metadata }: WikiPage, key: MetadataKey): Place {
  return { file, ...(metadata.positions.get(key) ?? FILE_START) };
}

export function previousIdsOf({ versions }: CatalogEntry): string[] {
  return [...new Set([...versions.values()].flatMap(({ metadata }) => metadata.previousIds))];
}

/** The ID of a page that has none: its path. It gives way to an ID that someone typed. */
export function derivedId(path: string, taken: { has(id: string): boolean }): string {
  let id = stemOf(path).normalize('NFC').replaceAll('#', '%23');
  while (taken.has(id)) id += '~';
  return id;
}

function idOf(group: Group): string | undefined {
  return group.find(({ metadata }) => metadata.id !== undefined)?.metadata.id;
}

/** What ties a translation to its original, the strongest first. */
function tiesOf({ metadata: { id, permalink }, path }: WikiPage): string[] {
  const [kind, stem] = [isMdx(path) ? 'mdx' : 'path', stemOf(path).normalize('NFC')];
  return [
    id && `id ${id}`,
    permalink && `permalink ${permalink.replace(/^\/|\/$/g, '')}`,
    `${kind} ${stem}`,
    isIndexName(path) ? `${kind}-index ${folderOf(stem)}` : undefined,
  ].filter((tie) => tie !== undefined);
}

function groupTranslations(pages: readonly WikiPage[], locales: readonly string[], report: Report): Group[] {
  if (locales.length === 1) return pages.map((page) => [page]);
  // In each language, a page that names its original is placed before one that only shares its path.
  const isNamed = ({ metadata }: WikiPage): boolean => (metadata.id ?? metadata.permalink) !== undefined;
  const byPrecedence = (a: WikiPage, b: WikiPage): number =>
    locales.indexOf(a.locale) - locales.indexOf(b.locale) ||
    Number(a.isPrivate) - Number(b.isPrivate) ||
    Number(b.marked) - Number(a.marked) ||
    Number(isNamed(b)) - Number(isNamed(a));
  const groups: Group[] = [];
  const tied = new Map<string, Group>();
  for (const page of pages.toSorted(byPrecedence)) {
    const ties = tiesOf(page);
    const group = ties
      .map((tie) => tied.get(tie))
      .find((each) => each?.every(({ locale }) => locale !== page.locale));
    const own: Group = group ?? [page];
    if (group) {
      reportOtherId(page, group, report);
      group.push(page);
    } else groups.push(own);
    for (const tie of ties) if (!tied.has(tie)) tied.set(tie, own);
  }
  return groups;
}

function reportOtherId(page: WikiPage, group: Group, report: Report): void {
  const [own, theirs] = [page.metadata.id, idOf(group)];
  if (own === undefined || theirs === undefined || own === theirs || page.isPrivate) return;
  const message = `This translates ${group[0].file}, whose ID is "${theirs}", but its own is "${own}".`;
  const hint = `Write "id: ${theirs}". An ID is the same in every language.`;
  reporterAt(placeOf(page, 'id'), report).error('translation-id', message, hint);
}

/** A private original keeps its translations private. */
function published([original, ...translations]: Group): Group[] {
  return original.isPrivate ? [] : [[original, ...translations.filter(({ isPrivate }) => !isPrivate)]];
}

/** Gives every published page its article and ID. Of two with one ID, the second gets a derived one. */
export function catalogOf(pages: readonly WikiPage[], locales: readonly string[], report: Report): Catalog {
  const groups = groupTranslations(pages, locales, report).flatMap(published);
  const claims = new Map<string, Group[]>();
  for (const group of groups) {
    const id = idOf(group);
    if (id !== undefined) append(claims, id, group);
  }

  const entries = new Map<string, CatalogEntry>();
  const entryOf = new Map<WikiPage, CatalogEntry>();
  const scripts = new Map<string, CatalogEntry>();
  const scriptOf = new Map<WikiPage, CatalogEntry>();
  const taken = { has: (id: string): boolean => claims.has(id) || entries.has(id) || scripts.has(id) };
  for (const group of groups) {
    const typed = idOf(group);
    const [first] = (typed !== undefined && claims.get(typed)) || [];
    if (typed !== undefined && first && first !== group) reportDuplicate(typed, group[0], first[0], report);
    const id = typed !== undefined && first === group ? typed : derivedId(group[0].path, taken);
    const versions = new Map(group.map((page) => [page.locale, page]));
    const entry = { id, stable: id === typed, original: group[0], versions };
    // Speakers that are IDs are meant as a script's, though its own ID was forgotten.
    const isScript = group.some(
      ({ metadata: { speakers } }) =>
        speakers && (typed !== undefined || speakers.some((each) => claims.has(each))),
    );
    (isScript ? scripts : entries).set(id, entry);
    for (const page of group) (isScript ? scriptOf : entryOf).set(page, entry);
  }
  const all = scripts.size > 0 ? new Map([...entries, ...scripts]) : entries;
  const renamed = renamedIn(all, report);
  const typedIds = once(() => [...renamed.keys(), ...[...all.keys()].filter((id) => claims.has(id))]);
  return { entries, entryOf, scripts, scriptOf, renamed, typedIds };
}

function reportDuplicate(id: string, page: WikiPage, first: WikiPage, report: Report): void {
  const message = `The ID "${id}" is given to both ${first.file} and ${page.file}.`;
  const hint =
    page.path.slice(page.path.indexOf('/')) === first.path.slice(first.path.indexOf('/'))
      ? 'If one translates the other, declare the languages: "locales" in the config, or --locales.'
      : 'Give one of them another ID.';
  reporterAt(placeOf(page, 'id'), report).error('duplicate-id', message, hint);
}

function renamedIn(entries: ReadonlyMap<string, CatalogEntry>, report: Report): Map<string, CatalogEntry> {
  const renamed = new Map<string, CatalogEntry>();
  for (const entry of entries.values()) {
    for (const page of entry.versions.values()) {
      const refuse = (message: string): void =>
        report({ code: 'previous-id', severity: 'error', ...placeOf(page, 'previousIds'), message });
      for (const id of page.metadata.previousIds) {
        const live = entries.get(id);
        const owner = live?.stable ? live : renamed.get(id);
        if (!entry.stable) refuse('"previousIds" needs an "id" for them to lead to.');
        else if (owner && owner !== entry)
          refuse(`The former ID "${id}" also belongs to ${owner.original.file}.`);
        else if (id !== entry.id) renamed.set(id, entry);
      }
    }
  }
  return renamed;
}

/** What the game may know of an article. */
export interface ArticleIdentity {
  readonly id: string;
  readonly stable: boolean;
  readonly inGame: boolean;
  readonly isScript: boolean;
  readonly place: Place;
  /** By language, for each that it is written in: the headings that open its sections, by ID. The original's come first. */
  readonly sections: ReadonlyMap<string, ReadonlyMap<string, Heading>>;
}

export function isInGame({ original: { file, root, path } }: CatalogEntry, { game }: Project): boolean {
  return (
    !isMdx(file) && game.some((folder) => isWithin(folder, file) || isWithin(folder, childOf(root, path)))
  );
}

/** The articles and scripts, as the game may know them. Each is made when it is first asked for. */
export interface Identities {
  /** By a present or a former ID. One that is derived from a path comes last. */
  get(id: string): ArticleIdentity | undefined;
  keys(): Iterable<string>;
  readonly scripts: readonly ArticleIdentity[];
}

export function identitiesOf(catalog: Catalog, project: Project): Identities {
  const { entries, scripts, renamed } = catalog;
  const known = new Map<CatalogEntry, ArticleIdentity>();
  const identityOf = (entry: CatalogEntry): ArticleIdentity =>
    remembered(known, entry, () => ({
      id: entry.id,
      stable: entry.stable,
      inGame: isInGame(entry, project),
      isScript: scripts.has(entry.id),
      place: placeOf(entry.original, 'id'),
      sections: new Map(
        Array.from(entry.versions, ([locale, { facts }]) => [
          locale,
          new Map(facts.headings.filter(({ explicit }) => explicit).map((heading) => [heading.id, heading])),
        ]),
      ),
    }));
  return {
    get(id) {
      const live = entries.get(id) ?? scripts.get(id);
      const entry = live?.stable ? live : (renamed.get(id) ?? live);
      return entry && identityOf(entry);
    },
    keys: () => catalog.typedIds(),
    scripts: Array.from(scripts.values(), identityOf),
  };
}
