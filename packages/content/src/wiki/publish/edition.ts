import type { Report } from '../../diagnostics/diagnostic.ts';
import { childOf, fold, nameOf, stemOf } from '../../files/paths.ts';
import { append, isSame, once, patched, remembered } from '../../maps.ts';
import type { Article, Edge, Edition, NavItem, WantedPage } from '../article.ts';
import { type CatalogEntry, versionOf } from '../identify/catalog.ts';
import { articleOf, type EditionInput, generatedIndex, type OpenArticle } from './article.ts';
import { sectionGates } from './gates.ts';
import { navigationOf } from './nav.ts';
import { giveWay, keepCasesApart } from './urls.ts';

/** An edition, with what its next revision shares. */
export interface OpenEdition {
  readonly edition: Edition;
  nav(): readonly NavItem[];
  /** Of each article, in the order of `articles`. */
  positions(): ReadonlyMap<string, number>;
}

function backlinkFrom({ id, locked }: Article, { gates }: Edge): Edge {
  return { id, gates: locked ? [id, ...gates] : gates };
}

function finish(
  { articles, scripts, home, gameHome }: Pick<Edition, 'articles' | 'scripts' | 'home' | 'gameHome'>,
  input: EditionInput,
  shared: Partial<Pick<OpenEdition, 'nav' | 'positions'>>,
): OpenEdition {
  const nav = shared.nav ?? once(() => navigationOf(articles, { ...input, report: () => {} }));
  const wanted = once(() => wantedPages(input));
  const edition = {
    locale: input.locale,
    articles,
    scripts,
    home,
    gameHome,
    get nav(): readonly NavItem[] {
      return nav();
    },
    get wanted(): readonly WantedPage[] {
      return wanted();
    },
  };
  const positions =
    shared.positions ?? once(() => new Map(Array.from(articles.keys(), (id, index) => [id, index])));
  return { edition, nav, positions };
}

export function editionOf(input: EditionInput, reportSite: Report): OpenEdition {
  const { project, wiki, locale } = input;
  const articles = new Map<string, OpenArticle>();
  for (const entry of wiki.catalog.entries.values()) articles.set(entry.id, articleOf(entry, input));
  const folders = [...wiki.folders.values()];
  for (const folder of folders.toReversed()) {
    if (!folder.index) articles.set(folder.id, generatedIndex(folder, articles, input));
  }
  giveWay(articles);
  keepCasesApart(articles, reportSite);
  for (const article of articles.values()) {
    for (const link of article.links) articles.get(link.id)?.backlinks.push(backlinkFrom(article, link));
  }

  const gameFolder = folders.find(({ root, path }) => project.game.includes(childOf(root, path)));
  // Only an authored navigation can have faults to report. Any other waits until it is asked for.
  const isAuthored =
    (project.nav ?? wiki.frame.sidebar) !== undefined ||
    project.localNavs.has(locale) ||
    wiki.arrangements.size > 0;
  const nav = isAuthored ? navigationOf(articles, { ...input, report: reportSite }) : undefined;
  const parts = {
    articles,
    scripts: new Map(Array.from(wiki.catalog.scripts, ([id, entry]) => [id, articleOf(entry, input)])),
    home: wiki.folders.get('')?.id,
    gameHome: [gameFolder, ...folders].find((folder) => folder && articles.get(folder.id)?.inGame)?.id,
  };
  return finish(parts, input, { nav: nav && (() => nav) });
}

/** Makes some articles anew, and mends the backlinks of those that they link to, or did. */
export function reviseEdition(
  earlier: OpenEdition,
  entries: readonly CatalogEntry[],
  input: EditionInput,
): OpenEdition {
  const { articles: old, scripts: oldScripts, home, gameHome } = earlier.edition;
  const articles = new Map<string, Article>();
  const scripts = new Map<string, Article>();
  const relinked = new Set<string>();
  /** By target, its backlinks from the articles in `relinked`. */
  const backlinks = new Map<string, Edge[]>();
  let keepsTitles = true;
  for (const entry of entries) {
    const [before, article] = [old.get(entry.id), articleOf(entry, input)];
    if (!before) scripts.set(entry.id, article);
    else articles.set(entry.id, { ...article, url: before.url, backlinks: before.backlinks });
    keepsTitles &&= !before || before.title === article.title;
    if (!before || isSame(before.links, article.links)) continue;
    relinked.add(entry.id);
    for (const { id } of before.links) remembered(backlinks, id, () => []);
    for (const link of article.links) append(backlinks, link.id, backlinkFrom(article, link));
  }
  for (const [id, added] of backlinks) {
    const target = articles.get(id) ?? old.get(id);
    if (!target) continue;
    const positions = earlier.positions();
    const all = [...target.backlinks.filter((each) => !relinked.has(each.id)), ...added];
    all.sort((a, b) => (positions.get(a.id) ?? 0) - (positions.get(b.id) ?? 0));
    articles.set(id, { ...target, backlinks: all });
  }
  const parts = { articles: patched(old, articles), scripts: patched(oldScripts, scripts), home, gameHome };
  return finish(parts, input, { positions: earlier.positions, nav: keepsTitles ? earlier.nav : undefined });
}

/** What a broken link asks for. */
export function wantedName(path: string): string {
  return stemOf(nameOf(path.replace(/[/\\]+$/, ''))) || path;
}

/** The most wanted first. Withheld text asks for nothing, since the list is public. */
function wantedPages({ wiki, locale, gates }: EditionInput): WantedPage[] {
  const wanted = new Map<string, { name: string; from: Set<string> }>();
  for (const entry of wiki.catalog.entries.values()) {
    if (gates.has(entry.id)) continue;
    const page = versionOf(entry, locale);
    const targets = wiki.links.get(page)?.targets ?? [];
    if (targets.every(Boolean)) continue;
    page.facts.references.forEach(({ kind, path, sections }, index) => {
      if (targets[index] || kind !== 'link' || sectionGates(gates, entry.id, sections).length > 0) return;
      const name = wantedName(path);
      remembered(wanted, fold(name), () => ({ name, from: new Set() })).from.add(entry.id);
    });
  }
  return [...wanted.values()]
    .map(({ name, from }) => ({ name, from: [...from] }))
    .sort((a, b) => b.from.length - a.from.length);
}
