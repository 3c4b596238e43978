import type { Comparison, Condition, ObjectiveStatus } from '@waylore/runtime';
import { distance } from 'fastest-levenshtein';
import { didYouMean, suggestOrList } from '../../diagnostics/suggest.ts';
import { type Data, validate } from '../../yaml/index.ts';
import { compileFlag } from '../fields.ts';
import { resolveEncounter } from '../ids.ts';
import type { Scope } from '../scope.ts';
import { isDeclared, useName } from '../vocabulary.ts';
import {
  type AuthoredCondition,
  type AuthoredMapping,
  type AuthoredTest,
  shorthandSchema,
  TEST_KEYS,
} from './schema.ts';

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

const STATUSES: readonly ObjectiveStatus[] = ['hidden', 'active', 'done', 'failed'];

function compileChose(typed: string, data: Data, { encounters }: Scope): Condition {
  const [, owner, choice = ''] = /^(.+?)\s*\/\s*([^/]+)$/.exec(typed) ?? [];
  if (owner === undefined) {
    data.error('invalid-condition', `"${typed}" names no encounter.`, 'For example: { chose: ferry/praise }');
    return NEVER;
  }
  const id = resolveEncounter(owner, data.find(owner) ?? data, encounters);
  const choices = encounters.choicesOf(id);
  const at = data.find(choice, `${owner}/`) ?? data;
  const found = choices?.use(choice, at);
  if (choices && found === undefined) {
    at.error('unknown-topic', `"${id}" has no topic or choice "${choice}".`, suggestOrList(choice, choices));
  }
  return { chose: `${id}/${found ?? choice}` };
}

function compileStatus(id: string, { is }: AuthoredMapping, data: Data, { objectives }: Scope): Condition {
  const objective = objectives.use(id, data.at('objective'));
  const status = STATUSES.find((each) => each === String(is).toLowerCase());
  if (objective === undefined) {
    data
      .at('objective')
      .error('unknown-objective', `No objective has the ID "${id}".`, suggestOrList(id, objectives));
  }
  if (!status) {
    const message = `An objective needs "is", with one of ${STATUSES.join(', ')}.`;
    data
      .at(is === undefined ? 'objective' : 'is')
      .error('invalid-condition', message, didYouMean(String(is), STATUSES));
  }
  return { objective: objective ?? id, is: status ?? 'done' };
}

/** A test belongs to exactly one fact or flag, and only a fact takes a `param`. */
function checkTestKeys(mapping: AuthoredMapping, data: Data): void {
  const subjects = [mapping.fact, mapping.flag].filter((subject) => subject !== undefined);
  for (const key of TEST_KEYS.filter((each) => Object.hasOwn(mapping, each))) {
    if (key === 'is' && mapping.objective && subjects.length === 0) continue;
    if (subjects.length === 1 && (key !== 'param' || mapping.fact !== undefined)) continue;
    const message = `"${key}" needs one ${key === 'param' ? '"fact"' : '"fact" or "flag"'} beside it.`;
    data.at(key).key.error('invalid-condition', message, `For example: { fact: gold, ${key}: 3 }`);
  }
}

function compileMapping(mapping: AuthoredMapping, data: Data, scope: Scope): Condition {
  const {
    fact: factName,
    flag,
    seen,
    chose,
    objective,
    latch,
    all,
    any,
    not,
    param,
    is,
    min,
    max,
    ...others
  } = mapping;
  const group = (key: string, items: readonly AuthoredCondition[]): Condition[] =>
    compileEach(items, data.at(key), scope);
  const conditions: Condition[] = [];
  if (factName) conditions.push(compileFact(factName, data.at('fact'), scope, mapping, data));
  if (flag) conditions.push({ flag: compileFlag(flag, data, scope), ...compileComparison(mapping, data) });
  if (seen) conditions.push({ seen: resolveEncounter(seen, data.at('seen'), scope.encounters) });
  if (chose) conditions.push(compileChose(chose, data.at('chose'), scope));
  if (objective) conditions.push(compileStatus(objective, mapping, data, scope));
  if (latch) conditions.push({ latch });
  if (all) conditions.push({ all: group('all', all) });
  if (any) conditions.push({ any: group('any', any) });
  if (not !== undefined) conditions.push({ not: compileCondition(not, data.at('not'), scope) });
  const before = data.source.errors;
  const isSpelledOut = [factName, flag, seen, chose, objective, latch].some(Boolean);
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

const NAMING_KEYS = ['fact', 'flag', 'seen', 'latch'];
const GROUPING_KEYS = ['all', 'any', 'not'];

function compileComparison({ is, min, max }: Comparison, data: Data): Comparison {
  if (min !== undefined && max !== undefined && min > max) {
    data.at('min').error('invalid-condition', `This never holds: "min" (${min}) is above "max" (${max}).`);
  }
  return { is, min, max };
}

function compileFact(
  name: string,
  nameData: Data,
  scope: Scope,
  test: AuthoredTest = {},
  data = nameData,
): Condition {
  useName(scope, 'facts', name, nameData);
  return { fact: name, param: test.param, ...compileComparison(test, data) };
}

/** The keywords that could take this value. */
function keywordsFor(data: Data): readonly string[] {
  if (typeof data.value === 'string')
    return data.value.includes('/') ? [...NAMING_KEYS, 'chose'] : NAMING_KEYS;
  if (data.node.kind === 'scalar') return [];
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
function compileShorthand(key: string, data: Data, scope: Scope): Condition | undefined {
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
