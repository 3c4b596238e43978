import type { Choice, Consequence, ContentRef, EncounterNode, Text } from '@waylore/runtime';
import { suggestOrList } from '../../diagnostics/suggest.ts';
import type { Name } from '../../references/references.ts';
import type { Data } from '../../yaml/index.ts';
import { conditionAt } from '../conditions/conditions.ts';
import { compileCommand, compileContentId, compileText } from '../fields.ts';
import { Ids } from '../ids.ts';
import type { Scope } from '../scope.ts';
import { labelKeyOf } from '../strings/labels.ts';
import { compileOutcomes } from './outcomes.ts';
import { checkPaths } from './paths.ts';
import type { AuthoredChoice, AuthoredEncounter } from './schema.ts';

/** The node that a choice stands in. */
interface ChoiceSetting {
  readonly node: Name;
  readonly scope: Scope;
  readonly nodeIds: Ids;
  readonly contentId: ContentRef;
}

function resolveNode(id: string, data: Data, nodeIds: Ids): string {
  const found = nodeIds.use(id, data);
  if (found === undefined)
    data.error('unknown-node', `This encounter has no node "${id}".`, suggestOrList(id, nodeIds));
  return found ?? id;
}

function compileLabel(id: string, data: Data, scope: Scope): Text {
  const label = compileText(data, 'label', scope);
  if (label !== undefined) return label;
  const key = labelKeyOf(id);
  if (scope.strings.has(key)) return scope.strings.refer(key, data.at('id'));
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

function compileChoices(
  choices: readonly AuthoredChoice[] | undefined,
  list: Data,
  setting: ChoiceSetting,
): Choice[] {
  const ids = new Ids('choice', setting.scope.recorder, setting.node);
  return (choices ?? []).map((choice, index) => {
    ids.declare(choice.id, list.at(index));
    return compileChoice(choice, list.at(index), setting);
  });
}

/** The ID of the one node of an encounter that has no `nodes`. */
const ONLY_NODE = 'start';

/** The nodes of a blocking encounter, with the start first. `contentId` serves a node that has none. */
export function compileNodes(
  encounter: AuthoredEncounter,
  data: Data,
  scope: Scope,
  owner: Name,
  contentId: ContentRef | undefined,
): EncounterNode[] {
  const { nodes: authored, startNode, choices, presentation } = encounter;
  if (authored && choices) {
    data.at('choices').key.error('conflicting-keys', 'With "nodes", choices belong inside a node.');
  }
  const places = new Map(authored ? data.at('nodes').entries : [[ONLY_NODE, data]]);
  if (places.size === 0) data.at('nodes').error('data-invalid', '"nodes" must not be empty.');
  const nodeIds = new Ids('node', scope.recorder, owner);
  if (authored) for (const [id, place] of places) nodeIds.declare(id, place, place.key);
  else nodeIds.imply(ONLY_NODE, data);

  const nodes = Array.from(places, ([id, place]): EncounterNode => {
    const node = authored ? authored[id] : { choices, previousIds: undefined };
    const shown = (authored && compileContentId(place, scope)) ?? contentId ?? '';
    if (!shown) {
      const subject = authored ? `The node "${id}"` : `The encounter "${encounter.id}"`;
      place.key.error('missing-content', `${subject} has no "contentId".`, 'Name the article that it shows.');
    }
    const setting = { node: nodeIds.nameOf(id), scope, nodeIds, contentId: shown };
    return {
      id,
      previousIds: node?.previousIds,
      contentId: shown,
      choices: compileChoices(node?.choices, place.at('choices'), setting),
    };
  });

  const start =
    startNode === undefined ? nodes[0]?.id : resolveNode(startNode, data.at('startNode'), nodeIds);
  const ordered = [...nodes.filter(({ id }) => id === start), ...nodes.filter(({ id }) => id !== start)];
  const targets = [start, ...nodes.flatMap((node) => node.choices.map(({ next }) => next))];
  // A mistyped target cuts off what lies behind it, and one error is enough for that.
  if (targets.every((id) => id === undefined || places.has(id))) {
    checkPaths(ordered, presentation?.dismissible ?? true, (id) => (places.get(id) ?? data).key);
  }
  return ordered;
}
