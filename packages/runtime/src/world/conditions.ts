import { createEvaluator } from '../conditions/evaluate.ts';
import type { Condition, Scalar } from '../conditions/format.ts';
import type { Ending, Requirement, World } from './format.ts';
import { entryOf, isHeld, type Situation, type WorldState } from './situation.ts';

function requirementCondition({ item, flag }: Requirement): Condition {
  const all: Condition[] = [];
  if (item !== undefined) all.push({ fact: 'held', param: item });
  if (flag !== undefined) all.push({ flag });
  return { all };
}

/** `false` also takes a flag that was never set. */
function flagCondition([flag, value]: [string, Scalar]): Condition {
  if (typeof value !== 'boolean') return { flag, is: value };
  return value ? { flag } : { not: { flag } };
}

function endingCondition({ whenFlags }: Ending): Condition {
  const all = Object.entries(whenFlags).map(flagCondition);
  return all.length > 0 ? { all } : { any: [] };
}

function holdsIn(situation: Situation, condition: Condition): boolean {
  return createEvaluator({
    fact: (_held, item) => isHeld(situation, String(item)),
    flag: situation.flag,
    seen: () => false,
    latch: () => false,
  }).holds(condition);
}

export function meets(situation: Situation, requirement: Requirement | undefined): boolean {
  return !requirement || holdsIn(situation, requirementCondition(requirement));
}

export function endingsByPriority(world: World): Ending[] {
  const ids = new Set([...world.endingPriority, ...Object.keys(world.endings)]);
  return [...ids].flatMap((id) => entryOf(world.endings, id) ?? []);
}

/** The endings whose conditions hold, the winner first. */
export function endingsThatHold(situation: Situation): Ending[] {
  return endingsByPriority(situation.world).filter((ending) => holdsIn(situation, endingCondition(ending)));
}

export function endingOf({ world, state }: Situation): Ending | undefined {
  return entryOf(world.endings, state.ending);
}

/** The state, ended if the flags now call for that. */
export function settle(situation: Situation): WorldState {
  const [ending] = endingOf(situation) ? [] : endingsThatHold(situation);
  return ending ? { ...situation.state, ending: ending.id } : situation.state;
}
