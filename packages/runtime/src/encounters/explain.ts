import type { Condition } from '../conditions/format.ts';
import type { Core } from '../core/core.ts';
import type { Entry } from './catalog.ts';
import { cooldownLeft, findObstacle, type Verdict } from './eligibility.ts';
import { peekProgress } from './progress.ts';

/** Where an encounter stands: what came of its trigger's last call or, before one, what would stop it. */
export type Status = Verdict | 'active' | 'queued' | 'waiting' | 'otherMap' | 'unknown';

export interface Explanation {
  readonly id: string;
  readonly status: Status;
  /** The same in English, for a developer. */
  readonly message: string;
  /** How often it has ended. */
  readonly seen: number;
}

/** The smallest part of a condition that fails, with the value that it read. */
function describeUnmet(core: Core, condition: Condition): string {
  const failing = 'all' in condition && condition.all.find((part) => !core.conditions.holds(part));
  if (failing) return describeUnmet(core, failing);
  const text = JSON.stringify(condition);
  if ('fact' in condition)
    return `${text}; it is now ${String(core.game.fact(condition.fact, condition.param))}`;
  return 'flag' in condition ? `${text}; it is now ${core.state.flags.get(condition.flag)}` : text;
}

function describe(core: Core, entry: Entry, status: Exclude<Status, 'otherMap' | 'unknown'>): string {
  const { trigger } = entry.encounter;
  switch (status) {
    case 'active':
      return 'It is open now.';
    case 'queued':
      return `It waits in the queue, behind "${core.state.active?.id}".`;
    case 'fired':
      return 'It fired.';
    case 'dropped':
      return 'It was dropped, unseen, when the player left its map.';
    case 'waiting':
      return trigger ? `It waits for the trigger "${trigger.type}".` : 'It has no trigger, and opens by ID.';
    case 'once':
      return 'It fires once, and has been seen.';
    case 'maxCount':
      return `It has reached its maxCount of ${trigger?.maxCount}.`;
    case 'cooldown':
      return `It was in its cooldown, of which ${cooldownLeft(core, entry)} ticks are left.`;
    case 'condition':
      return `Its condition did not hold: ${trigger?.when && describeUnmet(core, trigger.when)}.`;
    case 'exclusive':
      return `An exclusive encounter took the trigger "${trigger?.type}".`;
    case 'strength': {
      const range = `${trigger?.minStrength ?? 'any'} to ${trigger?.maxStrength ?? 'any'}`;
      return `The trigger's strength was ${entry.strength ?? 'not given'}, and it needs ${range}.`;
    }
  }
}

export function explain(core: Core, id: string): Explanation {
  const { state, catalog } = core;
  const entry = catalog.on(state.map).find(id);
  if (!entry) {
    const maps = catalog.successors(id, undefined).map(({ map }) => `"${map}"`);
    return maps.length > 0
      ? { id, status: 'otherMap', message: `It belongs to another map: ${maps.join(', ')}.`, seen: 0 }
      : { id, status: 'unknown', message: `There is no encounter "${id}".`, seen: 0 };
  }
  const seen = peekProgress(state, entry)?.seen ?? 0;
  const place = [state.active, ...state.queue].findIndex((ticket) => ticket?.id === entry.encounter.id);
  const idle = entry.verdict ?? findObstacle(core, entry) ?? (seen > 0 ? 'fired' : 'waiting');
  const status = place < 0 ? idle : place === 0 ? 'active' : 'queued';
  const obstacle = status === 'fired' && findObstacle(core, entry);
  const spent = obstacle === 'once' || obstacle === 'maxCount' ? obstacle : status;
  return { id, status: spent, message: describe(core, entry, spent), seen };
}
