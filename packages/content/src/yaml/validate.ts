import type { output, ZodType } from 'zod';
import type { Data } from './data.ts';
import { fit } from './fit.ts';
import { isRecord, plainValue } from './node.ts';
import { reportIssue } from './schema-issues.ts';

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
