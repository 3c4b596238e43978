import { styleText } from 'node:util';
import { groupBy, remembered } from '../maps.ts';
import type { Diagnostic } from './diagnostic.ts';
import { LINE_END } from './position.ts';

export interface PrintOptions {
  readonly color?: boolean;
  /** Prints every diagnostic, however many are of one kind. */
  readonly all?: boolean;
}

type Paint = (style: 'red' | 'yellow' | 'cyan' | 'dim' | 'bold', text: string) => string;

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
  const linesOf = (file: string): string[] => remembered(quoted, file, () => textOf(file).split(LINE_END));
  const blocks: string[] = [];
  for (const severity of SEVERITIES) {
    const found = diagnostics.filter((each) => each.severity === severity);
    for (const [code, kind] of groupBy(found, ({ code }) => code)) {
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
  const byFile = groupBy(rest, ({ file }) => file);
  const worst = [...byFile].sort(([, a], [, b]) => b.length - a.length).slice(0, FILES_NAMED);
  const files = byFile.size === 1 ? '1 file' : `${byFile.size} files`;
  return [
    `${paint('bold', `… and ${rest.length} more ${kind}`)} in ${files}. "waylore check --json" lists them all.`,
    ...worst.map(([file, { length }]) => paint('dim', `  ${length} in ${printable(file)}`)),
  ].join('\n');
}

const MAX_WIDTH = 100;
const LEAD_IN = 40;
const WIDE =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}\u3000-\u303f\u30fc\uff01-\uff60]/gu;

/** Text from a file, made unable to steer the terminal that shows it. */
function printable(text: string): string {
  return text.replaceAll('\t', ' ').replace(/[^\P{Cc}\n]/gu, '\ufffd');
}

function widthOf(text: string): number {
  return [...text.replace(/\p{M}/gu, '').replace(WIDE, '  ')].length;
}

/** A range's first line, underlined, after the line before it. A long line is cut around the range's start. */
function codeFrame(
  lines: readonly string[],
  { line, column, endLine = line, endColumn = column }: Diagnostic,
): string[] {
  const marked = lines[line - 1];
  if (!marked?.trim()) return [];
  const start = column > MAX_WIDTH - LEAD_IN ? column - 1 - LEAD_IN : 0;
  const opening = start > 0 ? '…' : '';
  const gutter = String(line).length;
  const row = (number: number, text: string): string => {
    const closing = text.length > start + MAX_WIDTH ? '…' : '';
    const shown = printable(text.slice(start, start + MAX_WIDTH));
    return `${String(number).padStart(gutter)} | ${opening}${shown}${closing}`;
  };
  const before = start === 0 ? lines[line - 2] : undefined;
  const indent = widthOf(opening + marked.slice(start, column - 1));
  const end = Math.min(endLine > line ? marked.length : endColumn - 1, start + MAX_WIDTH);
  const underline = '^'.repeat(widthOf(marked.slice(column - 1, end).trimEnd()) || 1);
  return [
    ...(before?.trim() ? [row(line - 1, before)] : []),
    row(line, marked),
    `${' '.repeat(gutter)} | ${' '.repeat(indent)}${underline}`,
  ];
}
