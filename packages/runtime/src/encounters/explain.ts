import type { Condition } from '../conditions/format.ts';
import type { Core } from '../core/core.ts';
import { cooldownLeft, findObstacle } from './eligibility.ts';
import type { Entry, Verdict } from './entry.ts';
import type { TriggerPayload } from './listeners.ts';
import { entriesNamed, peekProgress } from './progress.ts';

/** Where an encounter stands: what came of its trigger's last call or, before one, what would stop it. */
export type Status = Verdict | 'payload' | 'active' | 'queued' | 'waiting' | 'otherMap' | 'unknown';

export interface Explanation {
  readonly id: string;
  readonly status: Status;
  /** The same in English, for a developer. */
  readonly message: string;
  /** How often it has ended. */
  readonly seen: number;
}

/** The payload of each trigger's last call. Plain JavaScript can pass anything as one. */
export type Calls = ReadonlyMap<string, TriggerPayload | undefined>;

function show(value: unknown): string {
  if (typeof value === 'string') return `"${value}"`;
  return value === undefined ? 'not given' : value && typeof value === 'object' ? 'an object' : String(value);
}

/** The smallest part of a condition that fails, with the value that it reads. */
function describeUnmet(core: Core, condition: Condition): string {
  const failing = 'all' in condition && condition.all.find((part) => !core.conditions.holds(part));
  if (failing) return describeUnmet(core, failing);
  const { fact, flag, objective } = core.scope;
  const text = JSON.stringify(condition);
  if ('fact' in condition) return `${text}; it is now ${String(fact(condition.fact, condition.param))}`;
  if ('objective' in condition) return `${text}; it is now ${objective(condition.objective)}`;
  return 'flag' in condition ? `${text}; it is now ${flag(condition.flag)}` : text;
}

function describe(
  core: Core,
  entry: Entry,
  status: Exclude<Status, 'otherMap' | 'unknown'>,
  payload: TriggerPayload | undefined,
): string {
  const { type, when, maxCount, minStrength, maxStrength, with: fields } = entry.encounter.trigger ?? {};
  const needs = (field: string, wanted: string): string =>
    payload && typeof payload !== 'object'
      ? `The payload was ${show(payload)}, and it needs an object whose ${field} is ${wanted}.`
      : `The trigger's ${field} was ${show(payload?.[field])}, and it needs ${wanted}.`;
  switch (status) {
    case 'active':
      return 'It is open now.';
    case 'queued':
      return `It waits in the queue, behind "${core.state.active?.id}".`;
    case 'fired':
      return 'It fired.';
    case 'dropped':
      return 'It was dropped, unseen, by cancel() or setMap().';
    case 'waiting':
      return type ? `It waits for the trigger "${type}".` : 'It has no trigger, and opens by ID.';
    case 'once':
      return 'It fires once, and has been seen.';
    case 'maxCount':
      return `It has reached its maxCount of ${maxCount}.`;
    case 'cooldown':
      return `It was in its cooldown, of which ${cooldownLeft(core, entry)} ticks are left.`;
    case 'condition':
      return when && !core.conditions.holds(when)
        ? `Its condition does not hold: ${describeUnmet(core, when)}.`
        : `Its condition holds now, and did not when it was last tried. It waits for the trigger "${type}".`;
    case 'exclusive':
      return `An exclusive encounter took the trigger "${type}".`;
    case 'weight':
      return `Another encounter was drawn for the trigger "${type}".`;
    case 'strength':
      return needs('strength', `${minStrength ?? 'any'} to ${maxStrength ?? 'any'}`);
    case 'payload': {
      const field = unmatchedField(entry, payload) ?? '';
      return needs(field, show(fields?.[field]));
    }
  }
}

function unmatchedField({ encounter }: Entry, payload: TriggerPayload | undefined): string | undefined {
  return Object.entries(encounter.trigger?.with ?? {}).find(([key, value]) => payload?.[key] !== value)?.[0];
}

export function explain(core: Core, id: string, calls: Calls): Explanation {
  const { state } = core;
  const entries = entriesNamed(core, id);
  const [entry] = entries;
  const seen = entries.reduce((sum, each) => sum + (peekProgress(state, each)?.seen ?? 0), 0);
  if (!entry) return { id, status: 'unknown', message: `There is no encounter "${id}".`, seen };
  if (entry !== core.catalog.on(state.map).find(id)) {
    const maps = entries.map(({ map }) => `"${map}"`).join(' and ');
    const here = state.map === undefined ? 'setMap() has named no map' : `the player is on "${state.map}"`;
    return { id, status: 'otherMap', message: `It belongs to the map ${maps}, and ${here}.`, seen };
  }
  const type = entry.encounter.trigger?.type ?? '';
  const payload = calls.get(type);
  const obstacle = findObstacle(core, entry);
  const missed = calls.has(type) && unmatchedField(entry, payload) ? 'payload' : undefined;
  const last = missed ?? entry.verdict ?? obstacle ?? (seen > 0 ? 'fired' : 'waiting');
  const isSpent = (last === 'fired' || missed) && (obstacle === 'once' || obstacle === 'maxCount');
  const place = [state.active, ...state.queue].findIndex((ticket) => ticket?.id === entry.encounter.id);
  const status = place < 0 ? (isSpent ? obstacle : last) : place === 0 ? 'active' : 'queued';
  return { id, status, message: describe(core, entry, status, payload), seen };
}
