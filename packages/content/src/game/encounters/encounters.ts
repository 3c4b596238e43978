import path from 'node:path';
import type { Encounter } from '@waylore/runtime';
import { append } from '../../maps.ts';
import type { Recorder } from '../../references/references.ts';
import { type Data, type Validated, validate } from '../../yaml/index.ts';
import type { StructureFiles } from '../files.ts';
import { type IdLookup, Ids } from '../ids.ts';
import type { StructureReader } from '../reader.ts';
import { type Scope, unlessFaulty } from '../scope.ts';
import type { Structure } from '../structure.ts';
import { compileEncounter } from './encounter.ts';
import { findLoops } from './paths.ts';
import { type AuthoredEncounter, encounterSchema } from './schema.ts';

interface Draft extends Validated<AuthoredEncounter> {
  /** A faulty draft is still compiled, to find its other faults, and then left out. */
  readonly isFaulty: boolean;
}

/** The global encounters, or one map's. */
interface Group {
  readonly ids: Ids;
  readonly drafts: readonly Draft[];
}

/** Every definition, validated but with its references still open. */
export interface AuthoredEncounters {
  readonly global: Group;
  readonly maps: ReadonlyMap<string, Group>;
  /** What a global definition may name: the encounters of every map too, since any may be the current one. */
  readonly ids: IdLookup;
}

function groupOf(definitions: readonly Data[], ids: Ids): Group {
  const drafts = definitions.flatMap((data) => {
    const before = data.source.errors;
    const valid = validate(encounterSchema, data);
    // An invalid definition keeps its ID, so that what refers to it is not reported too.
    const id = valid?.value.id ?? data.at('id').value;
    if (typeof id === 'string' && id !== '') ids.declare(id, valid?.data ?? data);
    return valid ? { ...valid, isFaulty: data.source.errors > before } : [];
  });
  return { ids, drafts };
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
  const everyIds = [global, ...maps.values()].map((group) => group.ids);
  const ids: IdLookup = {
    use: (id, data) => (everyIds.find((each) => each.has(id)) ?? global.ids).use(id, data),
    keys: () => new Set(everyIds.flatMap((each) => [...each.keys()])),
  };
  return { global, maps, ids };
}

function compileGroup({ ids, drafts }: Group, scope: Scope): Encounter[] {
  const encounters = drafts.flatMap(({ value, data, isFaulty }) => {
    const encounter = unlessFaulty(data, () => compileEncounter(value, data, scope, ids.nameOf(value.id)));
    return encounter && !isFaulty ? encounter : [];
  });
  const loops = new Set(findLoops(encounters));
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
  return {
    encounters: compileGroup(global, scope),
    maps: new Map(
      Array.from(maps, ([map, group]) => [map, compileGroup(group, { ...scope, encounters: group.ids })]),
    ),
  };
}
