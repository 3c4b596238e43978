import type { Condition } from '@waylore/runtime';
import { didYouMean } from '../../diagnostics/suggest.ts';
import type { Data } from '../../yaml/index.ts';
import { resolveEncounter } from '../ids.ts';
import { compileFlag } from '../parts.ts';
import type { Scope } from '../scope.ts';
import { compileComparison, compileFact, compileShorthand } from './facts.ts';
import { type AuthoredCondition, type AuthoredMapping, TEST_KEYS } from './schema.ts';

const ALWAYS: Condition = { all: [] };
export const NEVER: Condition = { any: [] };

function allOf(conditions: readonly Condition[]): Condition {
  return conditions.length === 1 && conditions[0] ? conditions[0] : { all: conditions };
}

export function anyOf(conditions: readonly Condition[]): Condition {
  return conditions.length === 1 && conditions[0] ? conditions[0] : { any: conditions };
}

export function isNever(condition: Condition): boolean {
  return 'any' in condition && condition.any.every(isNever);
}

/** A test belongs to exactly one fact or flag, and only a fact takes a `param`. */
function checkTestKeys(mapping: AuthoredMapping, data: Data): void {
  const subjects = [mapping.fact, mapping.flag].filter((subject) => subject !== undefined);
  for (const key of TEST_KEYS.filter((each) => Object.hasOwn(mapping, each))) {
    if (subjects.length === 1 && (key !== 'param' || mapping.fact !== undefined)) continue;
    const message = `"${key}" needs one ${key === 'param' ? '"fact"' : '"fact" or "flag"'} beside it.`;
    data.at(key).key.error('invalid-condition', message, `For example: { fact: gold, ${key}: 3 }`);
  }
}

function compileMapping(mapping: AuthoredMapping, data: Data, scope: Scope): Condition {
  const { fact: factName, flag, seen, latch, all, any, not, param, is, min, max, ...others } = mapping;
  const group = (key: string, items: readonly AuthoredCondition[]): Condition[] =>
    compileEach(items, data.at(key), scope);
  const conditions: Condition[] = [];
  if (factName) conditions.push(compileFact(factName, data.at('fact'), scope, mapping, data));
  if (flag) conditions.push({ flag: compileFlag(flag, data, scope), ...compileComparison(mapping, data) });
  if (seen) conditions.push({ seen: resolveEncounter(seen, data.at('seen'), scope.encounters) });
  if (latch) conditions.push({ latch });
  if (all) conditions.push({ all: group('all', all) });
  if (any) conditions.push({ any: group('any', any) });
  if (not !== undefined) conditions.push({ not: compileCondition(not, data.at('not'), scope) });
  const before = data.source.errors;
  const isSpelledOut = [factName, flag, seen, latch].some(Boolean);
  for (const key of Object.keys(others)) {
    if (!isSpelledOut) {
      conditions.push(compileShorthand(key, data.at(key), scope) ?? NEVER);
    } else {
      const hint =
        didYouMean(key, TEST_KEYS) ?? 'Compare with "is", "min" or "max". Join conditions with "all".';
      data.at(key).key.error('data-unknown-key', `Unknown key "${key}".`, hint);
    }
  }
  if (data.source.errors === before) checkTestKeys(mapping, data);
  if (Object.keys(mapping).length === 0) {
    data.error('invalid-condition', 'This condition is empty.', 'Write "always" if that is what is meant.');
  }
  return allOf(conditions);
}

export function compileEach(items: readonly AuthoredCondition[], data: Data, scope: Scope): Condition[] {
  return items.map((item, index) => compileCondition(item, data.at(index), scope));
}

export function compileCondition(authored: AuthoredCondition, data: Data, scope: Scope): Condition {
  if (typeof authored === 'boolean') return authored ? ALWAYS : NEVER;
  if (isList(authored)) return allOf(compileEach(authored, data, scope));
  if (typeof authored === 'object') return compileMapping(authored, data, scope);
  if (authored.toLowerCase() === 'always') return ALWAYS;
  if (authored.toLowerCase() === 'never') return NEVER;
  if (/[\s<>=!&|()]/.test(authored)) {
    const hint = 'A condition is data, such as { fact: hydration, max: 30 }.';
    data.error('invalid-condition', `"${authored}" is not the name of a fact.`, hint);
    return NEVER;
  }
  return compileFact(authored, data, scope);
}

/** The condition under one key of a definition, if it has one. */
export function conditionAt<Key extends string>(
  owner: { readonly [key in Key]?: AuthoredCondition },
  key: Key,
  data: Data,
  scope: Scope,
): Condition | undefined {
  const authored = owner[key];
  return authored === undefined ? undefined : compileCondition(authored, data.at(key), scope);
}

function isList(authored: AuthoredCondition): authored is readonly AuthoredCondition[] {
  return Array.isArray(authored);
}
