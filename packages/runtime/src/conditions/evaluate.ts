import type { Comparison, Condition, ObjectiveStatus, Scalar } from './format.ts';

/** What conditions can read. */
export interface Scope {
  fact(name: string, param: Scalar | undefined): unknown;
  flag(name: string): unknown;
  seen(id: string): boolean;
  latch(name: string): boolean;
  chose?(encounter: string, choice: string): boolean;
  objective?(id: string): ObjectiveStatus;
}

export type Test = () => boolean;

export interface Evaluator {
  /** An absent condition holds. */
  holds(condition: Condition | undefined): boolean;
  /** The same as a function, for a caller that asks often. */
  compile(condition: Condition | undefined): Test;
}

const ALWAYS: Test = () => true;

/** A flag that was never set and a fact that the game does not know are `false`, and in no range. */
function compare(value: unknown, is?: Scalar, min?: number, max?: number): boolean {
  if (min === undefined && max === undefined) return is === undefined ? !!value : (value ?? false) === is;
  if (typeof value !== 'number' || (is !== undefined && value !== is)) return false;
  return (min === undefined || value >= min) && (max === undefined || value <= max);
}

function compileParts(parts: readonly Test[], decisive: boolean): Test {
  return () => {
    for (const part of parts) if (part() === decisive) return decisive;
    return !decisive;
  };
}

export function createEvaluator(scope: Scope): Evaluator {
  const tests = new WeakMap<Condition, Test>();

  function build(condition: Condition): Test {
    const { is, min, max } = condition as Comparison;
    if ('fact' in condition) {
      const { fact, param } = condition;
      return () => compare(scope.fact(fact, param), is, min, max);
    }
    if ('flag' in condition) {
      const { flag } = condition;
      return () => compare(scope.flag(flag), is, min, max);
    }
    if ('seen' in condition) return () => scope.seen(condition.seen);
    if ('chose' in condition) {
      const [encounter = '', choice = ''] = condition.chose.split(/\/(?=[^/]*$)/);
      return () => scope.chose?.(encounter, choice) ?? false;
    }
    if ('objective' in condition) return () => scope.objective?.(condition.objective) === is;
    if ('latch' in condition) return () => scope.latch(condition.latch);
    if ('all' in condition) return compileParts(condition.all.map(build), false);
    if ('any' in condition) return compileParts(condition.any.map(build), true);
    const negated = build(condition.not);
    return () => !negated();
  }

  function compile(condition: Condition | undefined): Test {
    if (!condition) return ALWAYS;
    let test = tests.get(condition);
    if (!test) {
      test = build(condition);
      tests.set(condition, test);
    }
    return test;
  }

  return { compile, holds: (condition) => compile(condition)() };
}

/** Whether a condition can change without the runtime changing anything. */
export function readsFacts(condition: Condition): boolean {
  if ('all' in condition) return condition.all.some(readsFacts);
  if ('any' in condition) return condition.any.some(readsFacts);
  return 'not' in condition ? readsFacts(condition.not) : 'fact' in condition;
}
