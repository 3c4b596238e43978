import type { Report } from '../diagnostics/diagnostic.ts';
import { Data } from './data.ts';
import { LIMITS, Unreadable } from './limits.ts';
import type { ParseMemory } from './memory.ts';
import { type DataNode, isRecord } from './node.ts';
import { type Origin, Source } from './source.ts';

export interface DataOrigin extends Origin {
  readonly format: 'yaml' | 'json';
  readonly memory?: ParseMemory;
}

function sourceOf(text: string, origin: Origin, report: Report): Source {
  return new Source(text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n'), origin, report);
}

async function readDocuments(source: Source, { format, memory }: DataOrigin): Promise<Data[] | undefined> {
  const parse = async (): Promise<DataNode[]> =>
    (await (format === 'json' ? import('./json.ts') : import('./yaml.ts'))).readDocuments(source);
  try {
    const documents = await (memory ? memory.documents(source, format, parse) : parse());
    return documents.map((node) => new Data(node, source));
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    source.report('error', error.offset, error.code, error.message, error.hint);
    return undefined;
  }
}

/** The definitions in a text: each document is one definition, or a list of them. */
export async function parseDefinitions(
  text: string,
  origin: DataOrigin,
  report: Report,
): Promise<Data[] | undefined> {
  const documents = await readDocuments(sourceOf(text, origin, report), origin);
  return documents?.flatMap((document) => (document.node.kind === 'list' ? document.items : document));
}

/** The one value in a text, or undefined once the fault is reported. An empty text is an empty mapping. */
export async function parseData(text: string, origin: DataOrigin, report: Report): Promise<Data | undefined> {
  const source = sourceOf(text, origin, report);
  const documents = await readDocuments(source, origin);
  if (!documents) return undefined;
  const [first, second] = documents;
  second?.error('data-syntax', 'This file may hold only one document.', 'Remove the "---" line above.');
  return first ?? new Data({ kind: 'mapping', offset: 0, entries: new Map() }, source);
}

/** Where `key` is next written as a key, at or after `from`. */
function findKey(text: string, key: string, from: number): number {
  for (let at = text.indexOf(key, from); key && at !== -1; at = text.indexOf(key, at + 1)) {
    const end = at + key.length;
    if (!/\w/.test(text[at - 1] ?? '') && /^["']?\s*[:=,(]/.test(text.slice(end, end + 8))) return at;
  }
  return from;
}

function locate(value: unknown, text: string, offset: number, ancestors: readonly unknown[]): DataNode {
  if (ancestors.includes(value) || ancestors.length > LIMITS.depth) return { kind: 'scalar', offset, value };
  const path = [...ancestors, value];
  if (Array.isArray(value)) {
    return { kind: 'list', offset, items: value.map((item) => locate(item, text, offset, path)) };
  }
  if (!isRecord(value)) return { kind: 'scalar', offset, value };
  const entries = Object.entries(value).map(([key, item]) => {
    const at = findKey(text, key, offset);
    return [key, { offset: at, node: locate(item, text, at, path) }] as const;
  });
  return { kind: 'mapping', offset, entries: new Map(entries) };
}

/** A value that code made, such as the config. Each key is placed where that code's text first has it. */
export function valueData(value: unknown, origin: Origin & { readonly text: string }, report: Report): Data {
  const source = sourceOf(origin.text, origin, report);
  return new Data(locate(value, source.text, 0, []), source);
}
