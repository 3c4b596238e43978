// Readers for loosely typed settings, whose scalars arrive as the text that was typed.

export { asFlag } from '../yaml/spelling.ts';

export type Table = ReadonlyMap<string, unknown>;

export function asText(value: unknown): string | undefined {
  const text = typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';
  return text === '' ? undefined : text;
}

export function asList(value: unknown): readonly unknown[] {
  if (value === undefined || value === null) return [];
  return Array.isArray(value) ? value : [value];
}

export function asTexts(value: unknown): string[] {
  return asList(value).flatMap((item) => asText(item) ?? []);
}

export function isTable(value: unknown): value is object {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function asTable(value: unknown): Table {
  return new Map(isTable(value) ? Object.entries(value) : []);
}

export const LOCALE_CODE = /^[a-z]{2,3}(?:[-_][a-z\d]{2,8})*$/i;

/** Whether a text is a path below which a site can stand. */
export function isBase(typed: string): boolean {
  return !/[?#:\\]|(?:^|\/)\.\.(?:\/|$)/.test(typed);
}
