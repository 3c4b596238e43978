import type { BundleIndex } from '../bundle/format.ts';
import { ensure } from '../core/ensure.ts';
import { idsOf } from '../core/ids.ts';
import type { Ticket } from '../saves/format.ts';
import type { Entry } from './entry.ts';
import type { Encounter } from './format.ts';
import { indexListeners, type Listeners } from './listeners.ts';

/** The encounters that exist on one map: its own and the global ones. */
export interface Roster {
  readonly entries: readonly Entry[];
  /** By its ID or a former one. */
  find(id: string): Entry | undefined;
  readonly listeners: Listeners;
}

export interface Catalog {
  readonly entries: readonly Entry[];
  on(map: string | undefined): Roster;
  /** What a saved ID means now. A global encounter may since have moved into several maps. */
  successors(id: string, map: string | undefined): readonly Entry[];
}

export function ticketFor({ encounter, map }: Entry, byId?: boolean): Ticket {
  return { id: encounter.id, map, byId: byId || undefined };
}

function entriesOf(encounters: readonly Encounter[], map?: string): Entry[] {
  return encounters.map((encounter) => ({
    encounter,
    map,
    when: undefined,
    nodes: undefined,
    verdict: undefined,
  }));
}

/** By their IDs, present and former. */
function groupByName(entries: readonly Entry[]): Map<string, Entry[]> {
  const groups = new Map<string, Entry[]>();
  for (const entry of entries) {
    for (const name of idsOf(entry.encounter)) {
      ensure(groups, name, (): Entry[] => []).push(entry);
    }
  }
  return groups;
}

function createRoster(entries: readonly Entry[]): Roster {
  const byName = groupByName(entries);
  return {
    entries,
    find: (id) => byName.get(id)?.[0],
    listeners: indexListeners(entries),
  };
}

export function createCatalog(index: BundleIndex): Catalog {
  const global = createRoster(entriesOf(index.encounters));
  const local = new Map(Object.entries(index.maps).map(([map, list]) => [map, entriesOf(list, map)]));
  const localByName = groupByName([...local.values()].flat());
  const rosters = new Map<string | undefined, Roster>([[undefined, global]]);

  return {
    entries: [global.entries, ...local.values()].flat(),
    on(map) {
      let roster = rosters.get(map);
      if (!roster) {
        const own = local.get(map ?? '');
        roster = own ? createRoster([...global.entries, ...own]) : global;
        rosters.set(map, roster);
      }
      return roster;
    },
    successors(id, map) {
      const entry = global.find(id);
      if (entry) return [entry];
      return (localByName.get(id) ?? []).filter((each) => map === undefined || each.map === map);
    },
  };
}
