import type { Encounter, Trigger } from '@waylore/runtime';
import type { Name } from '../../references/references.ts';
import type { Data } from '../../yaml/index.ts';
import { conditionAt } from '../conditions/conditions.ts';
import { compileContentId, compileHighlights } from '../fields.ts';
import type { Scope } from '../scope.ts';
import { useName } from '../vocabulary.ts';
import { compileNodes } from './nodes.ts';
import { compileOutcomes } from './outcomes.ts';
import type { AuthoredEncounter } from './schema.ts';

type Presentation = NonNullable<AuthoredEncounter['presentation']>;

const LEVEL_OF_SURFACE = { encounter: 'blocking', journal: 'notice', silent: 'silent' } as const;

/** Either key implies the other. A silent encounter may also name the journal, where it leaves its entry. */
function levelOf({ level, surface }: Presentation, data: Data): Encounter['level'] {
  const implied = surface && LEVEL_OF_SURFACE[surface];
  if (level && implied && level !== implied && !(level === 'silent' && surface === 'journal')) {
    const message = `"surface: ${surface}" goes with "level: ${implied}", not "level: ${level}".`;
    data.at('surface').error('conflicting-keys', message, 'Give only one of the two.');
  }
  return level ?? implied ?? 'blocking';
}

/** The speed to hold while the encounter is open, or undefined to keep the game's. */
function speedOf({ time = {} }: Presentation, level: Encounter['level'], data: Data): number | undefined {
  const { mode: given, speed } = typeof time === 'string' ? { mode: time, speed: undefined } : time;
  const usual = level === 'blocking' ? 'pause' : 'keep';
  const mode = given ?? (speed === undefined ? usual : 'setSpeed');
  if (mode === 'setSpeed' && speed === undefined) {
    data
      .at('time')
      .key.error('data-missing-key', '"speed" is missing.', 'Write time: { mode: setSpeed, speed: 0.5 }');
  } else if (mode !== 'setSpeed' && speed !== undefined) {
    data.at('time', 'speed').key.warn('ignored-key', '"speed" has no effect without "mode: setSpeed".');
  }
  if (mode === 'keep') return undefined;
  if (level === 'blocking') return mode === 'pause' ? 0 : speed;
  data
    .at('time')
    .key.warn('ignored-key', `"time" has no effect on a ${level} encounter, which ends at once.`);
  return undefined;
}

const DIALOG_KEYS = ['choices', 'nodes', 'startNode'] as const;

function compileTrigger(
  authored: NonNullable<AuthoredEncounter['trigger']>,
  data: Data,
  scope: Scope,
): Trigger {
  const trigger = typeof authored === 'string' ? { type: authored } : authored;
  const { type, minStrength = -Infinity, maxStrength = Infinity } = trigger;
  useName(scope, 'triggers', type, typeof authored === 'string' ? data : data.at('type'));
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

export function compileEncounter(
  encounter: AuthoredEncounter,
  data: Data,
  scope: Scope,
  name: Name,
): Encounter {
  const { id, previousIds, priority = 0, trigger, presentation = {}, journal } = encounter;
  const level = levelOf(presentation, data.at('presentation'));
  const ownContentId = compileContentId(data, scope);
  if (level !== 'blocking') checkUnblocking(encounter, level, data);
  const nodes = level === 'blocking' ? compileNodes(encounter, data, scope, name, ownContentId) : [];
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
