import type { ContentRef, Outcome } from '@waylore/runtime';
import { distance } from 'fastest-levenshtein';
import type { Data } from '../../yaml/index.ts';
import { compileCommand, compileContentId, compileFlag } from '../fields.ts';
import { resolveEncounter } from '../ids.ts';
import type { Scope } from '../scope.ts';
import { isDeclared } from '../vocabulary.ts';
import { type AuthoredOutcome, OWN_OUTCOME_TYPES, type OwnOutcome } from './schema.ts';

const TARGET_KEYS = ['id', 'eventId', 'encounterId'] as const;
const SLIP_DISTANCE = 2;

function isOwn(outcome: AuthoredOutcome): outcome is OwnOutcome {
  return typeof outcome === 'object' && OWN_OUTCOME_TYPES.includes(outcome.type);
}

/** YAML reads `+1` as the number 1, and its author as one more. */
function warnOfSum(value: Data): void {
  const typed = value.node.kind === 'scalar' ? String(value.node.bare ?? value.value) : '';
  const [, sign, amount = '1'] = /^(\+|-(?=[-=]))[-+=]? ?(\d[\d.]*)?$/.exec(typed) ?? [];
  if (sign === undefined || typed === '+') return;
  const hint = `Did you mean "event/addFlag", with "by: ${sign === '-' ? sign : ''}${amount}"?`;
  value.warn(
    'misspelt-outcome',
    `This sets the flag to ${JSON.stringify(value.value)}, and adds nothing.`,
    hint,
  );
}

function compileOwn(outcome: OwnOutcome, data: Data, scope: Scope, shown: ContentRef | undefined): Outcome {
  switch (outcome.type) {
    case 'journal/add': {
      const contentId = compileContentId(data, scope) ?? shown;
      if (contentId === undefined) data.error('missing-content', 'This journal entry has no "contentId".');
      if (outcome.sourceEventId) scope.encounters.use(outcome.sourceEventId, data.at('sourceEventId'));
      return { ...outcome, contentId: contentId ?? '' };
    }
    case 'event/setFlag':
      warnOfSum(data.at('value'));
      return {
        type: outcome.type,
        flag: compileFlag(outcome.flag, data, scope),
        value: outcome.value ?? true,
      };
    case 'event/addFlag':
      return { type: outcome.type, flag: compileFlag(outcome.flag, data, scope), by: outcome.by ?? 1 };
    case 'event/clearFlag':
      return { type: outcome.type, flag: compileFlag(outcome.flag, data, scope) };
    default: {
      const [key = 'id', second] = TARGET_KEYS.filter((each) => outcome[each] !== undefined);
      const id = outcome[key];
      if (second) data.at(second).key.error('conflicting-keys', `Give "${key}" or "${second}", not both.`);
      if (!id) data.error('data-missing-key', '"id" is missing.', 'It names the encounter to open.');
      return { type: 'event/open', id: id ? resolveEncounter(id, data.at(key), scope.encounters) : '' };
    }
  }
}

/** Any type is a command, so a slip in one of the runtime's own would otherwise pass unseen. */
function warnOfSlip(type: string, data: Data, scope: Scope): void {
  const meant = OWN_OUTCOME_TYPES.find((own) => distance(type, own) <= SLIP_DISTANCE);
  if (!meant || isDeclared(scope.project.vocabulary, 'commands', type)) return;
  data.warn('misspelt-outcome', `"${type}" is sent to the game as a command.`, `Did you mean "${meant}"?`);
}

/** `shown` is what a `journal/add` records when it names no content. */
export function compileOutcomes(
  outcomes: readonly AuthoredOutcome[] | undefined,
  list: Data,
  scope: Scope,
  shown: ContentRef | undefined,
): Outcome[] {
  return (outcomes ?? []).map((outcome, index) => {
    const data = list.at(index);
    if (isOwn(outcome)) return compileOwn(outcome, data, scope, shown);
    const command = compileCommand(outcome, data, scope);
    warnOfSlip(command.type, data.at('type'), scope);
    return { type: 'command', command };
  });
}
