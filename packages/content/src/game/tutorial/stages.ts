import type { Goal, Grant, Hint, Stage, Step, Text } from '@waylore/runtime';
import { reasonOf } from '../../diagnostics/errors.ts';
import { type Data, isRecord, validate } from '../../yaml/index.ts';
import { anyOf, compileCondition, compileEach, conditionAt, isNever } from '../conditions/conditions.ts';
import { compileCommand, compileContentId, compileHighlights, compileText } from '../fields.ts';
import { Ids } from '../ids.ts';
import { type Scope, unlessFaulty } from '../scope.ts';
import {
  type AuthoredGoal,
  type AuthoredHint,
  type AuthoredStage,
  type AuthoredStep,
  stageSchema,
} from './schema.ts';

/** Whether a value comes out of the bundle as it went in. */
function isJson(value: unknown): boolean {
  if (Array.isArray(value) || isRecord(value)) return Object.values(value).every(isJson);
  if (typeof value === 'number') return Number.isFinite(value);
  return value === null || ['string', 'boolean', 'undefined'].includes(typeof value);
}

function compileLayout(stage: AuthoredStage, data: Data, { project }: Scope): unknown {
  if (!project.layout) return stage.layout;
  try {
    if (stage.layout !== undefined) return validate(project.layout, data.at('layout'))?.value;
    const absent = project.layout.safeParse(undefined);
    if (!absent.success)
      data.error('data-missing-key', '"layout" is missing.', "The config's layout schema needs one.");
    return absent.data;
  } catch (error) {
    data
      .at('layout')
      .key.error('data-invalid', `The config's layout schema failed on this layout: ${reasonOf(error)}`);
    return undefined;
  }
}

function compileGrants({ grants = [] }: AuthoredStage, list: Data, ids: Ids, scope: Scope): Grant[] {
  return grants.map(({ id, command }, index) => {
    ids.declare(id, list.at(index));
    return { id, command: compileCommand(command, list.at(index, 'command'), scope) };
  });
}

function compileStage(stage: AuthoredStage, data: Data, grantIds: Ids, scope: Scope): Stage {
  const { id, previousIds, lobby, steps = [], hints = [], systems = {} } = stage;
  const layout = compileLayout(stage, data, scope);
  if (!isJson(layout)) {
    const hint =
      'Keep to text, finite numbers, booleans, lists and mappings, also in what the schema returns.';
    data.at('layout').key.error('data-invalid', 'This layout cannot be written as JSON.', hint);
  }
  return {
    id,
    previousIds,
    title: compileText(data, 'title', scope) ?? id,
    lobby: lobby && { steps: compileSteps(lobby.steps, data.at('lobby', 'steps'), 'lobby', scope, id) },
    steps: compileSteps(steps, data.at('steps'), 'stage', scope, id),
    hints: compileHints(hints, data.at('hints'), scope, id),
    systems,
    canExtract: conditionAt(stage, 'canExtract', data, scope),
    grants: compileGrants(stage, data.at('grants'), grantIds, scope),
    layout,
  };
}

/** The stages, in the order in which they are played. */
export function compileStages(definitions: readonly Data[], scope: Scope): Stage[] {
  const [stageIds, grantIds] = [new Ids('stage', scope.recorder), new Ids('grant', scope.recorder)];
  return definitions.flatMap(
    (definition) =>
      unlessFaulty(definition, () => {
        const valid = validate(stageSchema, definition);
        if (!valid) return undefined;
        stageIds.declare(valid.value.id, valid.data);
        return compileStage(valid.value, valid.data, grantIds, scope);
      }) ?? [],
  );
}

type Line = Pick<Step, 'id' | 'text' | 'contentId'>;

function compileWords(data: Data, scope: Scope): Text {
  const text = compileText(data, 'text', scope);
  if (text === undefined)
    data.error('missing-text', 'This has nothing to say.', 'Give it a "text" or a "textKey".');
  return text ?? '';
}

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
  return { id, text: compileWords(data, scope), contentId: compileContentId(data, scope) };
}

/** All of a step but its words. An objective's steps have it too. */
export function compileGoal(step: AuthoredGoal, data: Data, scope: Scope): Omit<Goal, keyof Line> {
  return {
    when: conditionAt(step, 'when', data, scope),
    until: anyOf(compileEach(step.anyOf ?? [], data.at('anyOf'), scope)),
    highlights: compileHighlights(step.uiHighlights, data.at('uiHighlights'), scope),
  };
}

/** Only the last step of a stage may wait forever. A lobby has to be finished. */
function compileSteps(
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
    const instead = step.instead?.map(({ when }, position) => ({
      when: compileCondition(when, data.at('instead', position, 'when'), scope),
      text: compileWords(data.at('instead', position), scope),
    }));
    return { ...compileLine(step, index, data, ids, scope), ...goal, instead, mustHold: step.mustHold };
  });
}

function compileHints(hints: readonly AuthoredHint[], list: Data, scope: Scope, stage: string): Hint[] {
  const ids = new Ids('hint', scope.recorder, { id: stage });
  return hints.map((hint, index) => ({
    ...compileLine(hint, index, list.at(index), ids, scope),
    when: compileCondition(hint.when, list.at(index, 'when'), scope),
  }));
}
