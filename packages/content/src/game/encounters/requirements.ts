import { isDeepStrictEqual } from 'node:util';
import type { Choice, Comparison, Condition, Outcome } from '@waylore/runtime';
import { append } from '../../maps.ts';
import { isNever } from '../conditions/conditions.ts';
import type { GatedChoice } from '../scope.ts';
import { allEncounters, type Behaviour } from '../structure.ts';

function partsOf(condition: Condition): Condition[] {
  return 'all' in condition ? condition.all.flatMap(partsOf) : [condition];
}

function subjectOf(condition: Condition): string | undefined {
  if ('fact' in condition)
    return `the fact "${condition.fact}"${condition.param ? ` of ${condition.param}` : ''}`;
  if ('flag' in condition) return `the flag "${condition.flag}"`;
  return 'objective' in condition ? `the objective "${condition.objective}"` : undefined;
}

function rangeOf({ is, min = -Infinity, max = Infinity }: Comparison): [least: number, most: number] {
  return typeof is === 'number' ? [Math.max(is, min), Math.min(is, max)] : [min, max];
}

function areApart(left: Comparison, right: Comparison): boolean {
  if (left.is !== undefined && right.is !== undefined && left.is !== right.is) return true;
  return rangeOf(left)[0] > rangeOf(right)[1];
}

/** By flag: each outcome that can raise it, with the choice that runs it if that can be made only once. */
type Raisers = ReadonlyMap<string, readonly { readonly outcome: Outcome; readonly once?: Choice }[]>;

function raisersIn(behaviour: Behaviour): Raisers {
  const raisers = new Map<string, { outcome: Outcome; once?: Choice }[]>();
  const add = (outcomes: readonly Outcome[] = [], once?: Choice): void => {
    for (const outcome of outcomes) if ('flag' in outcome) append(raisers, outcome.flag, { outcome, once });
  };
  for (const { steps } of behaviour.objectives) for (const step of steps) add(step.outcomes);
  for (const { outcomes, nodes } of allEncounters(behaviour)) {
    add(outcomes);
    for (const node of nodes) {
      add(node.outcomes);
      for (const choice of node.choices) add(choice.outcomes, choice.once ? choice : undefined);
    }
  }
  return raisers;
}

/** How high a counter can get before a choice is made. Any other flag is the game's to set. */
function ceilingOf(flag: string, before: Choice, raisers: Raisers): number {
  const all = raisers.get(flag) ?? [];
  if (!all.some(({ outcome }) => outcome.type === 'event/addFlag')) return Infinity;
  return all.reduce((sum, { outcome, once }) => {
    if (outcome.type === 'event/setFlag') return Infinity;
    if (outcome.type !== 'event/addFlag' || outcome.by <= 0 || before.outcomes.includes(outcome)) return sum;
    return once ? sum + outcome.by : Infinity;
  }, 0);
}

/** Why a condition can never hold for a choice, if that can be told. */
function obstacleOf(condition: Condition, gated: GatedChoice, raisers: Raisers): string | undefined {
  const parts = partsOf(condition);
  for (const part of parts) {
    const subject = subjectOf(part);
    if ('any' in part) {
      const obstacles = part.any.map((each) => obstacleOf(each, gated, raisers));
      if (obstacles.every(Boolean)) return obstacles[0] ?? 'its "requires" is "never"';
    } else if ('not' in part && parts.some((other) => isDeepStrictEqual(other, part.not))) {
      return 'it requires both a condition and its opposite';
    } else if ('chose' in part && gated.choice.topic && part.chose === `${gated.owner}/${gated.choice.id}`) {
      return 'it requires that it has been chosen';
    } else if (
      subject &&
      parts.some((other) => subjectOf(other) === subject && areApart(part as Comparison, other as Comparison))
    ) {
      return `it requires two values of ${subject} at once`;
    } else if ('flag' in part) {
      const [ceiling, [least]] = [ceilingOf(part.flag, gated.choice, raisers), rangeOf(part)];
      if (least > ceiling)
        return `the outcomes raise "${part.flag}" to ${ceiling} at most, and it requires ${least}`;
    }
  }
  return undefined;
}

/** Warns of each choice that can never be enabled. One with `never` and a `reason` is there to be read. */
export function checkRequirements(all: readonly GatedChoice[], behaviour: Behaviour): void {
  const raisers = raisersIn(behaviour);
  for (const gated of all) {
    const { id, requires, reason } = gated.choice;
    const obstacle = requires && !(reason && isNever(requires)) && obstacleOf(requires, gated, raisers);
    if (obstacle) gated.data.warn('impossible-choice', `"${id}" can never be chosen: ${obstacle}.`);
  }
}
