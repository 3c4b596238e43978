import type { MappedText, Rewrite } from '../../diagnostics/mapped-text.ts';
import { lastAtMost } from '../../diagnostics/position.ts';
import { COMMENT_OPENING, mayHoldComment } from '../../yaml/comments.ts';
import type { ParseContext } from '../context.ts';
import { LimitError } from '../limits.ts';
import type { Span } from '../page.ts';
import type { ParsedText } from '../parser/mdast.ts';
import { blank, isCode, type Offsets, rangeOf } from '../parser/prose.ts';

/** A comment can hold the start of a fence, and so hide the next comment until it is gone. */
const MAX_ROUNDS = 16;

/** Finds the next `mark`, and never searches again for one that is not there. */
function finder(text: string, mark: string): (from: number) => number {
  let exhausted = false;
  return (from) => {
    const at = exhausted ? -1 : text.indexOf(mark, from);
    exhausted = at < 0;
    return at;
  };
}

function opensLine(text: string, at: number): boolean {
  return /(?:^|\n)[ \t>]*$/.test(text.slice(Math.max(0, at - 80), at));
}

function findComments({ source, nodes }: ParsedText, context: ParseContext): Offsets[] {
  const { text } = source;
  const html = nodes.filter((node) => node.type === 'html').map(rangeOf);
  const outsideCode = blank(text, nodes.filter(isCode).map(rangeOf));
  const htmlStarts = html.map(({ start }) => start);
  const fences = nodes.filter(
    (node) => node.type === 'code' && /^\s*[`~]{3}/.test(text.slice(rangeOf(node).start, rangeOf(node).end)),
  );
  const closeOutsideFences = finder(blank(text, fences.map(rangeOf)), '%%');
  const closeAnywhere = finder(text, '%%');
  const closePercent = (from: number): number => {
    const outside = closeOutsideFences(from);
    return outside < 0 ? closeAnywhere(from) : outside;
  };
  const closeHtml = finder(outsideCode, '-->');

  const comments: Offsets[] = [];
  const opening = new RegExp(COMMENT_OPENING);
  for (let match = opening.exec(outsideCode); match; match = opening.exec(outsideCode)) {
    const start = match.index;
    const [mark, closer] = match[0] === '%%' ? ['%%', '%%'] : ['<!--', '-->'];
    const close = mark === '%%' ? closePercent(start + 2) : closeHtml(start + 2);
    const end = close < 0 ? text.length : close + closer.length;
    const htmlEnd = html[lastAtMost(htmlStarts, start)]?.end ?? 0;
    const before = text.slice(Math.max(0, start - 1), start);
    if (mark === '<!--' && start < htmlEnd) {
      // The HTML parser drops one that ends in its own piece of HTML. After a quote it is in a tag or script.
      if (close >= 0 && end <= htmlEnd) opening.lastIndex = end;
      if ((close >= 0 && end <= htmlEnd) || /["'=]/.test(before)) continue;
    }
    if (close < 0) {
      // "100%%" is text, and so is "%%" inside a line where Obsidian's comments are not at home.
      if (!opensLine(text, start) && mark === '%%' && (/\S/.test(before) || context.options.pythonMarkdown))
        continue;
      const message = 'This comment is never closed, so the rest of the page is hidden.';
      const at = source.extent(start, start + mark.length);
      context.warn('comment-unclosed', at, message, `End it with "${closer}".`);
    }
    opening.lastIndex = end;
    comments.push({ start, end });
  }
  return comments;
}

/** Leaves neither a blank line in a paragraph or table, nor an indent before what follows. */
export function removal(text: string, start: number, end: number): Rewrite {
  if (!opensLine(text, start)) return { start, end, text: '' };
  const after = end + (/^[ \t]*/.exec(text.slice(end, end + 80))?.[0].length ?? 0);
  if (text[after] !== '\n') return { start, end: after, text: '' };
  return { start: text.lastIndexOf('\n', start) + 1, end: after + 1, text: '' };
}

/** The comments that a parse leaves in, for the HTML parser to drop, by their places in the file. */
export function commentsInHtml({ source, nodes }: ParsedText): Span[] {
  return nodes
    .filter(({ type }) => type === 'html')
    .map(rangeOf)
    .flatMap(({ start, end }) =>
      Array.from(
        source.text.slice(start, end).matchAll(/<!--(?:-?>|[\s\S]*?(?:-->|$))/g),
        ({ 0: comment, index }): Span => [
          source.origin(start + index),
          source.origin(start + index + comment.length - 1) + 1,
        ],
      ),
    );
}

/**
 * Parses a text with its comments taken out, so that no later step sees what they hold. Only a parse can
 * tell a comment from code, so a text that has any is parsed again without them.
 */
export async function parseUncommented(
  commented: MappedText,
  parse: (source: MappedText) => Promise<ParsedText>,
  context: ParseContext,
): Promise<ParsedText> {
  let source = commented;
  for (let round = 1; ; round++) {
    const parsed = await parse(source);
    const comments = mayHoldComment(source.text) ? findComments(parsed, context) : [];
    if (comments.length === 0) return parsed;
    const removals = comments.map(({ start, end }) => {
      const place = (ancestor?: MappedText): [number, number] => [
        parsed.source.origin(start, ancestor),
        parsed.source.origin(end - 1, ancestor) + 1,
      ];
      context.comments.push(place());
      const [from, to] = place(source);
      return removal(source.text, from, end < parsed.source.text.length ? to : source.text.length);
    });
    source = source.rewrite(removals);
    if (round === MAX_ROUNDS) {
      const message = 'The comments of this page hold too many unclosed fences to be told from code.';
      throw new LimitError(message, context.comments.at(-1));
    }
  }
}
