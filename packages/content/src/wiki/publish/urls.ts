import { type Report, reporterAt } from '../../diagnostics/diagnostic.ts';
import { positionOf } from '../../diagnostics/position.ts';
import { fold, folderOf, follow, isHidden, nameOf, Spellings } from '../../files/paths.ts';
import { remembered } from '../../maps.ts';
import { MOVES_FILE } from '../../project/moves.ts';
import type { Move } from '../../project/project.ts';
import type { Article, Edition, Redirect } from '../article.ts';
import { prefixOf, urlOfPath } from '../identify/folders.ts';
import type { Wiki } from '../wiki.ts';
import type { OpenArticle } from './article.ts';

/** The old URLs of moved pages, in every language. A URL that a page has again is that page's. */
export function redirectsOf(wiki: Wiki, editions: readonly Edition[], report: Report): Redirect[] {
  const { project, moves } = wiki;
  if (moves.length === 0) return [];
  const nextOf = new Map(moves.map(({ from, to }) => [from, to]));

  /** Follows a page that has moved more than once. */
  function destination({ to, origin }: Move, { locale, articles }: Edition): string | undefined {
    const passed = new Set<string>();
    for (
      let typed: string | undefined = to;
      typed !== undefined && !passed.has(typed);
      typed = nextOf.get(typed)
    ) {
      if (/^https?:\/\//i.test(typed)) return typed;
      const target = wiki.resolver.setting(typed, locale);
      if (target?.kind === 'private') return undefined;
      const article = target?.kind === 'article' ? articles.get(target.id) : undefined;
      if (article) return article.url + (/\.md(#.*)/.exec(typed)?.[1] ?? '');
      passed.add(typed);
    }
    // A generated index goes by itself when its folder is emptied.
    if (origin.file === MOVES_FILE && nameOf(to) === 'index.md') return undefined;
    const message = `A redirect leads to "${to}", but there is no such page.`;
    reporterAt({ file: origin.file, ...positionOf(origin.text, to) }, report).warn(
      'redirect-missing',
      message,
    );
    return undefined;
  }

  return editions.flatMap((edition) => {
    const taken = new Set([...edition.articles.values()].map(({ url }) => url));
    return moves.flatMap((move): Redirect[] => {
      const path = follow('', move.from);
      const from =
        path && !isHidden(path) ? prefixOf(edition.locale, project) + urlOfPath(path, project) : undefined;
      if (from === undefined || taken.has(from)) return [];
      taken.add(from);
      const to = destination(move, edition);
      return to === undefined ? [] : [{ from, to }];
    });
  });
}

/** `rest/` gives `rest~/`, and `rest.html` gives `rest~.html`. */
function besideUrl(url: string): string {
  return url.endsWith('.html') ? url.replace(/\.html$/, '~.html') : url.replace(/\/?$/, '~/');
}

/**
 * On Windows and macOS, `Beasts/` and `beasts/` are one folder. A folder of pages keeps its URL before a
 * single page does, and the page takes that URL if the folder has no page of its own.
 */
export function keepCasesApart(articles: ReadonlyMap<string, OpenArticle>, report: Report): void {
  const spellings = new Spellings();
  const urls = new Set(Array.from(articles.values(), ({ url }) => url));
  const folders = new Set(Array.from(urls, (url) => `${folderOf(url.slice(0, -1))}/`));
  for (const folder of folders) spellings.claim(folder);
  const vacant = new Map([...folders].filter((url) => !urls.has(url)).map((url) => [fold(url), url]));
  for (const article of articles.values()) {
    const key = fold(article.url);
    const url = spellings.claim(vacant.get(key) ?? article.url);
    vacant.delete(key);
    if (url !== article.url && article.file && article.fallback === undefined) {
      const message = `This page is published at /${url}, since /${article.url} differs from another address only in letter case.`;
      reporterAt(article.file, report).warn(
        'url-case',
        message,
        'Windows and macOS take the two for one. Rename either.',
      );
    }
    article.url = url;
  }
}

/** A fallback or a generated index stands at a URL that nobody chose, so it gives way to a page written there. */
export function giveWay(articles: ReadonlyMap<string, OpenArticle>): void {
  const standIns: OpenArticle[] = [];
  const taken = new Set<string>();
  for (const article of articles.values()) {
    if (article.fallback !== undefined || article.kind === 'index') standIns.push(article);
    else taken.add(article.url);
  }
  for (const article of standIns) {
    while (taken.has(article.url)) article.url = besideUrl(article.url);
    taken.add(article.url);
  }
}

/** `x/index.html/` needs a folder where `x/` has its file. */
const BELOW_INDEX_FILE = /(?<=^|\/)index\.html\/.*/;

/** Two files that clash do so in every language, and are reported once. */
export function reportSharedUrls(editions: readonly Edition[], report: Report): void {
  const byUrl = new Map<string, Article>();
  const reported = new Set<string>();
  for (const article of editions.flatMap(({ articles }) => [...articles.values()])) {
    const first = remembered(byUrl, fold(article.url).replace(BELOW_INDEX_FILE, ''), () => article);
    if (first === article) continue;
    const [file = '', other = 'The index of a folder'] = [article.file, first.file].filter(Boolean);
    if (reported.has(file)) continue;
    reported.add(file);
    const message = `${other} and ${file} would both be published at /${article.url}.`;
    reporterAt(file, report).error('duplicate-url', message, 'Rename one of them.');
  }
}
