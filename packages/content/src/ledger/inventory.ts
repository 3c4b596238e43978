import type { Encounter, Identified } from '@waylore/runtime';
import type { Structure } from '../structure/structure.ts';

/** An article with an ID of its own, and its headings that have one. */
export interface StableArticle extends Identified {
  readonly sections: readonly string[];
}

/** Something whose ID a save can hold. Its path is its own name after its owner's: `encounter:wolf/node:intro`. */
export interface Holding extends Identified {
  readonly kind: 'article' | 'section' | 'encounter' | 'node' | 'choice' | 'stage' | 'grant';
  /** Of a map-local encounter. */
  readonly map?: string;
  readonly parts: readonly Holding[];
  /** False for a section that nothing structural names, which may change freely. */
  readonly isSaved: boolean;
}

const encode = (id: string): string => id.replace(/[%/@]/g, encodeURIComponent);

export function nameOf(kind: string, id: string, map?: string): string {
  return `${kind}:${encode(id)}${map === undefined ? '' : `@${encode(map)}`}`;
}

export function parseName(name: string): { kind: string; id: string; map?: string } {
  const [, kind = '', ...rest] = /^([^:]*):?([^@]*)(?:@(.*))?$/s.exec(name) ?? [];
  const [id = '', map] = rest.map((part) => part?.replace(/%(25|2F|40)/g, decodeURIComponent));
  return { kind, id, map };
}

function holding(kind: Holding['kind'], { id, previousIds }: Identified, parts: Holding[] = []): Holding {
  return { kind, id, previousIds, parts, isSaved: true };
}

function encounterHolding(encounter: Encounter, map?: string): Holding {
  const nodes = encounter.nodes.map((node) =>
    holding(
      'node',
      node,
      node.choices.map((choice) => holding('choice', choice)),
    ),
  );
  return { ...holding('encounter', encounter, nodes), map };
}

/** The articles and sections that can reach a save, through the journal or an unlock. */
function savedContent({ encounters, maps, unlocks }: Structure): Set<string> {
  const all = [encounters, ...maps.values()].flat();
  const outcomes = all.flatMap((encounter) => [
    ...encounter.outcomes,
    ...encounter.nodes.flatMap(({ choices }) => choices.flatMap((choice) => choice.outcomes)),
  ]);
  return new Set([
    ...unlocks.map(({ target }) => target),
    ...all.flatMap(({ addOnClose, contentId }) => (addOnClose ? (contentId ?? []) : [])),
    ...outcomes.flatMap((outcome) => (outcome.type === 'journal/add' ? outcome.contentId : [])),
  ]);
}

export function inventoryOf(articles: readonly StableArticle[], structure: Structure): Holding[] {
  const saved = savedContent(structure);
  const sectionsOf = (article: StableArticle): Holding[] =>
    article.sections.map((id) => ({
      ...holding('section', { id }),
      isSaved: saved.has(`${article.id}#${id}`),
    }));
  return [
    ...articles.map((article) => holding('article', article, sectionsOf(article))),
    ...structure.encounters.map((encounter) => encounterHolding(encounter)),
    ...[...structure.maps].flatMap(([map, encounters]) =>
      encounters.map((each) => encounterHolding(each, map)),
    ),
    ...structure.stages.map((stage) => holding('stage', stage)),
    ...structure.stages.flatMap(({ grants }) => grants.map((grant) => holding('grant', grant))),
  ];
}

export function pathsOf(holdings: readonly Holding[], owner = ''): string[] {
  return holdings
    .filter(({ isSaved }) => isSaved)
    .flatMap(({ kind, id, map, parts }) => {
      const path = owner + nameOf(kind, id, map);
      return [path, ...pathsOf(parts, `${path}/`)];
    });
}
