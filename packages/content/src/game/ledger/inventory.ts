import type { Encounter, Identified, World } from '@waylore/runtime';
import type { Registry } from '../../registry.ts';
import type { Structure } from '../structure.ts';

/** The parts of a registry that hold IDs. */
export type Compiled = Pick<Registry, 'project' | 'editions' | 'structure' | 'world'>;

/** The kinds that no other holds, by the part of the registry that they come from. */
const KINDS = {
  editions: ['article'],
  structure: ['encounter', 'stage', 'grant'],
  world: ['room', 'item', 'world-encounter', 'ending'],
} as const;

/** Something whose ID a save can hold. Its path is its own name after its owner's: `encounter:wolf/node:intro`. */
export interface Holding extends Identified {
  readonly kind: (typeof KINDS)[keyof typeof KINDS][number] | 'section' | 'node' | 'choice' | 'phase';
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

function articleHoldings({ editions: [{ articles }], structure }: Compiled): Holding[] {
  const saved = savedContent(structure);
  return [...articles.values()]
    .filter(({ stable }) => stable)
    .map((article) => {
      const sections = article.headings
        .filter(({ explicit }) => explicit)
        .map(({ id }) => ({ ...holding('section', { id }), isSaved: saved.has(`${article.id}#${id}`) }));
      return holding('article', article, sections);
    });
}

function worldHoldings({ rooms, items, encounters, endings }: World): Holding[] {
  return [
    ...Object.values(rooms).map((room) => holding('room', room)),
    ...Object.values(items).map((item) => holding('item', item)),
    ...Object.values(endings).map((ending) => holding('ending', ending)),
    ...Object.values(encounters).map((encounter) => {
      const phases = Object.entries(encounter.phases).map(([id, { previousIds }]) =>
        holding('phase', { id, previousIds }),
      );
      return holding('world-encounter', encounter, phases);
    }),
  ];
}

/** Of the released paths, those whose absence would mean something: errors leave definitions out. */
export function checkable(paths: Iterable<string>, { structure, world }: Compiled): string[] {
  const unsure: readonly string[] = [
    ...(structure.isWhole ? [] : KINDS.structure),
    ...(world?.isWhole ? [] : KINDS.world),
  ];
  return [...paths].filter((path) => !unsure.includes(parseName(path).kind));
}

export function inventoryOf(compiled: Compiled): Holding[] {
  const { structure, world } = compiled;
  return [
    ...articleHoldings(compiled),
    ...(world ? worldHoldings(world.data) : []),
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

/** The last name of a path. */
export function ownName(path: string): ReturnType<typeof parseName> {
  return parseName(path.slice(path.lastIndexOf('/') + 1));
}
