import type { ContentRef, Encounter, EncounterNode, Trigger } from '@waylore/runtime';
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
  if (typeof journal === 'boolean') return journal;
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
  if (encounter.contentId === undefined && (level === 'notice' || writesEntry(encounter, level))) {
    const hint = 'Name the article that its journal entry opens.';
    data.error('missing-content', `The encounter "${encounter.id}" has no "contentId".`, hint);
  }
}

/** The sections that `pick` draws from: all of the script's, or those inside the section that is named. */
function poolOf(contentId: ContentRef | undefined, data: Data, { articles }: Scope): string[] {
  const script = articles.scriptOf(contentId);
  const sections = script ? articles.sectionsOf(script, contentId?.split('#')[1]) : [];
  if (!script || sections.length === 0) {
    const hint = 'Name a script as its "contentId", or a section of one that holds others.';
    data.at('pick').key.error('missing-content', '"pick" has no sections to pick from.', hint);
  }
  if (data.at('startNode').value !== undefined) {
    data.at('startNode').key.error('conflicting-keys', 'Give "pick" or "startNode", not both.');
  }
  if (script) for (const section of sections) articles.implied(script, section, data.at('pick'));
  return sections;
}

/** A whole script is never shown, so it stands for the section that the encounter starts with. */
function subjectOf(
  contentId: ContentRef | undefined,
  data: Data,
  scope: Scope,
  start?: EncounterNode,
): ContentRef | undefined {
  const script = scope.articles.scriptOf(contentId);
  if (contentId !== undefined && contentId !== script?.id) return contentId;
  const [first] = script && !start ? scope.articles.sectionsOf(script) : [];
  return script && first
    ? scope.articles.implied(script, first, data.at('contentId'))
    : (start?.contentId ?? contentId);
}

export function compileEncounter(
  encounter: AuthoredEncounter,
  data: Data,
  outer: Scope,
  owner: Name,
): Encounter {
  const { id, previousIds, priority = 0, trigger } = encounter;
  const scope = { ...outer, encounter: id };
  const presentation = { level: encounter.level, ...encounter.presentation };
  if (encounter.level && presentation.level !== encounter.level) {
    data.at('level').key.error('conflicting-keys', 'Give "level" here or under "presentation", not both.');
  }
  const level = levelOf(presentation, data.at('presentation'));
  const ownContentId = compileContentId(data, scope);
  const pool = encounter.pick && poolOf(ownContentId, data, scope);
  if (level !== 'blocking') checkUnblocking(encounter, level, data);
  const { nodes, branches, pick } =
    level === 'blocking'
      ? compileNodes(encounter, data, scope, { owner, contentId: ownContentId, pool })
      : { nodes: [], branches: undefined, pick: pool };
  const contentId = pick
    ? scope.articles.named(ownContentId)?.id
    : subjectOf(ownContentId, data, scope, nodes[0]);
  const isDialog = nodes.some((node) => node.choices.length > 0 || scope.articles.scriptOf(node.contentId));
  const { category, tags } = typeof encounter.journal === 'object' ? encounter.journal : {};
  return {
    id,
    previousIds,
    priority,
    trigger: trigger === undefined ? undefined : compileTrigger(trigger, data.at('trigger'), scope),
    level,
    mode: presentation.mode ?? (isDialog ? 'dialog' : 'article'),
    speed: speedOf(presentation, level, data.at('presentation')),
    highlights: compileHighlights(presentation.uiHighlights, data.at('presentation', 'uiHighlights'), scope),
    dismissible: presentation.dismissible ?? true,
    contentId,
    addOnClose: writesEntry(encounter, level),
    journal: { category, tags },
    outcomes: compileOutcomes(encounter.outcomes, data.at('outcomes'), scope, pick ? undefined : contentId),
    branches,
    pick,
    nodes,
  };
}
