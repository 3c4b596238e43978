import type { Edit, Reference, Span } from '../markdown/page.ts';
import { escapeDestination } from '../wiki/link/spelling.ts';

/** The path in a wikilink, and in a destination: before any label, query or anchor. */
const WIKILINK_PATH = /(?<=^!?\[\[\s*)\S(?:.*?\S)??(?=\s*(?:#|\\?\||\]\]))/d;
const DESTINATION_PATH = /(?<=^<?)[^<](?:[^#?>]|(?<=&)#)*/d;

/** Gives a link another path, and leaves its brackets, query, anchor and label as they were typed. */
export function respell(
  text: string,
  span: Span,
  syntax: Reference['syntax'],
  path: string,
): Edit | undefined {
  const typed = text.slice(...span);
  const [start, end] =
    (syntax === 'wikilink' ? WIKILINK_PATH : DESTINATION_PATH).exec(typed)?.indices?.[0] ?? [];
  if (start === undefined || end === undefined) return undefined;
  const escaped = typed.startsWith('<')
    ? escapeDestination(path).replaceAll('%20', ' ')
    : escapeDestination(path);
  const next = syntax === 'wikilink' ? path : escaped;
  return next === typed.slice(start, end)
    ? undefined
    : { span: [span[0] + start, span[0] + end], text: next };
}

/** The edits that give links the paths that `pathFor` asks for. A link from a snippet is not in the text. */
export function relinked(
  text: string,
  references: readonly Reference[],
  pathFor: (link: Reference) => string | undefined,
): Edit[] {
  return references.flatMap((link) => {
    const path = link.span && pathFor(link);
    return (link.span && path !== undefined && respell(text, link.span, link.syntax, path)) || [];
  });
}
