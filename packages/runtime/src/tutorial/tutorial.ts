import type { Scalar } from '../conditions/format.ts';
import type { Rule } from '../core/changes.ts';
import { type Core, whenFree } from '../core/core.ts';
import { derive } from '../core/derive.ts';
import { unknownId } from '../core/error.ts';
import { idsOf } from '../core/ids.ts';
import { copy } from '../json/json.ts';
import type { NoticeBoard } from '../notices/notices.ts';
import type { TutorialSave } from '../saves/format.ts';
import type { Words } from '../text/words.ts';
import type { ContentId, StageId } from '../vocabulary.ts';
import { nextStage, recordCleared } from './curriculum.ts';
import type { Hint, Stage, Step } from './format.ts';
import { createCourier } from './grants.ts';

export interface StageView {
  readonly id: StageId;
  /** Counts from 1. */
  readonly number: number;
  readonly title: string;
  readonly cleared: boolean;
  readonly systems: Readonly<Record<string, Scalar>>;
  /** A fresh copy at each read, which the game may change. */
  readonly layout: unknown;
}

export interface StepView {
  readonly id: string;
  readonly text: string;
  readonly contentId: ContentId | undefined;
}

export interface Tutorial {
  readonly stages: readonly StageView[];
  /** The stage in play, else the one to play next. Undefined once the tutorial is done. */
  readonly stage: StageView | undefined;
  readonly phase: 'idle' | 'lobby' | 'stage';
  readonly step: StepView | undefined;
  /** The words of `step`. */
  readonly coach: string | undefined;
  /** Whether the player may leave. It is true outside a stage, so one check serves the whole game. */
  readonly canExtract: boolean;
  /** False while the next stage's lobby is unfinished, or a step of it that must hold does not. */
  readonly canStart: boolean;
  readonly done: boolean;
  readonly lobbyDone: boolean;
  readonly firstRaidShown: boolean;
  /** Starts a stage afresh. With no ID, it is `stage`, or its lobby while `canStart` is false. */
  startStage(id?: StageId): void;
  /** Records that the player did something. Latches reset with the stage. */
  latch(name: string): void;
  /** Ends the stage in play as cleared, sends its grants the first time, and moves on. */
  completeStage(): void;
  /** Ends the stage or lobby in play, uncleared. */
  leaveStage(): void;
  /** Marks the tutorial done without its grants, as for a player from before it existed. */
  skip(): void;
  markFirstRaidShown(): void;
}

/** A stage or its lobby, in play. No save holds it: after a load, the game starts the stage again. */
interface Run {
  readonly stage: Stage;
  readonly phase: 'lobby' | 'stage';
  /** Those that remain, and those that are done but must hold. */
  readonly steps: Set<Step>;
  step?: Step;
  readonly hints: Set<Hint>;
}

export interface Coach {
  readonly tutorial: Tutorial;
  /** The definition of the present step. */
  step(): Step | undefined;
  sendGrants(): void;
  /** Passes the steps that are done, and posts the hints that are due. */
  readonly advance: Rule;
  readonly refresh: Rule;
  clear(): void;
}

export function createCoach(core: Core, words: Words, board: NoticeBoard): Coach {
  const { changes, conditions } = core;
  const { stages } = core.content.index;
  const sendGrants = createCourier(core);
  let run: Run | undefined;

  const saved = (): TutorialSave => core.state.tutorial;
  const due = (): Stage | undefined => nextStage(stages, saved());
  const isBehind = (step: Step): boolean => !conditions.holds(step.when) || conditions.holds(step.until);
  const lobbySteps = (): Step[] =>
    due()?.lobby?.steps.filter((step) => step.mustHold || !saved().lobbyDone) ?? [];
  const canStart = (): boolean => lobbySteps().every((step) => saved().lobbyDone && isBehind(step));

  function setRun(next?: Run): void {
    changes.show(() => {
      run = next;
      core.latches.clear();
      for (const { id, kind } of board.notices.current) if (kind === 'hint') board.notices.dismiss(id);
    });
  }

  function record(fields: Partial<TutorialSave>): void {
    changes.commit(() => Object.assign(saved(), fields));
  }

  function start(id: string | undefined): void {
    const stage = id === undefined ? (run?.stage ?? due()) : stages.find((each) => idsOf(each).includes(id));
    if (id !== undefined && !stage) core.game.report(unknownId('stage', id));
    if (!stage) return;
    sendGrants();
    const inLobby = id === undefined && run?.phase !== 'stage' && !canStart();
    if (inLobby) setRun({ stage, phase: 'lobby', steps: new Set(lobbySteps()), hints: new Set() });
    else setRun({ stage, phase: 'stage', steps: new Set(stage.steps), hints: new Set(stage.hints) });
  }

  function complete(): void {
    if (run?.phase !== 'stage') return;
    const { stage } = run;
    changes.commit(() => {
      recordCleared(stages, saved(), stage);
      setRun();
      sendGrants();
    });
  }

  function advance(): void {
    const playing = run;
    if (!playing) return;
    const { steps, hints, phase } = playing;
    let present: Step | undefined;
    for (const step of steps) {
      if (!isBehind(step)) {
        present = step;
        break;
      }
      if (!step.mustHold) steps.delete(step);
    }
    if (present !== playing.step) changes.show(() => Object.assign(playing, { step: present }));
    if (phase === 'lobby' && !present && !saved().lobbyDone) record({ lobbyDone: true });
    for (const hint of hints) {
      if (!conditions.holds(hint.when)) continue;
      hints.delete(hint);
      board.post({ kind: 'hint', text: words.format(hint.text), contentId: hint.contentId });
    }
  }

  function viewStage(stage: Stage): StageView {
    const { id, title, systems, layout } = stage;
    const cleared = saved().cleared.includes(id);
    return {
      id,
      number: stages.indexOf(stage) + 1,
      title: words.format(title),
      cleared,
      systems,
      get layout() {
        return layout && copy(layout);
      },
    };
  }

  const canExtract = derive(changes, () => run?.phase !== 'stage' || conditions.holds(run.stage.canExtract));
  const step = derive(changes, (): StepView | undefined => {
    const present = run?.step;
    if (!present) return undefined;
    const { text } = present.instead?.find(({ when }) => conditions.holds(when)) ?? present;
    return { id: present.id, text: words.format(text), contentId: present.contentId };
  });

  return {
    tutorial: {
      get stages() {
        return stages.map(viewStage);
      },
      get stage() {
        const stage = run?.stage ?? due();
        return stage && viewStage(stage);
      },
      get phase() {
        return run?.phase ?? 'idle';
      },
      get step() {
        return step.get();
      },
      get coach() {
        return step.get()?.text;
      },
      get canExtract() {
        return canExtract.get();
      },
      get canStart() {
        return canStart();
      },
      get done() {
        return saved().done || (stages.length > 0 && !due());
      },
      get lobbyDone() {
        return saved().lobbyDone;
      },
      get firstRaidShown() {
        return saved().firstRaidShown;
      },
      startStage: (id) => whenFree(core, () => start(id)),
      latch: (name) =>
        whenFree(core, () => core.latches.has(name) || changes.show(() => core.latches.add(name))),
      completeStage: () => whenFree(core, complete),
      leaveStage: () => whenFree(core, setRun),
      skip: () =>
        whenFree(core, () => {
          setRun();
          record({ done: true, lobbyDone: true, firstRaidShown: true });
        }),
      markFirstRaidShown: () => whenFree(core, () => record({ firstRaidShown: true })),
    },
    step: () => run?.step,
    sendGrants,
    advance,
    refresh() {
      canExtract.refresh();
      step.refresh();
    },
    clear: setRun,
  };
}
