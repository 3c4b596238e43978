import { createEvaluator } from '../conditions/evaluate.ts';
import type { ObjectiveStatus } from '../conditions/format.ts';
import type { Rule } from '../core/changes.ts';
import type { Core } from '../core/core.ts';
import { ensure } from '../core/ensure.ts';
import { unknownId } from '../core/error.ts';
import type { Outcomes } from '../encounters/outcomes.ts';
import { same } from '../json/json.ts';
import type { NoticeBoard } from '../notices/notices.ts';
import type { Standing } from '../saves/format.ts';
import type { Words } from '../text/words.ts';
import type { Unlocks } from '../unlocks/unlocks.ts';
import type { ContentId, ObjectiveId } from '../vocabulary.ts';
import type { Objective, ObjectiveStep } from './format.ts';

export interface ObjectiveState {
  readonly status: ObjectiveStatus;
  /** The ID of the step to do now. Only an active objective has one. */
  readonly step: string | undefined;
}

export interface ObjectiveStepView {
  readonly id: string;
  readonly text: string;
  /** Where the rest of its words are. */
  readonly contentId: ContentId | undefined;
  readonly done: boolean;
}

export interface ObjectiveView {
  readonly id: ObjectiveId;
  readonly status: Standing['status'];
  readonly title: string;
  readonly contentId: ContentId;
  /** Those that are done, and the one to do now. */
  readonly steps: readonly ObjectiveStepView[];
}

export interface Objectives {
  get(id: ObjectiveId): ObjectiveState;
  /** All but the hidden, the active first. The same array until one changes. */
  readonly list: readonly ObjectiveView[];
}

export interface Tracker {
  readonly objectives: Objectives;
  /** The present steps that ring something. */
  highlighting(): ObjectiveStep[];
  /** Has the next `advance` look at those whose facts have changed. */
  poll(): void;
  readonly advance: Rule;
}

interface Parts {
  readonly words: Words;
  readonly board: NoticeBoard;
  readonly unlocks: Unlocks;
  readonly outcomes: Outcomes;
}

/** Equal to no value that a game can give. */
const STALE = {};

/** An objective is looked at again only when something that it read has changed, so the rest cost nothing. */
export function createTracker(core: Core, { words, board, unlocks, outcomes }: Parts): Tracker {
  const { changes, scope, standings, touched } = core;
  const highlighted = standings.all.filter(({ steps }) => steps.some(({ highlights }) => highlights[0]));
  const readers = new Map<string, Set<Objective>>();
  const watched = new Map<string, { readonly read: () => unknown; value: unknown }>();
  let due = new Set<Objective>();
  let checked: { readonly state: unknown; readonly map: unknown } | undefined;
  /** What the look that is under way has read. */
  let names: string[] = [];
  let readsGame = false;
  let listed: { readonly version: number; readonly list: readonly ObjectiveView[] } | undefined;

  const noted = (name: string): string => {
    names.push(name);
    return name;
  };
  /** Reads what the game may change unannounced, and has `poll` watch it from now on. */
  function watch<Value>(name: string, read: () => Value): Value {
    const value = read();
    const known = ensure(watched, noted(name), () => ({ read, value }));
    // Earlier readers saw another value, or this may still be the last game's. The next poll wakes them all.
    if (known.value !== value || core.loading.phase !== 'playing') known.value = STALE;
    readsGame = true;
    return value;
  }
  const { holds } = createEvaluator({
    fact: (name, param) => watch(`?${name}?${JSON.stringify(param)}`, () => scope.fact(name, param)),
    latch: (name) => watch(`!${name}`, () => scope.latch(name)),
    flag: (name) => scope.flag(noted(name)),
    seen: (id) => scope.seen(noted(id)),
    chose: (id, choice) => scope.chose(noted(id), choice),
    objective: (id) => scope.objective(noted(id)),
  });

  const standingOf = ({ id }: Objective): Standing | undefined => standings.of(core.state, id);
  const stepOf = (objective: Objective): ObjectiveStep | undefined =>
    objective.steps.find(({ id }) => id === standingOf(objective)?.step);

  /** Where an objective stands now, and the steps that it has done to get there. */
  function judge(objective: Objective, was: Standing | undefined): [Standing | undefined, ObjectiveStep[]] {
    const { when, failWhen, steps } = objective;
    const done = [...(was?.done ?? [])];
    if (was ? was.status !== 'active' : !holds(when)) return [was, []];
    const [step, next] = steps.filter((each) => !done.includes(each.id) && holds(each.when));
    // What the last step did, such as taking the item that must not be lost, cannot fail it.
    const isPastLast = was && !was.step && !step;
    if (failWhen && !isPastLast && holds(failWhen)) return [{ status: 'failed', done }, []];
    if (!step) return [{ status: 'done', done }, []];
    if (!holds(step.until)) return [{ status: 'active', step: step.id, done }, []];
    return [{ status: 'active', step: next?.id, done: [...done, step.id] }, [step]];
  }

  function announce(objective: Objective, { status }: Standing): void {
    const { contentId } = objective;
    const step = stepOf(objective);
    unlocks.reveal(contentId);
    if (step?.contentId) unlocks.reveal(step.contentId);
    board.amend('objective', contentId);
    board.post({ kind: 'objective', contentId, status, text: step && words.format(step.text) });
  }

  /** Moves by one step at most, since its outcomes may change what the next one reads. */
  function look(objective: Objective): void {
    names = [];
    readsGame = false;
    const was = standingOf(objective);
    const [standing, finished] = judge(objective, was);
    for (const name of names) ensure(readers, name, () => new Set<Objective>()).add(objective);
    if (!standing || same(standing, was) || (readsGame && core.loading.phase !== 'playing')) return;
    changes.commit(() => {
      const paid = finished.flatMap((step) => step.outcomes).filter(outcomes.allows);
      core.state.objectives.set(objective.id, standing);
      touched.add(objective.id);
      due.add(objective);
      outcomes.apply(paid, { category: 'Objective' });
      announce(objective, standing);
      outcomes.send(paid);
    });
  }

  function wake(): void {
    if (touched.size === 0) return;
    for (const name of touched) {
      for (const objective of readers.get(name) ?? []) due.add(objective);
      readers.delete(name);
    }
    touched.clear();
  }

  function advance(): void {
    const { state } = core;
    if (core.loading.phase === 'reading' || standings.all.length === 0) return;
    // On another map, `seen` and `chose` may mean other encounters.
    if (checked?.state !== state || checked.map !== state.map) {
      due = new Set(standings.all);
      checked = { state, map: state.map };
    }
    wake();
    for (const objective of due) {
      due.delete(objective);
      look(objective);
      wake();
    }
  }

  function view(objective: Objective): ObjectiveView[] {
    const { id, contentId, steps } = objective;
    const standing = standingOf(objective);
    if (!standing) return [];
    const title = core.content.title(core.content.locate(contentId)?.id ?? '') ?? id;
    const shown = steps.flatMap((step) => {
      const done = standing.done.includes(step.id);
      if (!done && step.id !== standing.step) return [];
      return { id: step.id, text: words.format(step.text), contentId: step.contentId, done };
    });
    return [{ id, status: standing.status, title, contentId, steps: shown }];
  }

  return {
    objectives: {
      get(id) {
        if (!standings.find(id)) core.game.report(unknownId('objective', id));
        const standing = standings.of(core.state, id);
        return { status: standing?.status ?? 'hidden', step: standing?.step };
      },
      get list() {
        if (listed?.version === changes.version && !changes.busy) return listed.list;
        const rank = ({ status }: ObjectiveView): number => Number(status !== 'active');
        const list = standings.all.flatMap(view).sort((left, right) => rank(left) - rank(right));
        listed = {
          version: changes.busy ? -1 : changes.version,
          list: listed && same(list, listed.list) ? listed.list : list,
        };
        return listed.list;
      },
    },
    highlighting: () => highlighted.flatMap((objective) => stepOf(objective) ?? []),
    poll() {
      for (const [name, { read, value }] of watched) {
        if (read() === value) continue;
        watched.delete(name);
        touched.add(name);
      }
    },
    advance,
  };
}
