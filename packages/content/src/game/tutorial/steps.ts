import type { Hint, Step } from '@waylore/runtime';
import type { Data } from '../../yaml/index.ts';
import { anyOf, compileCondition, compileEach, conditionAt, isNever } from '../conditions/conditions.ts';
import { compileContentId, compileHighlights, compileText } from '../fields.ts';
import { Ids } from '../ids.ts';
import type { Scope } from '../scope.ts';
import type { AuthoredHint, AuthoredStep } from './schema.ts';

type Line = Pick<Step, 'id' | 'text' | 'contentId'>;

/** No save holds a step or a hint, so one without an ID can go by its number. */
function compileLine(
  line: AuthoredStep | AuthoredHint,
  index: number,
  data: Data,
  ids: Ids,
  scope: Scope,
): Line {
  const id = line.id ?? `#${index + 1}`;
  if (line.id) ids.declare(id, data);
  else ids.imply(id, data);
  const text = compileText(data, 'text', scope);
  if (text === undefined)
    data.error('missing-text', 'This has nothing to say.', 'Give it a "text" or a "textKey".');
  return { id, text: text ?? '', contentId: compileContentId(data, scope) };
}

/** All of a step but its words. An objective's steps have it too. */
export function compileGoal(step: AuthoredStep, data: Data, scope: Scope): Omit<Step, keyof Line> {
  return {
    when: conditionAt(step, 'when', data, scope),
    until: anyOf(compileEach(step.anyOf ?? [], data.at('anyOf'), scope)),
    highlights: compileHighlights(step.uiHighlights, data.at('uiHighlights'), scope),
  };
}

/** Only the last step of a stage may wait forever. A lobby has to be finished. */
export function compileSteps(
  steps: readonly AuthoredStep[],
  list: Data,
  owner: 'stage' | 'lobby',
  scope: Scope,
  stage: string,
): Step[] {
  const ids = new Ids('step', scope.recorder, { id: owner === 'lobby' ? `${stage}#lobby` : stage });
  return steps.map((step, index) => {
    const data = list.at(index);
    const goal = compileGoal(step, data, scope);
    if (isNever(goal.until) && step.when === undefined) {
      const hint = 'Give it an "anyOf" that can hold.';
      if (owner === 'lobby')
        data.error('endless-step', 'This step never ends, so the stage can never start.', hint);
      else if (index < steps.length - 1)
        data.warn('endless-step', 'This step never ends, so the next is never shown.', hint);
    }
    return { ...compileLine(step, index, data, ids, scope), ...goal };
  });
}

export function compileHints(
  hints: readonly AuthoredHint[],
  list: Data,
  scope: Scope,
  stage: string,
): Hint[] {
  const ids = new Ids('hint', scope.recorder, { id: stage });
  return hints.map((hint, index) => ({
    ...compileLine(hint, index, list.at(index), ids, scope),
    when: compileCondition(hint.when, list.at(index, 'when'), scope),
  }));
}
