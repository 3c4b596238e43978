import path from 'node:path';
import type { Encounter } from '@waylore/runtime';
import { append, remembered } from '../../maps.ts';
import type { Name, Recorder } from '../../references/references.ts';
import { type Data, validate } from '../../yaml/index.ts';
import type { StructureFiles } from '../files.ts';
import { type IdLookup, Ids, record } from '../ids.ts';
import type { StructureReader } from '../reader.ts';
import { type Draft, draftsOf, type EncounterLookup, type Scope, unlessFaulty } from '../scope.ts';
import type { Structure } from '../structure.ts';
import { compileEncounter } from './encounter.ts';
import { expand } from './nodes.ts';
import { findLoops } from './paths.ts';
import { type AuthoredEncounter, type AuthoredNode, encounterSchema } from './schema.ts';

/** The global encounters, or one map's. */
interface Group {
  readonly ids: Ids;
  readonly drafts: readonly Draft<AuthoredEncounter>[];
  readonly byId: ReadonlyMap<string, AuthoredEncounter>;
}

/** Every definition, validated but with its references still open. */
interface AuthoredEncounters {
  readonly global: Group;
  readonly maps: ReadonlyMap<string, Group>;
  /** What a global definition may name: the encounters of every map too, since any may be the current one. */
  readonly ids: EncounterLookup;
}

/** The choices of all of an encounter's nodes. One ID may stand in several. */
function choicesIn({ nodes, choices }: AuthoredEncounter, owner: Name, recorder?: Recorder): IdLookup {
  const places = new Map<string, { readonly id: string; readonly node: string }[]>();
  for (const [node, authored] of Object.entries<AuthoredNode>(nodes ?? { start: { choices } })) {
    for (const { id, previousIds = [] } of [...(authored.topics ?? []), ...(authored.choices ?? [])].map(
      expand,
    )) {
      for (const name of [id, ...previousIds]) append(places, name, { id, node });
    }
  }
  return {
    keys: () => places.keys(),
    use(typed, data) {
      for (const { id, node } of places.get(typed) ?? []) {
        record(recorder, 'use', { ...owner, kind: 'choice', id: `${owner.id}#${node}#${id}` }, data, typed);
      }
      return places.get(typed)?.[0]?.id;
    },
  };
}

function groupOf(definitions: readonly Data[], ids: Ids): Group {
  const drafts = draftsOf(definitions, (data) => validate(encounterSchema, data), ids);
  return { ids, drafts, byId: new Map(drafts.map(({ value }) => [value.id, value])) };
}

/** Finds an encounter in the first of some groups that has it. */
function lookupIn(groups: readonly [Group, ...Group[]], recorder?: Recorder): EncounterLookup {
  const groupWith = (id: string): Group => groups.find(({ ids }) => ids.has(id)) ?? groups[0];
  const choices = new Map<string, IdLookup>();
  return {
    use: (id, data) => groupWith(id).ids.use(id, data),
    keys: () => new Set(groups.flatMap(({ ids }) => [...ids.keys()])),
    choicesOf(id) {
      const { ids, byId } = groupWith(id);
      const encounter = byId.get(id);
      return encounter && remembered(choices, id, () => choicesIn(encounter, ids.nameOf(id), recorder));
    },
  };
}

export function readEncounters(
  files: StructureFiles,
  reader: StructureReader,
  recorder: Recorder | undefined,
): AuthoredEncounters {
  const global = groupOf(reader.definitions(files.encounters), new Ids('encounter', recorder));
  const globalFiles = new Set(files.encounters);
  const filesByMap = new Map<string, string[]>();
  for (const file of files.maps.filter((each) => !globalFiles.has(each))) {
    const map = path.posix.basename(path.posix.dirname(file)).normalize();
    append(filesByMap, map, file);
  }
  const maps = new Map<string, Group>();
  for (const [map, mapFiles] of filesByMap) {
    maps.set(map, groupOf(reader.definitions(mapFiles), new Ids('encounter', recorder, { map }, global.ids)));
  }
  return { global, maps, ids: lookupIn([global, ...maps.values()], recorder) };
}

/** `outer` are the global encounters, through which a map's may lead back to itself. */
function compileGroup(
  { ids, drafts }: Group,
  scope: Scope,
  outer?: ReadonlyMap<string, Encounter>,
): Encounter[] {
  const encounters = drafts.flatMap(({ value, data, isFaulty }) => {
    const encounter = unlessFaulty(data, () => compileEncounter(value, data, scope, ids.nameOf(value.id)));
    return encounter && !isFaulty ? encounter : [];
  });
  const loops = findLoops(encounters, outer);
  for (const { value, data } of drafts.filter((draft) => loops.has(draft.value.id))) {
    const message = `Ending "${value.id}" always leads to opening it again.`;
    data
      .at('outcomes')
      .key.error('encounter-loop', message, 'Open it from a choice, or remove one "event/open".');
  }
  return encounters.filter(({ id }) => !loops.has(id));
}

export function compileEncounters(
  { global, maps }: AuthoredEncounters,
  scope: Scope,
): Pick<Structure, 'encounters' | 'maps'> {
  const encounters = compileGroup(global, scope);
  const outer = new Map(encounters.map((encounter) => [encounter.id, encounter]));
  const compileMap = (group: Group): Encounter[] =>
    compileGroup(group, { ...scope, encounters: lookupIn([group, global], scope.recorder) }, outer);
  return { encounters, maps: new Map(Array.from(maps, ([map, group]) => [map, compileMap(group)])) };
}
