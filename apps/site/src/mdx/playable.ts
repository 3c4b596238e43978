import { type Addresses, type Article, type Edition, openEncounters, type Registry } from '@waylore/content';
import { withoutSpoilers } from '../articles/spoilers.ts';

function openArticle(article: Article): Article {
  const backlinks = article.backlinks.filter(({ gates }) => gates.length === 0);
  return { ...article, inGame: article.inGame && !article.locked, backlinks };
}

function openEdition(edition: Edition): Edition {
  const articles = new Map(Array.from(edition.articles, ([id, article]) => [id, openArticle(article)]));
  const gameHome = articles.get(edition.gameHome ?? '')?.inGame ? edition.gameHome : undefined;
  return { ...edition, articles, gameHome };
}

function withoutLocked(addresses: Addresses): Addresses {
  return {
    ...addresses,
    article: (target, anchor) => (target.locked ? undefined : addresses.article(target, anchor)),
  };
}

function withoutScripts(registry: Registry): Registry {
  const { structure, editions } = registry;
  const encounters = openEncounters({ structure: { ...structure, unlocks: [] }, editions });
  const unscripted = (edition: Edition): Edition => ({ ...edition, scripts: new Map() });
  const [first, ...others] = editions;
  return {
    ...registry,
    structure: { ...structure, encounters, objectives: [], labels: new Map() },
    editions: [unscripted(first), ...others.map(unscripted)],
    scriptAssets: new Set(),
  };
}

/**
 * As much of the game as live elements may hold. Nothing on a page enters a map, a tutorial or the world, so
 * those stay off the site, as do scripts and objectives. With `spoilers: 'omit'` so does all that unlocks withhold.
 */
export function playablePart(whole: Registry, withheldFiles: ReadonlySet<string | undefined>): Registry {
  const registry = withoutScripts(whole);
  const structure = { ...registry.structure, maps: new Map(), stages: [] };
  if (registry.project.site.spoilers !== 'omit')
    return { ...registry, structure, world: undefined, ledger: undefined };
  const [first, ...others] = registry.editions;
  return {
    ...registry,
    world: undefined,
    ledger: undefined,
    structure: { ...structure, encounters: openEncounters(registry), unlocks: [] },
    editions: [openEdition(first), ...others.map(openEdition)],
    gameAssets: new Set([...registry.gameAssets].filter((file) => !withheldFiles.has(file))),
    body: async (article, addresses) =>
      withoutSpoilers(await registry.body(article, withoutLocked(addresses))),
  };
}
