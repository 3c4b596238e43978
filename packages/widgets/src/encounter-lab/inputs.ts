import type { Comparison, Condition, Runtime, Scalar } from '@waylore/runtime';

/** Something that content reads, and that the writer may therefore set. */
export interface Input {
  readonly kind: 'fact' | 'flag' | 'seen' | 'chose' | 'objective' | 'latch' | 'roll' | 'clock' | 'map';
  readonly name: string;
  readonly param?: Scalar;
}

export type Leaf = Exclude<Condition, { all: unknown } | { any: unknown } | { not: unknown }>;

const LARGEST_FACT = 2 ** 32;
const FINEST_FACT = 2 ** -10;

export const CLOCK: Input = { kind: 'clock', name: 'ticks' };
export const MAP: Input = { kind: 'map', name: 'map' };

export function keyOf({ kind, name, param }: { kind: string; name: string; param?: Scalar }): string {
  return JSON.stringify([kind, name, param]);
}

export function leavesOf(condition: Condition | undefined): Leaf[] {
  if (!condition) return [];
  if ('all' in condition) return condition.all.flatMap(leavesOf);
  if ('any' in condition) return condition.any.flatMap(leavesOf);
  return 'not' in condition ? leavesOf(condition.not) : [condition];
}

export function inputOf(leaf: Leaf): Input {
  if ('fact' in leaf) return { kind: 'fact', name: leaf.fact, param: leaf.param };
  if ('flag' in leaf) return { kind: 'flag', name: leaf.flag };
  if ('seen' in leaf) return { kind: 'seen', name: leaf.seen };
  if ('chose' in leaf) return { kind: 'chose', name: leaf.chose };
  return 'latch' in leaf ? { kind: 'latch', name: leaf.latch } : { kind: 'objective', name: leaf.objective };
}

/**
 * A fact of a running game. A runtime hands none out, so it is asked to show the fact or, where that takes a
 * parameter, to compare it with `sample`.
 */
export function readFact(game: Runtime, { name, param }: Input, sample?: Scalar): Scalar | undefined {
  const test = (comparison?: Comparison): boolean => game.holds({ fact: name, param, ...comparison });
  const shown = param === undefined ? game.text.live(`fact.${name}`) : undefined;
  if (shown !== undefined) return test({ is: shown }) ? shown : parseScalar(shown);
  if (typeof sample !== 'number') return test(sample === true ? {} : { is: sample }) ? sample : undefined;
  if (!test({ min: -Infinity })) return undefined;
  let low = -LARGEST_FACT;
  for (let step = LARGEST_FACT; step > FINEST_FACT; step /= 2) if (test({ min: low + step })) low += step;
  return Math.round(low * 100) / 100;
}

/** What a writer means by some text: nothing, a boolean, a number, or else the text. */
export function parseScalar(text: string): Scalar | undefined {
  if (text.trim() === '') return undefined;
  if (text === 'true' || text === 'false') return text === 'true';
  return Number.isFinite(Number(text)) ? Number(text) : text;
}
