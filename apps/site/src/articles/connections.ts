import type { Article, Edge } from '@waylore/content';
import type { EditionContent, SiteEdition } from '../edition/edition.ts';
import type { Links } from '../pages/links.ts';
import { withCount } from '../strings/count.ts';
import type { Card, Connections } from '../theme/view.ts';
import { drawGraph, MOST_NEIGHBOURS } from './graph.ts';

export const MOST_BACKLINKS = 20;

export function cardOf(article: Article, links: Links): Card {
  if (article.locked) return links.to(article);
  return { ...links.to(article), summary: article.summary, cover: links.asset(article.cover) };
}

/** The articles at the far ends of edges, but for those that only a spoiler would connect. */
function endsOf(edges: readonly Edge[], from: Article, { articles }: EditionContent): Article[] {
  const open = edges.filter(({ id, gates }) => gates.length === 0 && id !== from.id);
  return open.map(({ id }) => articles.get(id)).filter((article) => article !== undefined);
}

export function backlinksOf(article: Article, content: EditionContent): Article[] {
  return endsOf(article.backlinks, article, content).filter(
    ({ locked, kind }) => !locked && kind !== 'index',
  );
}

/** Kept, since a hub is the neighbour of thousands. */
const outgoing = new WeakMap<Article, ReadonlySet<Article>>();

function linksOf(article: Article, content: EditionContent): ReadonlySet<Article> {
  const known =
    outgoing.get(article) ?? new Set(article.locked ? [] : endsOf(article.links, article, content));
  outgoing.set(article, known);
  return known;
}

/** Takes from both lists in turn, so that neither crowds the other out. */
function neighboursOf(links: readonly Article[], backlinks: readonly Article[]): Article[] {
  const mixed = new Set<Article | undefined>();
  for (let index = 0; index < MOST_NEIGHBOURS; index++) mixed.add(links[index]).add(backlinks[index]);
  return [...mixed].filter((article) => article !== undefined).slice(0, MOST_NEIGHBOURS);
}

export function connectionsOf(article: Article, edition: SiteEdition, links: Links): Connections {
  const related = article.locked ? [] : article.related.flatMap((id) => edition.articles.get(id) ?? []);
  const backlinks = backlinksOf(article, edition);
  const allBacklinks = edition.listings.backlinks.get(article.id);
  const neighbours = neighboursOf([...linksOf(article, edition)], backlinks);
  const linked = (a: Article, b: Article): boolean =>
    linksOf(a, edition).has(b) || linksOf(b, edition).has(a);
  return {
    related: related.map((other) => cardOf(other, links)),
    backlinks: backlinks.slice(0, MOST_BACKLINKS).map((other) => links.to(other)),
    allBacklinks:
      allBacklinks &&
      links.to({ url: allBacklinks.url, title: withCount(edition.strings.allPages, backlinks.length) }),
    graph: neighbours.length > 0 ? drawGraph(neighbours, linked, links) : undefined,
  };
}
