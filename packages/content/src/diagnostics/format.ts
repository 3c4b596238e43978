import { styleText } from 'node:util';
import type { Diagnostic } from './diagnostic.ts';
import { codeFrame, printable } from './frame.ts';
import { LINE_END } from './position.ts';

export interface PrintOptions {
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
export function printDiagnostics(
  diagnostics: readonly Diagnostic[],
  textOf: (file: string) => string,
  options: PrintOptions,
): string {
  const paint: Paint = (style, text) =>
    options.color ? styleText(style, text, { validateStream: false }) : text;
  const quoted = new Map<string, string[]>();
  const linesOf = (file: string): string[] => {
    const lines = quoted.get(file) ?? textOf(file).split(LINE_END);
    quoted.set(file, lines);
    return lines;
  };
  const blocks: string[] = [];
  for (const severity of SEVERITIES) {
    const found = diagnostics.filter((each) => each.severity === severity);
    for (const code of new Set(found.map((each) => each.code))) {
      const kind = found.filter((each) => each.code === code);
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
