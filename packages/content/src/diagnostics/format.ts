import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { styleText } from 'node:util';
import { append, remembered } from '../collections/groups.ts';
import { MAX_PAGE_BYTES } from '../wiki/pages/limits.ts';
import type { Diagnostic } from './diagnostic.ts';
import { codeFrame, printable } from './frame.ts';
import { LINE_END } from './position.ts';

export interface FormatOptions {
  /** The project, whose files are quoted. */
  readonly dir: string;
  readonly color?: boolean;
  /** Prints every diagnostic, however many are of one kind. */
  readonly all?: boolean;
}

type Style = 'red' | 'yellow' | 'cyan' | 'dim' | 'bold';
type Paint = (style: Style, text: string) => string;

const STYLES = { note: 'cyan', warning: 'yellow', error: 'red' } as const;
/** Errors come last, where a terminal leaves them in view. */
const SEVERITIES = ['note', 'warning', 'error'] as const;
/** A kind with more than this many is cut short. */
const GROUP_ABOVE = { note: 10, warning: 10, error: 50 };
const SHOWN_OF_GROUP = { note: 3, warning: 3, error: 20 };
const FILES_NAMED = 3;

/** Diagnostics for people: each with its place, a code frame and a hint, and long runs of one kind grouped. */
export function formatDiagnostics(diagnostics: readonly Diagnostic[], options: FormatOptions): string {
  const paint: Paint = (style, text) =>
    options.color ? styleText(style, text, { validateStream: false }) : text;
  const linesOf = lineReader(options.dir);
  const blocks: string[] = [];
  for (const severity of SEVERITIES) {
    const kinds = new Map<string, Diagnostic[]>();
    for (const each of diagnostics) if (each.severity === severity) append(kinds, each.code, each);
    for (const [code, kind] of kinds) {
      const grouped = !options.all && kind.length > GROUP_ABOVE[severity];
      const shown = grouped ? kind.slice(0, SHOWN_OF_GROUP[severity]) : kind;
      for (const each of shown) blocks.push(describe(each, linesOf(each.file), paint));
      if (grouped) blocks.push(summarise(`${code} ${severity}s`, kind.slice(shown.length), paint));
    }
  }
  return blocks.join('\n\n');
}

function describe(diagnostic: Diagnostic, lines: readonly string[], paint: Paint): string {
  const { file, line, column, severity, code, message, hint } = diagnostic;
  const place = paint('bold', `${printable(file)}:${line}:${column}`);
  return [
    `${place} ${paint(STYLES[severity], severity)} ${printable(message)} ${paint('dim', `[${code}]`)}`,
    ...codeFrame(lines, diagnostic).map((row) => `  ${paint('dim', row)}`),
    ...(hint ? [`  ${paint('cyan', 'hint:')} ${printable(hint)}`] : []),
  ].join('\n');
}

function summarise(kind: string, rest: readonly Diagnostic[], paint: Paint): string {
  const counts = new Map<string, number>();
  for (const { file } of rest) counts.set(file, (counts.get(file) ?? 0) + 1);
  const worst = [...counts].sort(([, a], [, b]) => b - a).slice(0, FILES_NAMED);
  const files = counts.size === 1 ? '1 file' : `${counts.size} files`;
  return [
    `${paint('bold', `… and ${rest.length} more ${kind}`)} in ${files}. "waylore check --json" lists them all.`,
    ...worst.map(([file, count]) => paint('dim', `  ${count} in ${printable(file)}`)),
  ].join('\n');
}

function lineReader(dir: string): (file: string) => readonly string[] {
  const known = new Map<string, string[]>();
  return (file) => remembered(known, file, () => readLines(join(dir, file)));
}

/** A diagnostic may be about a file that is missing, unreadable or too large. It then has no frame. */
function readLines(path: string): string[] {
  try {
    if (statSync(path).size > MAX_PAGE_BYTES) return [];
    return new TextDecoder().decode(readFileSync(path)).split(LINE_END);
  } catch {
    return [];
  }
}
