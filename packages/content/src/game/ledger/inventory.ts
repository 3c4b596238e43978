import type { Encounter, Identified, World } from '@waylore/runtime';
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

/** The kinds that no other holds, by the part of the registry that they come from. */
const KINDS = {
  editions: ['article'],
  structure: ['encounter', 'objective', 'stage', 'grant'],
  world: ['room', 'item', 'world-encounter', 'ending'],
} as const;

/** Something whose ID a save can hold. Its path is its own name after its owner's: `encounter:wolf/node:intro`. */
export interface SavedId extends Identified {
  readonly kind:
    | (typeof KINDS)[keyof typeof KINDS][number]
    | 'section'
    | 'node'
    | 'choice'
    | 'step'
    | 'phase';
  /** Of a map-local encounter. */
  readonly map?: string;
  readonly parts: readonly SavedId[];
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
  return new Set([
    ...structure.unlocks.map(({ target }) => target),
    ...noted.flatMap(
      ({ contentId, pick }) => pick?.map((section) => `${contentId}#${section}`) ?? contentId ?? [],
    ),
    ...allOutcomes(structure).flatMap((outcome) => (outcome.type === 'journal/add' ? outcome.contentId : [])),
  ]);
}

function articleIds({ editions: [{ articles, scripts }], structure }: Compiled): SavedId[] {
  const saved = savedContent(structure);
  return [...articles.values(), ...scripts.values()]
    .filter(({ stable }) => stable)
    .map((article) => {
      const sections = article.headings
        .filter(({ explicit }) => explicit)
        .map(({ id }) => ({ ...savedId('section', { id }), isSaved: saved.has(`${article.id}#${id}`) }));
      return savedId('article', article, sections);
    });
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

/** Of the released paths, those whose absence would mean something: errors leave definitions out. */
export function checkable(paths: Iterable<string>, { structure, world }: Compiled): string[] {
  const unsure: readonly string[] = [
    ...(structure.isWhole ? [] : KINDS.structure),
    ...(world?.isWhole ? [] : KINDS.world),
  ];
  return [...paths].filter((path) => !unsure.includes(parseName(path).kind));
}

export function inventoryOf(compiled: Compiled): SavedId[] {
  const { structure, world } = compiled;
  return [
    ...articleIds(compiled),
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
