// The lab is a tool of the team's, so its words are English and in no string file.
import type { Branch, Command, Comparison, Condition, Outcome, Trigger } from '@waylore/runtime';
import { type Input, inputOf, type Leaf } from './inputs.ts';

export function describeValue(value: unknown): string {
  return value === undefined ? 'not set' : typeof value === 'string' ? value : JSON.stringify(value);
}

export function describeFields(fields: object): string {
  return Object.entries(fields)
    .map(([name, value]) => `${name}: ${describeValue(value)}`)
    .join(', ');
}

export function describeInput({ kind, name, param }: Input): string {
  if (kind === 'seen' || kind === 'chose') return `${kind} ${name}`;
  if (kind === 'roll') {
    const [, ...path] = name.split('/');
    return `${path.length > 1 ? path[0] : 'start'} → ${path.at(-1)}`;
  }
  return param === undefined ? name : `${name}(${param})`;
}

/** Empty for a test of truth. */
export function describeComparison({ is, min, max }: Comparison): string {
  if (is !== undefined) return `= ${is}`;
  if (min === undefined) return max === undefined ? '' : `≤ ${max}`;
  return max === undefined ? `≥ ${min}` : `${min} to ${max}`;
}

function describeLeaf(leaf: Leaf): string {
  return `${describeInput(inputOf(leaf))} ${describeComparison(leaf as Comparison)}`.trim();
}

export function describeCondition(condition: Condition, isNested = false): string {
  if ('not' in condition) return `not ${describeCondition(condition.not, true)}`;
  if (!('all' in condition || 'any' in condition)) return describeLeaf(condition);
  const [parts, word, empty] =
    'all' in condition ? [condition.all, ' and ', 'always'] : [condition.any, ' or ', 'never'];
  const text = parts.map((part) => describeCondition(part, isNested || parts.length > 1)).join(word) || empty;
  return isNested && parts.length > 1 ? `(${text})` : text;
}

/** Empty for a branch that draws nothing. */
export function describeChance({ chance, roll }: Branch): string {
  const die = roll && `d${roll.die}${roll.plus === undefined ? '' : ` + ${roll.plus}`} ≥ ${roll.min}`;
  return [chance !== undefined && `${Math.round(chance * 100)}%`, die].filter(Boolean).join(', ');
}

export function describeCommand({ type, ...fields }: Command): string {
  return `${type} ${describeFields(fields)}`.trim();
}

export function describeOutcome(outcome: Outcome): string {
  switch (outcome.type) {
    case 'command':
      return outcome.command.type;
    case 'event/setFlag':
      return `${outcome.flag} = ${outcome.value}`;
    case 'event/addFlag':
      return `${outcome.flag} ${outcome.by < 0 ? '−' : '+'} ${Math.abs(outcome.by)}`;
    case 'event/clearFlag':
      return `clear ${outcome.flag}`;
    case 'event/open':
      return `open ${outcome.id}`;
    case 'journal/add':
      return 'journal';
  }
}

/** All that a trigger asks for, but its type. */
export function describeRules(trigger: Trigger): string {
  const { when, once, maxCount, cooldownTicks, minStrength: min, maxStrength: max } = trigger;
  const strength = describeComparison({ min, max });
  return [
    describeFields(trigger.with ?? {}),
    strength && `strength ${strength}`,
    when && describeCondition(when),
    once && 'once',
    maxCount && `at most ${maxCount} times`,
    cooldownTicks && `every ${cooldownTicks} ticks`,
  ]
    .filter(Boolean)
    .join(', ');
}
