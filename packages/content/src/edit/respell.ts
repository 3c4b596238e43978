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
