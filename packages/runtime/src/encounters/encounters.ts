import type { Conversation } from '../conversations/narrator.ts';
import type { Rule } from '../core/changes.ts';
import { type Core, whenFree, writeThrough } from '../core/core.ts';
import { derive } from '../core/derive.ts';
import { own } from '../json/json.ts';
import type { ChoiceRecord } from '../saves/format.ts';
import { recordChoice } from '../saves/history.ts';
import type { Words } from '../text/words.ts';
import type { EncounterId, MapName, TriggerType } from '../vocabulary.ts';
import { markChosen } from './chosen.ts';
import { selectEligible, selectWinners } from './eligibility.ts';
import type { Entry } from './entry.ts';
import { type Explanation, explain } from './explain.ts';
import { createFlow, type Owners } from './flow.ts';
import type { Choice, Encounter } from './format.ts';
import type { TriggerPayload } from './listeners.ts';
import type { Outcomes } from './outcomes.ts';
import { hasSeen } from './progress.ts';
import { CONTINUE, enabledChoice, outcomesAfter, type Scene } from './scene.ts';
import { type ActiveEncounter, viewScene } from './view.ts';

/** A choice that did not go through. */
export interface Failure {
  readonly encounter: EncounterId;
  /** `refused`: `host.can` said no, and nothing changed. `failed`: it was made, but a command threw. */
  readonly kind: 'refused' | 'failed';
}

export interface Encounters {
  /** The same object for as long as it is unchanged. */
  readonly active: ActiveEncounter | undefined;
  /** The lines of the active encounter. Also the same object until it changes. */
  readonly conversation: Conversation | undefined;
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
  /** Takes the active and the waiting encounters away, unseen, even one that demands a choice. */
  cancel(): void;
  /** Loads a conversation again, once its `state` is `failed`. */
  retry(): void;
  clearFailure(): void;
  hasSeen(id: EncounterId): boolean;
  /** Enters a map, which need have no encounters. The last map's active and queued ones are dropped, unseen. */
  setMap(name: MapName | (string & {}) | undefined): void;
  explain(id: EncounterId): Explanation;
}

export interface Director {
  readonly encounters: Encounters;
  readonly outcomes: Outcomes;
  trigger(type: TriggerType, payload?: TriggerPayload): void;
  /** The definition of the active encounter. */
  playing(): Encounter | undefined;
  readonly advance: Rule;
  readonly refresh: Rule;
  clear(): void;
}

export function createDirector(core: Core, words: Words, owners: Owners): Director {
  const { changes, catalog } = core;
  const { narrator } = owners;
  const calls = new Map<string, TriggerPayload | undefined>();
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

  function isAllowed(scene: Scene, choice: Choice): boolean {
    const { allows } = flow.outcomes;
    return choice.outcomes.every(allows) && outcomesAfter(scene, choice).every(allows);
  }

  function view(): ActiveEncounter | undefined {
    const scene = flow.scene();
    return scene && viewScene(core, words, scene, refusedIn === scene.entry ? isAllowed : undefined);
  }

  function choose(choiceId: string): boolean {
    const scene = flow.outcomes.isSending() ? undefined : flow.scene();
    const choice = scene && enabledChoice(core, scene, choiceId);
    if (!scene || !choice) return false;
    const { entry, node } = scene;
    if (!isAllowed(scene, choice)) {
      refusedIn = entry;
      setFailure(entry, 'refused');
      return false;
    }
    changes.commit(() => {
      failure = undefined;
      if (!choice.builtIn) {
        const encounter = entry.encounter.id;
        const made = { encounter, map: entry.map, node: node.id, choice: choiceId, tick: core.game.tick() };
        recordChoice(core.state, made);
        markChosen(core, entry, made);
        core.touched.add(encounter);
      }
      narrator.pass(node.contentId, choiceId === CONTINUE ? undefined : choice.label);
      flow.proceed(scene, choice);
    });
    return true;
  }

  function close(): boolean {
    const scene = flow.scene();
    if (!scene || !(scene.entry.encounter.dismissible || view()?.dismissible)) return false;
    changes.commit(() => {
      failure = undefined;
      flow.finish(scene.entry);
    });
    return true;
  }

  function cancel(): void {
    if (!core.state.active && core.state.queue.length === 0) return;
    changes.commit(() => {
      failure = undefined;
      flow.drop((ticket) => !core.state.parked.includes(ticket));
    });
  }

  function enterMap(given: string | undefined): void {
    // The game's own save may hold a former name.
    const name = given && (own(core.content.index.previousMaps, given) ?? given);
    if (core.state.map === name) return;
    changes.commit(() => {
      flow.drop((ticket) => ticket.map !== undefined);
      core.state.map = name;
    });
  }

  function fireTrigger(type: string, payload: TriggerPayload | undefined): void {
    const { state } = core;
    const { map } = state;
    const listening = catalog.on(map).listeners.get(type)?.(payload);
    if (!listening) return;
    calls.set(type, payload);
    const eligible = selectEligible(core, listening, payload?.strength ?? undefined);
    if (eligible.every(flow.isPending)) return;
    changes.commit(() => {
      // A command of one may start another game or leave the map.
      for (const entry of selectWinners(core, eligible)) {
        if (core.state === state && (!entry.map || state.map === map)) flow.fire(entry);
      }
    });
  }

  const active = derive(changes, view);

  return {
    encounters: {
      get active() {
        return active.get();
      },
      get conversation() {
        const scene = flow.scene();
        return scene && narrator.conversation(scene.node.contentId);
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
      cancel: () => whenFree(core, cancel),
      retry: narrator.retry,
      clearFailure: () => setFailure(),
      hasSeen: (id) => hasSeen(core, id),
      // A game in plain JavaScript may name its maps by number, and none by null.
      setMap: (name) => writeThrough(core, () => enterMap(name?.toString())),
      explain: (id) => explain(core, id, calls),
    },
    outcomes: flow.outcomes,
    trigger(type, payload) {
      // The call may have to wait, and the game may use its object again.
      const given = typeof payload === 'object' ? { ...payload } : payload;
      whenFree(core, () => fireTrigger(type, given));
    },
    playing: () => flow.scene()?.entry.encounter,
    advance: flow.advance,
    refresh: active.refresh,
    clear() {
      failure = undefined;
      calls.clear();
      narrator.begin();
      for (const entry of catalog.entries) entry.verdict = undefined;
    },
  };
}
