import type { BundleIndex } from '../bundle/format.ts';
import type { Test } from '../conditions/evaluate.ts';
import type { Ticket } from '../saves/format.ts';
import type { Verdict } from './eligibility.ts';
import type { Encounter } from './format.ts';

/** An encounter, with what this runtime has learnt of it. None of that is saved. */
export interface Entry {
  readonly encounter: Encounter;
  /** Undefined for a global encounter. */
  readonly map: string | undefined;
  /** Its trigger's `when`, compiled on first use. */
  when: Test | undefined;
  /** What came of the last call of its trigger, and that call's strength. */
  verdict: Verdict | undefined;
  strength: number | undefined;
}

/** The encounters that exist on one map: its own and the global ones. */
export interface Roster {
  readonly entries: readonly Entry[];
  /** By its ID or a former one. */
  find(id: string): Entry | undefined;
  /** Highest priority first. */
  listeningTo(trigger: string): readonly Entry[] | undefined;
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
    verdict: undefined,
    strength: undefined,
  }));
}

function groupBy(
  entries: readonly Entry[],
  keys: (encounter: Encounter) => readonly string[],
): Map<string, Entry[]> {
  const groups = new Map<string, Entry[]>();
  for (const entry of entries) {
    for (const key of keys(entry.encounter)) {
      const group = groups.get(key);
      if (group) group.push(entry);
      else groups.set(key, [entry]);
    }
  }
  return groups;
}

function namesOf({ id, previousIds = [] }: Encounter): string[] {
  return [id, ...previousIds];
}

function createRoster(entries: readonly Entry[]): Roster {
  const ranked = entries.toSorted((left, right) => right.encounter.priority - left.encounter.priority);
  const byName = groupBy(entries, namesOf);
  const byTrigger = groupBy(ranked, ({ trigger }) => (trigger ? [trigger.type] : []));
  return {
    entries,
    find: (id) => byName.get(id)?.[0],
    listeningTo: (trigger) => byTrigger.get(trigger),
  };
}

export function createCatalog(index: BundleIndex): Catalog {
  const global = createRoster(entriesOf(index.encounters));
  const local = new Map(Object.entries(index.maps).map(([map, list]) => [map, entriesOf(list, map)]));
  const localByName = groupBy([...local.values()].flat(), namesOf);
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
