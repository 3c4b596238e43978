import type { Rule } from '../core/changes.ts';
import { type Core, derive, whenFree, writeThrough } from '../core/core.ts';
import type { ChoiceRecord, Ticket } from '../saves/format.ts';
import { recordChoice } from '../saves/history.ts';
import type { Words } from '../text/words.ts';
import type { EncounterId, MapName, TriggerType } from '../vocabulary.ts';
import type { Entry } from './catalog.ts';
import { selectEligible } from './eligibility.ts';
import { type Explanation, explain } from './explain.ts';
import { createFlow, type Owners, outcomesOf, type Scene } from './flow.ts';
import type { Choice, Encounter } from './format.ts';
import { hasSeen } from './progress.ts';
import { type ActiveEncounter, viewScene } from './view.ts';

export interface TriggerPayload {
  /** Compared with `minStrength` and `maxStrength`. */
  readonly strength?: number;
  readonly [field: string]: unknown;
}

/** A choice that did not go through. */
export interface Failure {
  readonly encounter: EncounterId;
  /** `refused`: `host.can` said no, and nothing changed. `failed`: it was made, but a command threw. */
  readonly kind: 'refused' | 'failed';
}

export interface Encounters {
  /** The same object for as long as it is unchanged. */
  readonly active: ActiveEncounter | undefined;
  /** Those that wait, in the order of their arrival. */
  readonly queue: readonly EncounterId[];
  /** The global encounters and this map's. */
  readonly ids: readonly EncounterId[];
  readonly map: string | undefined;
  /** The choices made, oldest first. Beyond the latest 100, a choice's repeats share a record with a `count`. */
  readonly history: readonly ChoiceRecord[];
  /** Stays until the next choice, or `clearFailure`. It may outlast its encounter. */
  readonly failure: Failure | undefined;
  /** Fires an encounter whatever its trigger says. A blocking one still waits its turn. */
  open(id: EncounterId): void;
  /** Makes a choice, all or nothing. False where it is unknown, disabled or refused, or inside a command. */
  choose(choiceId: string): boolean;
  /** Ends the active encounter, seen. False where there is none, or it demands a choice. */
  close(): boolean;
  clearFailure(): void;
  hasSeen(id: EncounterId): boolean;
  /** Enters a map, which need have no encounters. The last map's active and queued ones are dropped, unseen. */
  setMap(name: MapName | (string & {}) | undefined): void;
  explain(id: EncounterId): Explanation;
}

export interface Director {
  readonly encounters: Encounters;
  trigger(type: TriggerType, payload?: TriggerPayload): void;
  /** The definition of the active encounter. */
  playing(): Encounter | undefined;
  readonly advance: Rule;
  readonly refresh: Rule;
  clear(): void;
}

export function createDirector(core: Core, words: Words, owners: Owners): Director {
  const { changes, catalog } = core;
  let failure: Failure | undefined;
  /** The last encounter in which the game refused a choice. There, it is asked about the others too. */
  let refusedIn: Entry | undefined;

  function setFailure(entry?: Entry, kind: Failure['kind'] = 'failed'): void {
    if (!entry && !failure) return;
    changes.show(() => {
      failure = entry && { encounter: entry.encounter.id, kind };
    });
  }

  const flow = createFlow(core, owners, setFailure);

  function isAllowed({ entry }: Scene, choice: Choice): boolean {
    return outcomesOf(entry.encounter, choice).every(flow.allows);
  }

  function view(): ActiveEncounter | undefined {
    const scene = flow.scene();
    const trusted = refusedIn !== scene?.entry;
    return scene && viewScene(core, words, scene, (choice) => trusted || isAllowed(scene, choice));
  }

  function choose(choiceId: string): boolean {
    const scene = flow.isDispatching() ? undefined : flow.scene();
    const choice = scene?.node.choices.find(({ id }) => id === choiceId);
    if (!scene || !choice || !core.conditions.holds(choice.requires)) return false;
    const { entry, node } = scene;
    if (!isAllowed(scene, choice)) {
      refusedIn = entry;
      setFailure(entry, 'refused');
      return false;
    }
    const { id: encounter, nodes } = entry.encounter;
    changes.commit(() => {
      failure = undefined;
      recordChoice(core.state, {
        encounter,
        map: entry.map,
        node: node.id,
        choice: choiceId,
        tick: core.game.tick(),
      });
      flow.proceed(
        entry,
        outcomesOf(entry.encounter, choice),
        nodes.find(({ id }) => id === choice.next),
      );
    });
    return true;
  }

  function close(): boolean {
    const scene = flow.scene();
    if (!scene || !view()?.dismissible) return false;
    changes.commit(() => {
      failure = undefined;
      flow.finish(scene.entry);
    });
    return true;
  }

  function enterMap(name: string | undefined): void {
    const { state } = core;
    if (state.map === name) return;
    const stays = (ticket: Ticket): boolean => {
      const entry = ticket.map === undefined ? undefined : catalog.on(state.map).find(ticket.id);
      if (entry) entry.verdict = 'dropped';
      return ticket.map === undefined;
    };
    changes.commit(() => {
      if (state.active && !stays(state.active)) state.active = undefined;
      state.queue = state.queue.filter(stays);
      state.parked = state.parked.filter(stays);
      state.map = name;
    });
  }

  function fireTrigger(type: string, strength: number | undefined): void {
    const { state } = core;
    const { map } = state;
    const listening = catalog.on(map).listeningTo(type);
    if (!listening) return;
    const fresh = selectEligible(core, listening, strength).filter((entry) => !flow.isPending(entry));
    if (fresh.length === 0) return;
    changes.commit(() => {
      // A command of one may start another game or leave the map.
      for (const entry of fresh) {
        if (core.state === state && (!entry.map || state.map === map)) flow.fire(entry);
      }
    });
  }

  const active = derive(core, view);

  return {
    encounters: {
      get active() {
        return active.get();
      },
      get queue() {
        return core.state.queue.map(({ id }) => id);
      },
      get ids() {
        return catalog.on(core.state.map).entries.map(({ encounter }) => encounter.id);
      },
      get map() {
        return core.state.map;
      },
      get history() {
        return [...core.state.history];
      },
      get failure() {
        return failure;
      },
      open: (id) => whenFree(core, () => flow.open(id)),
      choose,
      close,
      clearFailure: () => setFailure(),
      hasSeen: (id) => hasSeen(core, id),
      // A game in plain JavaScript may name its maps by number, and none by null.
      setMap: (name) => writeThrough(core, () => enterMap(name?.toString())),
      explain: (id) => explain(core, id),
    },
    trigger(type, payload) {
      const strength = payload?.strength ?? undefined;
      whenFree(core, () => fireTrigger(type, strength));
    },
    playing: () => flow.scene()?.entry.encounter,
    advance: flow.advance,
    refresh: active.refresh,
    clear() {
      failure = undefined;
      for (const entry of catalog.entries) entry.verdict = undefined;
    },
  };
}
