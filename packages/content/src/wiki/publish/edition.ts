import { childOf, fold, nameOf, stemOf } from '../../files/paths.ts';
import { remembered } from '../../maps.ts';
import type { Edition, Editions, NavItem, WantedPage } from '../article.ts';
import { versionOf } from '../identify/catalog.ts';
import { articleOf, type EditionInput, generatedIndex, type OpenArticle } from './article.ts';
import { sectionGates } from './gates.ts';
import { navigationOf } from './nav.ts';
import { giveWay } from './urls.ts';

export function editionOf(input: EditionInput): Edition {
  const { project, wiki, locale } = input;
  const articles = new Map<string, OpenArticle>();
  for (const entry of wiki.catalog.entries.values()) articles.set(entry.id, articleOf(entry, input));
  const folders = [...wiki.folders.values()];
  for (const folder of folders.toReversed()) {
    if (!folder.index) articles.set(folder.id, generatedIndex(folder, articles, input));
  }
  giveWay(articles);
  for (const { id, locked, links } of articles.values()) {
    for (const { id: target, gates } of links) {
      articles.get(target)?.backlinks.push({ id, gates: locked ? [id, ...gates] : gates });
    }
  }

  const gameFolder = folders.find(({ root, path }) => project.game.includes(childOf(root, path)));
  // Only an authored navigation can have faults to report. Any other waits until it is asked for.
  const isAuthored = project.nav !== undefined || project.localNavs.has(locale) || wiki.arrangements.size > 0;
  let nav = isAuthored ? navigationOf(articles, input) : undefined;
  return {
    locale,
    articles,
    scripts: new Map(Array.from(wiki.catalog.scripts, ([id, entry]) => [id, articleOf(entry, input)])),
    home: wiki.folders.get('')?.id,
    gameHome: [gameFolder, ...folders].find((folder) => folder && articles.get(folder.id)?.inGame)?.id,
    get nav(): readonly NavItem[] {
      nav ??= navigationOf(articles, input);
      return nav;
    },
    wanted: wantedPages(input),
  };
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

export interface Coverage {
  readonly locale: string;
  /** How many articles are written in this language. */
  readonly translated: number;
  readonly total: number;
}

export function coverageOf({ editions }: { readonly editions: Editions }): Coverage[] {
  return editions.map(({ locale, articles, scripts }) => {
    const written = [...articles.values(), ...scripts.values()].filter(({ kind }) => kind !== 'index');
    return { locale, translated: written.filter(({ fallback }) => !fallback).length, total: written.length };
  });
}
