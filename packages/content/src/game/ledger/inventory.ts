import type { Encounter, Identified, World } from '@waylore/runtime';
import { append } from '../../maps.ts';
import type { Project } from '../../project/project.ts';
import type { Editions } from '../../wiki/article.ts';
import { allEncounters, allOutcomes, type Structure } from '../structure.ts';

/** The parts of a registry that hold IDs. */
export interface Compiled {
  readonly project: Project;
  readonly editions: Editions;
  readonly structure: Structure;
  readonly world?: { readonly data: World; readonly isWhole: boolean };
}

/** Former names, each with the present one. A section's is `article#section`. */
export type Renames = Readonly<Record<'maps' | 'flags' | 'sections', ReadonlyMap<string, string>>>;

/** The kinds that no other holds, by the part of the registry that they come from. */
const KINDS = {
  editions: ['article'],
  structure: ['map', 'encounter', 'objective', 'stage', 'grant'],
  world: ['room', 'item', 'world-encounter', 'ending'],
} as const;

/** Something whose ID a save can hold. Its path is its own name after its owner's: `encounter:wolf/node:intro`. */
export interface SavedId extends Identified {
  readonly kind:
    | (typeof KINDS)[keyof typeof KINDS][number]
    | 'flag'
    | 'section'
    | 'node'
    | 'choice'
    | 'step'
    | 'phase';
  /** Of a map-local encounter. */
  readonly map?: string;
  readonly previousMaps?: readonly string[];
  readonly parts: readonly SavedId[];
  /**
   * False for a section that nothing structural names, which may change freely, and for a map, which the
   * lock has in the names of its encounters.
   */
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

function savedId(kind: SavedId['kind'], { id, previousIds }: Identified, parts: SavedId[] = []): SavedId {
  return { kind, id, previousIds, parts, isSaved: true };
}

function encounterId(encounter: Encounter, map?: string): SavedId {
  const nodes = encounter.nodes.map((node) =>
    savedId(
      'node',
      node,
      node.choices.filter(({ builtIn }) => !builtIn).map((choice) => savedId('choice', choice)),
    ),
  );
  return { ...savedId('encounter', encounter, nodes), map };
}

/** The articles and sections that can reach a save, through the journal or an unlock. */
function savedContent(structure: Structure): Set<string> {
  const noted = allEncounters(structure).filter(({ addOnClose }) => addOnClose);
  const articleOf = (ref: string): string | undefined => ref.split('#')[0];
  const locked = new Set(structure.unlocks.map(({ target }) => articleOf(target)));
  const shown = allEncounters(structure).flatMap((each) => [each, ...each.nodes]);
  return new Set([
    ...shown.flatMap(({ contentId }) => (contentId && locked.has(articleOf(contentId)) ? contentId : [])),
    ...structure.unlocks.map(({ target }) => target),
    ...noted.flatMap(
      ({ contentId, pick }) => pick?.map((section) => `${contentId}#${section}`) ?? contentId ?? [],
    ),
    ...allOutcomes(structure).flatMap((outcome) => (outcome.type === 'journal/add' ? outcome.contentId : [])),
  ]);
}

function articleIds(
  { editions: [{ articles, scripts }], structure }: Compiled,
  only?: readonly string[],
): SavedId[] {
  const saved = savedContent(structure);
  return (
    only?.flatMap((id) => articles.get(id) ?? scripts.get(id) ?? []) ?? [
      ...articles.values(),
      ...scripts.values(),
    ]
  )
    .filter(({ stable }) => stable)
    .map((article) => {
      const sections = article.headings
        .filter(({ explicit }) => explicit)
        .map(({ id }) => ({ ...savedId('section', { id }), isSaved: saved.has(`${article.id}#${id}`) }));
      return savedId('article', article, sections);
    });
}

/** Keys under which compiled data holds what is the game's own. */
const OPAQUE = new Set(['command', 'layout', 'systems', 'with']);

/** Every flag that compiled data sets or reads, wherever in it that is. */
function collectFlags(value: unknown, flags: Set<string>): void {
  if (typeof value !== 'object' || value === null) return;
  for (const [key, inner] of Object.entries(value)) {
    if (key === 'flag' && typeof inner === 'string') flags.add(inner);
    else if (key === 'setFlags' || key === 'whenFlags') for (const flag in inner) flags.add(flag);
    else if (!OPAQUE.has(key)) collectFlags(inner, flags);
  }
}

function flagIds({ project, structure, world }: Compiled): SavedId[] {
  const flags = new Set([...(project.vocabulary.flags ?? []), ...(world?.data.flags ?? [])]);
  const { objectives, stages, unlocks } = structure;
  const { rooms, encounters, endings } = world?.data ?? {};
  collectFlags([allEncounters(structure), objectives, stages, unlocks, rooms, encounters, endings], flags);
  return [...flags].map((id) => savedId('flag', { id }));
}

function worldIds({ rooms, items, encounters, endings }: World): SavedId[] {
  return [
    ...Object.values(rooms).map((room) => savedId('room', room)),
    ...Object.values(items).map((item) => savedId('item', item)),
    ...Object.values(endings).map((ending) => savedId('ending', ending)),
    ...Object.values(encounters).map((encounter) => {
      const phases = Object.entries(encounter.phases).map(([id, { previousIds }]) =>
        savedId('phase', { id, previousIds }),
      );
      return savedId('world-encounter', encounter, phases);
    }),
  ];
}

/** The kinds of which some may be missing only because errors, or a run without the world, leave them out. */
export function unsureKinds({ project, structure, world }: Compiled, released: readonly string[]): string[] {
  const hasWorld = project.world || released.some((path) => path.startsWith('room:'));
  return [
    ...(structure.isWhole ? [] : [...KINDS.structure, 'flag']),
    ...(world?.isWhole ? [] : [...KINDS.world, ...(hasWorld ? ['flag'] : [])]),
  ];
}

/** Of the articles it holds only `articles`, if that is given. */
export function inventoryOf(compiled: Compiled, articles?: readonly string[]): SavedId[] {
  const { structure, world } = compiled;
  return [
    ...articleIds(compiled, articles),
    ...flagIds(compiled),
    ...[...structure.maps.keys()].map((id) => ({ ...savedId('map', { id }), isSaved: false })),
    ...(world ? worldIds(world.data) : []),
    ...structure.encounters.map((encounter) => encounterId(encounter)),
    ...[...structure.maps].flatMap(([map, encounters]) => encounters.map((each) => encounterId(each, map))),
    ...structure.objectives.map((objective) =>
      savedId(
        'objective',
        objective,
        objective.steps.map((step) => savedId('step', step)),
      ),
    ),
    ...structure.stages.map((stage) => savedId('stage', stage)),
    ...structure.stages.flatMap(({ grants }) => grants.map((grant) => savedId('grant', grant))),
  ];
}

/** Gives maps, flags and sections their former names, and so too the maps of encounters. */
export function withRenames(inventory: readonly SavedId[], { maps, flags, sections }: Renames): SavedId[] {
  const formers = new Map<string, string[]>();
  for (const [former, id] of maps) append(formers, nameOf('map', id), former);
  for (const [former, id] of flags) append(formers, nameOf('flag', id), former);
  for (const [former, ref] of sections)
    append(formers, nameOf('section', ref), former.replace(/^[^#]*#/, ''));
  function renamed(saved: SavedId, owner = ''): SavedId {
    const { kind, id, map, parts } = saved;
    return {
      ...saved,
      previousIds: formers.get(nameOf(kind, owner + id)) ?? saved.previousIds,
      previousMaps: map === undefined ? undefined : formers.get(nameOf('map', map)),
      parts: kind === 'article' ? parts.map((section) => renamed(section, `${id}#`)) : parts,
    };
  }
  return inventory.map((saved) => renamed(saved));
}

export function pathsOf(saved: readonly SavedId[], owner = ''): string[] {
  return saved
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

/** Whether a path is one of `owners`, or lies below one. */
export function isWithin(path: string, owners: ReadonlySet<string>): boolean {
  const names = path.split('/');
  return names.some((_, index) => owners.has(names.slice(0, index + 1).join('/')));
}
