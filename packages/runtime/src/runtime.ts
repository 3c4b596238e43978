import { type Browser, createBrowser } from './articles/browser.ts';
import { createLibrary, type Library } from './articles/library.ts';
import type { Content } from './bundle/content.ts';
import type { Condition } from './conditions/format.ts';
import { createNarrator } from './conversations/narrator.ts';
import type { Release } from './core/changes.ts';
import { createClaims } from './core/claims.ts';
import { createCore } from './core/core.ts';
import type { Host } from './core/host.ts';
import { createDirector, type Encounters } from './encounters/encounters.ts';
import type { Highlight } from './encounters/format.ts';
import type { TriggerPayload } from './encounters/listeners.ts';
import { createFlags, type Flags } from './flags/flags.ts';
import { createHighlights, type Highlights } from './highlights/highlights.ts';
import { createJournal, type Journal } from './journal/journal.ts';
import { createNoticeBoard, type Notices } from './notices/notices.ts';
import { createTracker, type Objectives } from './objectives/objectives.ts';
import { createPart, type Part } from './saves/part.ts';
import { createSaves, type Saves } from './saves/saves.ts';
import type { Store } from './saves/store.ts';
import { createWords, type Words } from './text/words.ts';
import { createTimekeeper, type Time } from './time/time.ts';
import { createCoach, type Tutorial } from './tutorial/tutorial.ts';
import { createUnlocks } from './unlocks/unlocks.ts';
import type { TriggerType } from './vocabulary.ts';

export interface RuntimeOptions {
  readonly content: Content;
  /** Where to save automatically. */
  readonly store?: Store;
  readonly host?: Host;
  /** What a new game draws its rolls and shuffles from. Without it, each game has its own. */
  readonly seed?: number | string;
}

export interface Wiki extends Browser, Library {}

/** State changes are synchronous. Listeners hear of a change after it is made. */
export interface Runtime extends Saves {
  readonly content: Content;
  readonly locale: string;
  /** Rises with every change: a snapshot for `useSyncExternalStore` and its like. */
  readonly version: number;
  /** Whether the player's presses are meant for an encounter or a panel. For games that poll their input. */
  readonly inputCaptured: boolean;
  readonly wiki: Wiki;
  readonly encounters: Encounters;
  readonly journal: Journal;
  readonly objectives: Objectives;
  readonly notices: Notices;
  readonly tutorial: Tutorial;
  readonly time: Time;
  readonly flags: Flags;
  readonly highlights: Highlights;
  readonly text: Words;
  /** Says that something happened in the game. Inside a command, it waits until the choice has finished. */
  trigger(type: TriggerType, payload?: TriggerPayload): void;
  /** Reads the game's facts again. Call it every frame. */
  update(): void;
  subscribe(listener: () => void): Release;
  /** Loads a language and switches to it. Of two calls that overlap, the later wins. */
  setLocale(code: string): Promise<void>;
  /** Makes several changes as one: listeners hear once, and triggers wait until it has finished. */
  batch(action: () => void): void;
  holds(condition: Condition): boolean;
  /** Makes `inputCaptured` true until released. */
  captureInput(): Release;
  part<Value>(name: string, initial: Value): Part<Value>;
  /** Writes what is unsaved, gives the game its speed back, and ignores all that follows. */
  dispose(): void;
}

/** Copies getters as getters, which spreading would not. */
function join<Left extends object, Right extends object>(left: Left, right: Right): Left & Right {
  return Object.defineProperties(left, Object.getOwnPropertyDescriptors(right)) as Left & Right;
}

export function createRuntime({ content, store, host = {}, seed }: RuntimeOptions): Runtime {
  if (typeof content?.locate !== 'function') {
    throw new TypeError('createRuntime needs { content }: what loadContent() resolves to, once awaited.');
  }
  const core = createCore(content, host, seed);
  const { changes } = core;
  const holds = createClaims<number>(changes);
  const shown = createClaims<Highlight>(changes);
  const captures = createClaims<true>(changes);

  const { words: text, refresh: refreshWords } = createWords(core);
  const flags = createFlags(core);
  const board = createNoticeBoard(core);
  const unlocks = createUnlocks(core, board);
  const library = createLibrary(core, unlocks);
  const history = createBrowser(core, library);
  const journal = createJournal(core, unlocks);
  const narrator = createNarrator(core, text, unlocks, board);
  const director = createDirector(core, text, { flags, journal, board, unlocks, narrator });
  const tracker = createTracker(core, { words: text, board, unlocks, outcomes: director.outcomes });
  const coach = createCoach(core, text, board);
  const { time, tell: tellSpeed } = createTimekeeper(core, holds, () => director.playing()?.speed);
  const highlights = createHighlights(shown, () =>
    [...tracker.highlighting(), coach.step(), director.playing()].flatMap(
      (source) => source?.highlights ?? [],
    ),
  );

  // The rules run in this order, round after round, until none of them changes anything.
  let started = false;
  changes.follow(
    [
      // Live values come first, as hints and views are filled with them.
      refreshWords,
      // An objective's step may unlock something, and open an encounter.
      tracker.advance,
      unlocks.unlockDue,
      director.advance,
      coach.advance,
      // The speed follows from all of the above. The game is told nothing before it has its runtime.
      () => started && tellSpeed(),
    ],
    [director.refresh, coach.refresh],
  );

  function forget(): void {
    for (const owner of [holds, shown, board, history, director, coach]) owner.clear();
  }

  function resume(): void {
    coach.sendGrants();
    changes.settle();
  }

  const saves = createSaves(core, store, { forget, resume });
  started = true;
  let wantedLocale: Promise<Content> | undefined;

  return {
    ...saves,
    get content() {
      return core.content;
    },
    get locale() {
      return core.content.locale.code;
    },
    get version() {
      return changes.version;
    },
    get inputCaptured() {
      return captures.values.length > 0 || director.playing() !== undefined;
    },
    wiki: join(history.browser, library),
    encounters: director.encounters,
    journal,
    objectives: tracker.objectives,
    notices: board.notices,
    tutorial: coach.tutorial,
    time,
    flags,
    highlights,
    text,
    trigger: director.trigger,
    update() {
      tracker.poll();
      if (core.loading.phase !== 'loaded') return changes.settle();
      core.loading.enter('playing');
      resume();
    },
    subscribe: changes.subscribe,
    batch: changes.show,
    holds: core.conditions.holds,
    captureInput: () => captures.add(true),
    part: (name, initial) => createPart(core, name, initial),
    async setLocale(code) {
      const loading = content.inLocale(code);
      wantedLocale = loading;
      const translated = await loading;
      if (wantedLocale !== loading) return;
      changes.show(() => {
        core.content = translated;
      });
    },
    dispose() {
      if (saves.autosave?.unsaved) saves.autosave.flush();
      changes.show(() => {
        core.disposed = true;
        forget();
        captures.clear();
      });
      changes.close();
    },
  };
}
