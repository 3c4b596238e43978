import type { core, output, ZodType } from 'zod';
import { didYouMean } from '../diagnostics/suggest.ts';
import type { Data } from './data.ts';
import { fit } from './fit.ts';
import { type DataNode, isEmpty, isRecord, plainValue } from './node.ts';
import { AMBIGUOUS_NUMBER } from './spelling.ts';

export interface Validated<Value> {
  readonly value: Value;
  /** The input under the schema's own keys, to report further faults at. */
  readonly data: Data;
}

// zod drops a key named `__proto__` without a word, so that key passes through it under another name.
const STAND_IN = '__proto__\0';
const reveal = (key: string): string => (key === STAND_IN ? '__proto__' : key);

function revealKeys(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(revealKeys);
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [reveal(key), revealKeys(item)]));
}

/**
 * Checks data against a schema, and reports every fault with its place. An unknown key is reported
 * but still gives a value, so that the faults beyond it are found in the same run.
 */
export function validate<Schema extends ZodType>(
  schema: Schema,
  input: Data,
): Validated<output<Schema>> | undefined {
  const data = input.as(fit(input.node, schema, input.source));
  let hasStandIn = false;
  const result = schema.safeParse(
    plainValue(data.node, (key) => {
      if (key !== '__proto__') return key;
      hasStandIn = true;
      return STAND_IN;
    }),
  );
  if (result.success) {
    return { value: hasStandIn ? (revealKeys(result.data) as output<Schema>) : result.data, data };
  }
  for (const issue of result.error.issues) reportIssue(issue, data, reveal);
  return undefined;
}

type Issue = core.$ZodIssue;
type Path = readonly PropertyKey[];

const KINDS: Readonly<Record<string, string>> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'a mapping',
  record: 'a mapping',
};

const either = (words: Iterable<string>): string =>
  new Intl.ListFormat('en', { type: 'disjunction' }).format(new Set(words));

function subjectOf(path: Path): string {
  const key = path.findLast((step) => typeof step === 'string');
  if (key === undefined) return 'This';
  return key === path.at(-1) ? `"${key}"` : `An item of "${key}"`;
}

function shown(node: DataNode): string {
  if (node.kind !== 'scalar') return `a ${node.kind}`;
  if (isEmpty(node)) return 'empty';
  if (typeof node.value !== 'string') return node.bare ?? String(node.value);
  return JSON.stringify(node.value.length > 60 ? `${node.value.slice(0, 60)}…` : node.value);
}

/** What a schema would have taken in place of the value, in words. Empty if the fault lies deeper. */
function expectations(issue: Issue): string[] {
  if (issue.code === 'invalid_type') return [KINDS[issue.expected] ?? issue.expected];
  if (issue.code === 'invalid_value') return issue.values.map((value) => `"${String(value)}"`);
  if (issue.code !== 'invalid_union') return [];
  if ('options' in issue && issue.options) return issue.options.map((value) => `"${String(value)}"`);
  return issue.errors.flat().flatMap((inner) => (inner.path.length === 0 ? expectations(inner) : []));
}

/** The issues of the option that the author was writing: the first of the right shape and tag. */
function intendedOption(options: readonly Issue[][]): Issue[] | undefined {
  const isOtherShape = (issue: Issue): boolean => issue.path.length === 0 && expectations(issue).length > 0;
  const isOtherTag = (issue: Issue): boolean => issue.path.length === 1 && issue.code === 'invalid_value';
  const shaped = options.filter((issues) => !issues.some(isOtherShape));
  return shaped.find((issues) => !issues.some(isOtherTag)) ?? shaped[0];
}

function hintFor(node: DataNode, expected: readonly string[]): string | undefined {
  if (node.kind === 'mapping' && expected.includes('text')) return 'Put quotes around text that holds ": ".';
  if (node.kind === 'list' && expected.includes('text'))
    return 'Put quotes around text that starts with "[".';
  if (node.kind !== 'scalar' || typeof node.value !== 'string') return undefined;
  if (AMBIGUOUS_NUMBER.test(node.value)) {
    return `Write ${node.value.replace(',', '')} or ${node.value.replace(',', '.')}, whichever is meant.`;
  }
  const words = expected.filter((word) => word.startsWith('"')).map((word) => word.slice(1, -1));
  return didYouMean(node.value, words);
}

function complaint(issue: Issue, subject: string, node: DataNode): string {
  if (issue.code === 'too_small' && issue.origin !== 'number' && issue.minimum === 1) {
    return `${subject} must not be empty.`;
  }
  if (issue.code === 'too_small' && issue.origin === 'number') {
    return `${subject} must be ${issue.inclusive ? 'at least' : 'more than'} ${issue.minimum}, not ${shown(node)}.`;
  }
  if (issue.code === 'too_big' && issue.origin === 'number') {
    return `${subject} must be ${issue.inclusive ? 'at most' : 'less than'} ${issue.maximum}, not ${shown(node)}.`;
  }
  return `${subject} is not valid: ${issue.message.replace(/\.$/, '')}.`;
}

/** Reports one of zod's issues where it stands in the file, in an author's words. */
function reportIssue(issue: Issue, root: Data, spellKey: (key: string) => string, parent: Path = []): void {
  const path = [...parent, ...issue.path.map((step) => (typeof step === 'string' ? spellKey(step) : step))];
  const data = root.at(...path);
  const subject = subjectOf(path);
  const expected = expectations(issue);
  const inner = issue.code === 'invalid_union' ? intendedOption(issue.errors) : undefined;
  if (inner) {
    for (const each of inner) reportIssue(each, root, spellKey, path);
  } else if (expected.length === 0) {
    data.error('data-invalid', complaint(issue, subject, data.node));
  } else if (data.node.kind === 'scalar' && data.node.value === undefined) {
    data.error('data-missing-key', `${subject} is missing.`, `It must be ${either(expected)}.`);
  } else {
    const message = `${subject} must be ${either(expected)}, not ${shown(data.node)}.`;
    data.error('data-invalid', message, hintFor(data.node, expected));
  }
}
