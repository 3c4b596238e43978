import type { Choice, Consequence, ContentRef, Text } from '@waylore/runtime';
import type { Data } from '../../yaml/index.ts';
import { conditionAt } from '../conditions/conditions.ts';
import { compileCommand, compileText } from '../fields.ts';
import type { Scope } from '../scope.ts';
import { labelKeyOf } from '../strings/labels.ts';
import type { Way } from './branches.ts';
import { compileOutcomes } from './outcomes.ts';
import type { AuthoredChoice } from './schema.ts';

/** What the node that a choice stands in settles for it. */
export interface ChoiceSetting {
  readonly way: Way;
  readonly isTopic?: true;
  /** Whether a roll or a chance decides what comes of it. */
  readonly hasOdds: boolean;
  /** What its `journal/add` records by default. */
  readonly contentId: ContentRef;
  /** The heading that labels it, if it has no label of its own. */
  heading(): Text | undefined;
}

/** A node's `next`, or with no way its end. No save records it. */
export function builtInChoice(id: 'continue' | 'close', way: Way): Choice {
  return { id, label: { key: labelKeyOf(id) }, builtIn: true, outcomes: [], ...way };
}

function compileLabel(id: string, data: Data, scope: Scope, { heading }: ChoiceSetting): Text {
  const label = compileText(data, 'label', scope) ?? heading();
  if (label !== undefined) return label;
  const key = labelKeyOf(id);
  if (scope.strings.has(key)) return scope.strings.refer(key, idAt(data));
  const hint = `Give it a "label" or a "labelKey", or add the string "${key}".`;
  data.error('missing-text', `The choice "${id}" has no label.`, hint);
  return id;
}

/** Where the ID of a choice or a topic stands. It may be all that there is of it. */
export function idAt(data: Data): Data {
  return data.node.kind === 'scalar' ? data : data.at('id');
}

/** Only the words that the player may come to see. */
function compileConsequence(
  choice: AuthoredChoice,
  data: Data,
  scope: Scope,
  odds: true | undefined,
): Consequence | undefined {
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
    return { exact, exactWhen, hint, odds };
  }
  if (exactWhen) {
    data
      .at('exactWhen')
      .key.error('conflicting-keys', '"exactWhen" needs "consequenceVisibility: knowledgeBased".');
  }
  if (visibility !== 'exact') scope.strings.withhold(exact);
  if (visibility !== 'hinted') scope.strings.withhold(hint);
  if (visibility === 'exact' && (exact || odds)) return { exact, odds };
  return visibility === 'hinted' && hint ? { hint } : undefined;
}

export function compileChoice(
  choice: AuthoredChoice,
  data: Data,
  scope: Scope,
  setting: ChoiceSetting,
): Choice {
  const { id, previousIds, hideUnmet, once, command, next, close } = choice;
  if (close && next !== undefined) {
    data.at('close').error('conflicting-keys', 'A choice cannot both close and go to a "next" node.');
  } else if (close === false && setting.way.next === undefined) {
    data
      .at('close')
      .warn('ignored-key', 'A choice with no "next" ends the encounter, whatever "close" says.');
  }
  const outcomes = compileOutcomes(choice.outcomes, data.at('outcomes'), scope, setting.contentId);
  if (command)
    outcomes.push({ type: 'command', command: compileCommand(command, data.at('command'), scope) });
  const compiled = {
    id,
    previousIds,
    label: compileLabel(id, data, scope, setting),
    requires: conditionAt(choice, 'requires', data, scope),
    reason: compileText(data, 'reason', scope),
    hideUnmet,
    once,
    consequence: compileConsequence(choice, data, scope, setting.hasOdds || undefined),
    outcomes,
    topic: setting.isTopic,
    ...setting.way,
  };
  if (compiled.requires)
    scope.gated.push({ choice: compiled, owner: scope.encounter, data: data.at('requires') });
  return compiled;
}
