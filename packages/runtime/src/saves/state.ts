import type { Content } from '../bundle/content.ts';
import type { Scalar } from '../conditions/format.ts';
import { copy } from '../json/json.ts';
import {
  type ChoiceRecord,
  type JournalEntry,
  type Progress,
  SAVE_FORMAT,
  type Save,
  type Standing,
  type Ticket,
  type TutorialSave,
} from './format.ts';

/** A save in play: the same data, in collections that are quick to change and safe for any name. */
export interface State {
  map: string | undefined;
  /** By map, then by ID. Global encounters are under `undefined`. */
  readonly progress: Map<string | undefined, Map<string, Progress>>;
  active: Ticket | undefined;
  queue: Ticket[];
  parked: Ticket[];
  history: ChoiceRecord[];
  /** An index of `history`, made on first use: by encounter and choice, the nodes in which it was made. */
  chosen: Map<object, Map<string, string[]>> | undefined;
  readonly journal: Map<string, JournalEntry>;
  readonly unreadEntries: Set<string>;
  readonly flags: Map<string, Scalar>;
  readonly unlocked: Set<string>;
  readonly unreadArticles: Set<string>;
  readonly tutorial: TutorialSave;
  readonly objectives: Map<string, Standing>;
  seed: string | undefined;
  readonly parts: Map<string, unknown>;
}

function toMap<Value>(record: Readonly<Record<string, Value>> = {}): Map<string, Value> {
  return new Map(Object.entries(record));
}

/** Takes ownership of `save`. */
export function toState(save: Partial<Save>): State {
  const progress: State['progress'] = new Map([[undefined, toMap(save.encounters)]]);
  for (const [map, encounters] of toMap(save.maps)) progress.set(map, toMap(encounters));
  return {
    map: save.map,
    progress,
    active: save.active,
    queue: [...(save.queue ?? [])],
    parked: [...(save.parked ?? [])],
    history: [...(save.history ?? [])],
    chosen: undefined,
    journal: new Map(save.journal?.map((entry) => [entry.id, entry])),
    unreadEntries: new Set(save.unreadEntries),
    flags: toMap(save.flags),
    unlocked: new Set(save.unlocked),
    unreadArticles: new Set(save.unreadArticles),
    tutorial: save.tutorial ?? {
      done: false,
      lobbyDone: false,
      firstRaidShown: false,
      cleared: [],
      owed: [],
    },
    objectives: toMap(save.objectives),
    seed: save.seed,
    parts: toMap(save.parts),
  };
}

export function toSave({ state, content }: { readonly state: State; readonly content: Content }): Save {
  const maps = [...state.progress].flatMap(([map, encounters]) =>
    map === undefined ? [] : [[map, Object.fromEntries(encounters)] as const],
  );
  return copy({
    format: SAVE_FORMAT,
    map: state.map,
    encounters: Object.fromEntries(state.progress.get(undefined) ?? []),
    maps: Object.fromEntries(maps),
    active: state.active,
    queue: state.queue,
    parked: state.parked,
    history: state.history,
    journal: [...state.journal.values()],
    unreadEntries: [...state.unreadEntries],
    flags: Object.fromEntries(state.flags),
    unlocked: [...state.unlocked],
    unreadArticles: [...state.unreadArticles],
    tutorial: state.tutorial,
    objectives: state.objectives.size > 0 ? Object.fromEntries(state.objectives) : undefined,
    seed: state.seed,
    parts: Object.fromEntries(state.parts),
    previousIds: content.index.renames,
  });
}
