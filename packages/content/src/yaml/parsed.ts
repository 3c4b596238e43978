import type { Fault, Range } from '../diagnostics/diagnostic.ts';
import type { DataNode, Extent, MappingNode, Pair } from './node.ts';

/** Each is far above real use. Past one, a text is refused whole. */
export const LIMITS = {
  fileBytes: 8 * 1024 * 1024,
  depth: 100,
  /** Keys, values and punctuation. A line of ordinary YAML is about ten. */
  tokens: 2_000_000,
  /** How many characters a file's YAML aliases may stand for, all together. */
  aliasCharacters: 8 * 1024 * 1024,
  /** Of frontmatter, and again of all that its aliases stand for. */
  frontmatterCharacters: 500_000,
} as const;

/** Why a text cannot be trusted. Of a key given twice, only the second value is lost. */
export interface Problem extends Extent {
  readonly code: 'data-syntax' | 'data-limit' | 'data-duplicate-key';
  readonly message: string;
  readonly hint?: string;
  /** The offset of a key that is given again here. */
  readonly first?: number;
}

/** What was typed at an extent was read as `text`, which is valid YAML. */
export interface Repair extends Extent {
  readonly text: string;
  readonly message: string;
}

export function repairFault(
  code: Fault['code'],
  { offset, end, text, message }: Repair,
  range: Range,
): Fault {
  const hint = `Write ${text.trim()}, or run "waylore check --fix".`;
  return { code, severity: 'warning', ...range, message, hint, fix: { span: [offset, end], text } };
}

/** All that a text of YAML or JSON holds. It is plain data, so that it can be cached. */
export interface Parsed {
  /** As much as could be read, so that half-typed text still has values. Empty documents are left out. */
  readonly documents: DataNode[];
  readonly problems: Problem[];
  readonly repairs: Repair[];
}

export function isReadable({ problems }: Parsed): boolean {
  return problems.every(({ code }) => code === 'data-duplicate-key');
}

/** Adds a pair to a mapping. If it has that key already, the first value stands. */
export function addPair(mapping: MappingNode, key: string, pair: Pair): Problem | undefined {
  const first = mapping.entries.get(key)?.key.offset;
  if (first === undefined) return void mapping.entries.set(key, pair);
  const { offset, end } = pair.key;
  const message = `The key "${key}" is given twice.`;
  return { code: 'data-duplicate-key', offset, end, message, hint: 'Keep one of the two.', first };
}

class PastLimit extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.message);
    this.problem = problem;
  }
}

export function pastLimit(offset: number, message: string, hint?: string): never {
  throw new PastLimit({ code: 'data-limit', offset, end: offset, message, hint });
}

export function checkDepth(depth: number, offset: number): void {
  if (depth > LIMITS.depth) pastLimit(offset, `This is nested more than ${LIMITS.depth} levels deep.`);
}

export function checkTokens(count: number, offset: number): void {
  if (count > LIMITS.tokens)
    pastLimit(offset, `This file holds more than ${LIMITS.tokens} tokens.`, 'Split it up.');
}

/** What `read` gives, or only the problem if it meets a limit. */
export function withinLimits(read: () => Parsed): Parsed {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof PastLimit)) throw error;
    return { documents: [], problems: [error.problem], repairs: [] };
  }
}
