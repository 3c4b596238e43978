import type { Edit, Span } from '../markdown/page.ts';
import type { TypedPath } from '../references/references.ts';
import { escapeDestination } from '../wiki/link/places.ts';

/** What YAML would not read as plain text. */
const NEEDS_QUOTES = /^[^\p{L}\p{N}./_]|[,[\]{}]|: | #/u;

/** Puts a path in place of the one at `span`, escaped as its syntax needs. */
export function respell(text: string, span: Span, syntax: TypedPath['syntax'], path: string): Edit {
  const [start, end] = span;
  const before = text.charAt(start - 1);
  if (syntax === 'wikilink' || syntax === 'snippet') return { span, text: path };
  if (syntax === 'markdown' || syntax === 'html') {
    const escaped = escapeDestination(path);
    return { span, text: before === '<' ? escaped.replaceAll('%20', ' ') : escaped };
  }
  if (!/["']/.test(before)) return { span, text: NEEDS_QUOTES.test(path) ? JSON.stringify(path) : path };
  const endsQuotes = path.includes(before) && text.charAt(end) === before;
  return endsQuotes ? { span: [start - 1, end + 1], text: JSON.stringify(path) } : { span, text: path };
}

/** A wikilink with no label shows its path. Where that gives way to another, it becomes the label. */
export function keepingWords(
  text: string,
  { span: [start, end], text: path }: Edit,
  labelFirst: boolean,
): Edit {
  const anchor = /^[^\]|\n]*(?=\]\])/.exec(text.slice(end))?.[0];
  const isLabelled = anchor === undefined || /\|\s*$/.test(text.slice(Math.max(0, start - 9), start));
  if (isLabelled || text.charAt(start - 3) === '!') return { span: [start, end], text: path };
  const line = text
    .slice(text.lastIndexOf('\n', start) + 1)
    .split('\n', 1)
    .join('');
  // In a table, a pipe is escaped so that it does not end the cell.
  const pipe = line.replace(/\[\[.*?\]\]/g, '').includes('|') ? '\\|' : '|';
  const parts = [path + anchor, text.slice(start, end)];
  return { span: [start, end + anchor.length], text: (labelFirst ? parts.reverse() : parts).join(pipe) };
}
