import { type Article, type Edge, remembered } from '@waylore/content';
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

/** Without those that only a spoiler makes. */
function openEdges(edges: readonly Edge[], from: Article): Edge[] {
  return edges.filter(({ id, gates }) => gates.length === 0 && id !== from.id);
}

function endsOf(edges: readonly Edge[], from: Article, { articles }: EditionContent): Article[] {
  return openEdges(edges, from)
    .map(({ id }) => articles.get(id))
    .filter((article) => article !== undefined);
}

export function backlinksOf(article: Article, content: EditionContent): Article[] {
  return endsOf(article.backlinks, article, content).filter(
    ({ locked, kind }) => !locked && kind !== 'index',
  );
}

/** Kept, since a hub is the neighbour of thousands. It holds IDs, as the articles at the far ends may be edited. */
const outgoing = new WeakMap<Article, ReadonlySet<string>>();

function linksTo(from: Article, { id }: Article): boolean {
  const ids = (): Set<string> => new Set(openEdges(from.links, from).map((edge) => edge.id));
  return !from.locked && remembered(outgoing, from, ids).has(id);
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
  const neighbours = neighboursOf(article.locked ? [] : endsOf(article.links, article, edition), backlinks);
  const linked = (a: Article, b: Article): boolean => linksTo(a, b) || linksTo(b, a);
  return {
    related: related.map((other) => cardOf(other, links)),
    backlinks: backlinks.slice(0, MOST_BACKLINKS).map((other) => links.to(other)),
    allBacklinks:
      allBacklinks &&
      links.to({ url: allBacklinks.url, title: withCount(edition.strings.allPages, backlinks.length) }),
    graph: neighbours.length > 0 ? drawGraph(neighbours, linked, links) : undefined,
  };
}
