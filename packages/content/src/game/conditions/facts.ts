import type { Comparison, Condition } from '@waylore/runtime';
import { distance } from 'fastest-levenshtein';
import { type Data, validate } from '../../yaml/index.ts';
import type { Scope } from '../scope.ts';
import { checkName, isDeclared } from '../vocabulary.ts';
import { type AuthoredTest, shorthandSchema, TEST_KEYS } from './schema.ts';

const NAMING_KEYS = ['fact', 'flag', 'seen', 'latch'];
const GROUPING_KEYS = ['all', 'any', 'not'];

export function compileComparison({ is, min, max }: Comparison, data: Data): Comparison {
  if (min !== undefined && max !== undefined && min > max) {
    data.at('min').error('invalid-condition', `This never holds: "min" (${min}) is above "max" (${max}).`);
  }
  return { is, min, max };
}

export function compileFact(
  name: string,
  nameData: Data,
  scope: Scope,
  test: AuthoredTest = {},
  data = nameData,
): Condition {
  checkName(scope.project.vocabulary, 'facts', name, nameData);
  return { fact: name, param: test.param, ...compileComparison(test, data) };
}

/** The keywords that could take this value. */
function keywordsFor(data: Data): readonly string[] {
  if (data.node.kind === 'scalar') return typeof data.value === 'string' ? NAMING_KEYS : [];
  return data.entries.some(([key]) => TEST_KEYS.includes(key)) ? [] : GROUPING_KEYS;
}

/** The advice for a key that is more likely a slip than the name of a fact. */
function slipAdvice(key: string, data: Data, scope: Scope): string | undefined {
  const letters = (word: string): string => [...word].sort().join('');
  const isNear = (keyword: string): boolean =>
    distance(key, keyword) === 1 || letters(key) === letters(keyword);
  const isFact = isDeclared(scope.project.vocabulary, 'facts', key);
  const meant = isFact ? undefined : keywordsFor(data).find(isNear);
  if (meant) return `Did you mean "${meant}"? A fact of this name is written { fact: ${key} }.`;
  if (data.node.kind === 'list') return 'A list of conditions goes under "all" or "any".';
  return key === 'type' && !isFact
    ? 'Say what kind of name this is, with "fact", "latch" or "flag".'
    : undefined;
}

/** `{ hasItem: rope }`, `{ hasKey: false }` and `{ hydration: { max: 30 } }`. Undefined once a fault is reported. */
export function compileShorthand(key: string, data: Data, scope: Scope): Condition | undefined {
  const hint = slipAdvice(key, data, scope);
  if (hint) {
    data.key.error('data-unknown-key', `Unknown key "${key}".`, hint);
    return undefined;
  }
  const valid = validate(shorthandSchema, data);
  if (!valid) return undefined;
  const { value } = valid;
  if (typeof value === 'object') return compileFact(key, data.key, scope, value, valid.data);
  if (typeof value !== 'boolean') return compileFact(key, data.key, scope, { param: value });
  const fact = compileFact(key, data.key, scope);
  return value ? fact : { not: fact };
}
