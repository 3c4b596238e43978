import {
  type Addresses,
  type Article,
  type Edition,
  type NavItem,
  openEncounters,
  type Registry,
} from '@waylore/content';
import { placeOnSite, withoutSpoilers } from '../articles/spoilers.ts';

type Structure = Registry['structure'];
type Played = Pick<Structure, 'encounters' | 'unlocks'>;

function openArticle(article: Article): Article {
  const backlinks = article.backlinks.filter(({ gates }) => gates.length === 0);
  return { ...article, inGame: article.inGame && !article.locked, backlinks };
}

function openEdition(edition: Edition): Edition {
  const articles = new Map(Array.from(edition.articles, ([id, article]) => [id, openArticle(article)]));
  const gameHome = articles.get(edition.gameHome ?? '')?.inGame ? edition.gameHome : undefined;
  return { ...edition, articles, gameHome };
}

function withoutLocked(addresses: Addresses, registry: Registry): Addresses {
  return {
    ...addresses,
    article(target, anchor) {
      const place = placeOnSite(target, anchor, registry);
      return place && addresses.article(target, place.anchor);
    },
  };
}

const [ALWAYS, NEVER] = [{ all: [] }, { any: [] }];

/** What stays off the site never happens there, so a condition on it is answered now, and names nothing. */
function selfContained(played: Played): Played {
  const ids = new Set(played.encounters.map(({ id }) => id));
  const isChoice = (ref: string): boolean => [...ids].some((id) => ref.startsWith(`${id}/`));
  const settle = (key: string, value: unknown): unknown => {
    if (key === 'sourceEventId') return ids.has(String(value)) ? value : undefined;
    if (!/^(?:when|requires|exactWhen|not|\d+)$/.test(key) || typeof value !== 'object') return value;
    const { seen, chose, objective, is, latch } = (value ?? {}) as Record<string, string | undefined>;
    if (objective !== undefined) return is === 'hidden' ? ALWAYS : NEVER;
    const isAbsent = (seen && !ids.has(seen)) || (chose && !isChoice(chose)) || latch;
    return isAbsent ? NEVER : value;
  };
  const commands: unknown[] = [];
  // A command's fields are the game's own, whatever they are called.
  const json = JSON.stringify(played, (key, value) =>
    key === 'command' ? commands.push(value) - 1 : settle(key, value),
  );
  return JSON.parse(json, (key, value) => (key === 'command' ? commands[value] : value));
}

function sectionTitles(items: readonly NavItem[], edition: Edition): string[] {
  return items.flatMap(({ title, id, children }) => {
    const inner = sectionTitles(children, edition);
    return inner.length > 0 || edition.articles.get(id ?? '')?.inGame ? [title, ...inner] : [];
  });
}

/** No game's code runs on the site to ask for a string, so it needs only its encounters' and the elements' own. */
function stringsOf({ strings, encounters }: Structure, editions: readonly Edition[]): Structure['strings'] {
  const keys = new Set<string>();
  const categories = editions.flatMap((edition) => [
    ...sectionTitles(edition.nav, edition),
    ...[...edition.articles.values()].flatMap(({ inGame, category }) => (inGame && category) || []),
  ]);
  JSON.stringify(encounters, (name, value) => {
    if (name === 'key') keys.add(value);
    if (name === 'category') categories.push(value);
    return name === 'command' ? undefined : value;
  });
  // An entry of the journal that has no category is a discovery.
  for (const category of ['Discovery', ...categories]) keys.add(`ui.category.${category}`);
  const isNeeded = ([key]: readonly [string, string]): boolean =>
    keys.has(key) || /^ui\.(?!category\.)/.test(key);
  return new Map(Array.from(strings, ([locale, words]) => [locale, new Map([...words].filter(isNeeded))]));
}

/**
 * As much of the game as live elements may hold. Nothing on a page enters a map, a tutorial or the world, so
 * those stay off the site, as do scripts and objectives. With `spoilers: 'omit'` so does all that unlocks withhold.
 */
export function playablePart(whole: Registry, withheldFiles: ReadonlySet<string | undefined>): Registry {
  const omits = whole.project.site.spoilers === 'omit';
  const shown = (edition: Edition): Edition => ({
    ...(omits ? openEdition(edition) : edition),
    scripts: new Map(),
  });
  const [first, ...others] = whole.editions;
  const editions = [shown(first), ...others.map(shown)] as const;
  const unlocks = omits ? whole.structure.unlocks : [];
  const open = openEncounters({ ...whole, structure: { ...whole.structure, unlocks } });
  // An unlock of a script, or of a part of one, would name it.
  const kept = whole.structure.unlocks.filter(
    ({ target }) => !omits && !first.scripts.has(target.replace(/#.*/, '')),
  );
  const played = selfContained({ encounters: open, unlocks: kept });
  const structure = {
    ...whole.structure,
    ...played,
    maps: new Map(),
    stages: [],
    objectives: [],
    labels: new Map(),
  };
  return {
    ...whole,
    world: undefined,
    ledger: undefined,
    structure: { ...structure, strings: stringsOf(structure, editions) },
    editions,
    scriptAssets: new Set(),
    gameAssets: new Set([...whole.gameAssets].filter((file) => !withheldFiles.has(file))),
    async body(article, addresses) {
      const tree = await whole.body(article, withoutLocked(addresses, whole));
      return omits ? withoutSpoilers(tree) : tree;
    },
  };
}
