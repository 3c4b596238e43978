import type { Choice, Consequence, ContentRef, Text } from '@waylore/runtime';
import type { Data } from '../../yaml/index.ts';
import { conditionAt } from '../conditions/conditions.ts';
import { Ids } from '../ids.ts';
import { compileCommand, compileText } from '../parts.ts';
import type { Scope } from '../scope.ts';
import { labelKeyOf } from '../strings/labels.ts';
import { suggestOrList } from '../suggestions.ts';
import { compileOutcomes } from './outcomes.ts';
import type { AuthoredChoice } from './schema.ts';

/** The node that a choice stands in. */
export interface ChoiceSetting {
  readonly scope: Scope;
  readonly nodeIds: Ids;
  readonly contentId: ContentRef;
}

export function resolveNode(id: string, data: Data, nodeIds: Ids): string {
  const found = nodeIds.find(id);
  if (found === undefined)
    data.error('unknown-node', `This encounter has no node "${id}".`, suggestOrList(id, nodeIds));
  return found ?? id;
}

function compileLabel(id: string, data: Data, scope: Scope): Text {
  const label = compileText(data, 'label', scope);
  if (label !== undefined) return label;
  const key = labelKeyOf(id);
  if (scope.strings.has(key)) return scope.strings.refer(key, data);
  const hint = `Give it a "label" or a "labelKey", or add the string "${key}".`;
  data.error('missing-text', `The choice "${id}" has no label.`, hint);
  return id;
}

/** Only the words that the player may come to see. */
function compileConsequence(choice: AuthoredChoice, data: Data, scope: Scope): Consequence | undefined {
  const exact = compileText(data, 'consequenceText', scope, ['consequenceKey', 'consequenceTextKey']);
  const hint = compileText(data, 'hintText', scope, ['hintKey', 'hintTextKey']);
  const exactWhen = conditionAt(choice, 'exactWhen', data, scope);
  const implied = exactWhen ? 'knowledgeBased' : hint ? 'hinted' : 'exact';
  const visibility = choice.consequenceVisibility ?? implied;
  if (visibility === 'knowledgeBased') {
    if (!exactWhen) {
      const advice = 'Give "exactWhen" the condition under which the exact text shows.';
      data.at('consequenceVisibility').error('data-missing-key', '"exactWhen" is missing.', advice);
    }
    return { exact, exactWhen, hint };
  }
  if (exactWhen) {
    data
      .at('exactWhen')
      .key.error('conflicting-keys', '"exactWhen" needs "consequenceVisibility: knowledgeBased".');
  }
  if (visibility !== 'exact') scope.strings.withhold(exact);
  if (visibility !== 'hinted') scope.strings.withhold(hint);
  if (visibility === 'exact' && exact) return { exact };
  return visibility === 'hinted' && hint ? { hint } : undefined;
}

function compileChoice(
  choice: AuthoredChoice,
  data: Data,
  { scope, nodeIds, contentId }: ChoiceSetting,
): Choice {
  const { id, previousIds, hideUnmet, command, next, close } = choice;
  if (close && next !== undefined) {
    data.at('close').error('conflicting-keys', 'A choice cannot both close and go to a "next" node.');
  } else if (close === false && next === undefined) {
    data
      .at('close')
      .warn('ignored-key', 'A choice with no "next" ends the encounter, whatever "close" says.');
  }
  const outcomes = compileOutcomes(choice.outcomes, data.at('outcomes'), scope, contentId);
  if (command)
    outcomes.push({ type: 'command', command: compileCommand(command, data.at('command'), scope) });
  return {
    id,
    previousIds,
    label: compileLabel(id, data, scope),
    requires: conditionAt(choice, 'requires', data, scope),
    reason: compileText(data, 'reason', scope),
    hideUnmet,
    consequence: compileConsequence(choice, data, scope),
    outcomes,
    next: next === undefined ? undefined : resolveNode(next, data.at('next'), nodeIds),
  };
}

export function compileChoices(
  choices: readonly AuthoredChoice[] | undefined,
  list: Data,
  setting: ChoiceSetting,
): Choice[] {
  const ids = new Ids('choice');
  return (choices ?? []).map((choice, index) => {
    ids.declare(choice.id, list.at(index));
    return compileChoice(choice, list.at(index), setting);
  });
}
