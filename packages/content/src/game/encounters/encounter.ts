import type { Encounter, Trigger } from '@waylore/runtime';
import type { Data } from '../../yaml/index.ts';
import { conditionAt } from '../conditions/conditions.ts';
import { compileContentId, compileHighlights } from '../parts.ts';
import type { Scope } from '../scope.ts';
import { checkName } from '../vocabulary.ts';
import { compileNodes } from './nodes.ts';
import { compileOutcomes } from './outcomes.ts';
import { levelOf, speedOf } from './presentation.ts';
import type { AuthoredEncounter } from './schema.ts';

const DIALOG_KEYS = ['choices', 'nodes', 'startNode'] as const;

function compileTrigger(
  authored: NonNullable<AuthoredEncounter['trigger']>,
  data: Data,
  scope: Scope,
): Trigger {
  const trigger = typeof authored === 'string' ? { type: authored } : authored;
  const { type, minStrength = -Infinity, maxStrength = Infinity } = trigger;
  checkName(
    scope.project.vocabulary,
    'triggers',
    type,
    typeof authored === 'string' ? data : data.at('type'),
  );
  if (minStrength > maxStrength) {
    const message = `This never fires: "minStrength" (${minStrength}) is above "maxStrength" (${maxStrength}).`;
    data.at('minStrength').error('conflicting-keys', message);
  }
  return { ...trigger, when: conditionAt(trigger, 'when', data, scope) };
}

function writesEntry({ journal, presentation }: AuthoredEncounter, level: Encounter['level']): boolean {
  if (level === 'notice') return true;
  const isImplied = level === 'silent' && (journal !== undefined || presentation?.surface === 'journal');
  return journal?.addOnClose ?? isImplied;
}

/** A notice or a silent encounter shows no panel, so it has no choices, and needs content only for its entry. */
function checkUnblocking(encounter: AuthoredEncounter, level: Encounter['level'], data: Data): void {
  for (const key of DIALOG_KEYS.filter((each) => encounter[each] !== undefined)) {
    if (key === 'choices' && encounter.choices?.length === 0) continue;
    const hint = 'Make it blocking, or use "outcomes" for what it does.';
    data.at(key).key.error('conflicting-keys', `A ${level} encounter cannot have "${key}".`, hint);
  }
  if (encounter.contentId === undefined && writesEntry(encounter, level)) {
    const hint = 'Name the article that its journal entry opens.';
    data.error('missing-content', `The encounter "${encounter.id}" has no "contentId".`, hint);
  }
}

export function compileEncounter(encounter: AuthoredEncounter, data: Data, scope: Scope): Encounter {
  const { id, previousIds, priority = 0, trigger, presentation = {}, journal } = encounter;
  const level = levelOf(presentation, data.at('presentation'));
  const ownContentId = compileContentId(data, scope);
  if (level !== 'blocking') checkUnblocking(encounter, level, data);
  const nodes = level === 'blocking' ? compileNodes(encounter, data, scope, ownContentId) : [];
  const contentId = ownContentId ?? nodes[0]?.contentId;
  return {
    id,
    previousIds,
    priority,
    trigger: trigger === undefined ? undefined : compileTrigger(trigger, data.at('trigger'), scope),
    level,
    mode: presentation.mode ?? (nodes.some(({ choices }) => choices.length > 0) ? 'dialog' : 'article'),
    speed: speedOf(presentation, level, data.at('presentation')),
    highlights: compileHighlights(presentation.uiHighlights, data.at('presentation', 'uiHighlights'), scope),
    dismissible: presentation.dismissible ?? true,
    contentId,
    addOnClose: writesEntry(encounter, level),
    journal: { category: journal?.category, tags: journal?.tags },
    outcomes: compileOutcomes(encounter.outcomes, data.at('outcomes'), scope, contentId),
    nodes,
  };
}
