import type { ScalarNode } from './node.ts';

const BOOLEANS = new Map([
  ...['true', 'yes', 'on'].map((word) => [word, true] as const),
  ...['false', 'no', 'off'].map((word) => [word, false] as const),
]);
const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const DECIMAL_COMMA = /^[+-]?\d+,\d+$/;
/** One thousand to some writers, and one to others. */
export const AMBIGUOUS_NUMBER = /^[+-]?[1-9]\d{0,2},\d{3}$/;

/** What is left of a name without its case and separators: `Start_Node` and `startNode` are one key. */
export function fold(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, '');
}

export function asText({ value, bare }: ScalarNode): string | undefined {
  if (typeof value === 'string') return value;
  return typeof value === 'number' || typeof value === 'boolean' ? (bare ?? String(value)) : undefined;
}

export function asNumber({ value }: ScalarNode): number | undefined {
  if (typeof value !== 'string') return undefined;
  const text = value.trim().replace('\u2212', '-');
  if (DECIMAL.test(text)) return Number(text);
  return DECIMAL_COMMA.test(text) && !AMBIGUOUS_NUMBER.test(text)
    ? Number(text.replace(',', '.'))
    : undefined;
}

export function asBoolean({ value }: ScalarNode): boolean | undefined {
  return typeof value === 'string' ? BOOLEANS.get(value.trim().toLowerCase()) : undefined;
}

/** A yes or a no among loosely typed values, which arrive as the text that was typed. */
export function asFlag(value: unknown): boolean | undefined {
  const text = typeof value === 'object' ? '' : String(value).trim();
  if (/^(?:true|yes|y|on|1)$/i.test(text)) return true;
  return /^(?:false|no|n|off|0)$/i.test(text) ? false : undefined;
}
