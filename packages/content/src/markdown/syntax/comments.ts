import { type Parsed, parse } from '../parser/mdast.ts';
import { blank, isCode, type Range, rangeOf } from '../parser/prose.ts';
import type { Reading } from '../reading.ts';
import type { Rewrite } from '../source.ts';

/** `%a%%b%` is two of a game's own variables, and opens no comment. */
const OPENING = /(?<!\\)(?:%%(?!(?<=%[\w.-]{1,80}%%)[\w.-]{1,80}%)|<!--)/g;

/** A comment can hold the start of a fence, and so hide the next comment until it is gone. */
const MAX_ROUNDS = 8;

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

function findComments({ source, nodes }: Parsed, reading: Reading): Range[] {
  const { text } = source;
  const html = nodes.filter((node) => node.type === 'html').map(rangeOf);
  const outsideCode = blank(text, nodes.filter(isCode).map(rangeOf));
  const outsideHtml = blank(outsideCode, html);
  const fences = nodes.filter(
    (node) => node.type === 'code' && /^\s*[`~]{3}/.test(text.slice(rangeOf(node).start, rangeOf(node).end)),
  );
  const closeOutsideFences = finder(blank(text, fences.map(rangeOf)), '%%');
  const closeAnywhere = finder(text, '%%');
  const closeHtml = finder(outsideCode, '-->');

  const comments: Range[] = [];
  const opening = new RegExp(OPENING);
  for (let match = opening.exec(outsideCode); match; match = opening.exec(outsideCode)) {
    const start = match.index;
    if (match[0] === '<!--') {
      const close = closeHtml(start + 2);
      if (close < 0) continue;
      // One that the parser did not take for HTML opens inside a paragraph and runs past its end.
      if (outsideHtml[start] === '<') comments.push({ start, end: close + 3 });
      opening.lastIndex = close + 3;
      continue;
    }
    const outside = closeOutsideFences(start + 2);
    const close = outside < 0 ? closeAnywhere(start + 2) : outside;
    if (close < 0 && !opensLine(text, start)) continue;
    if (close < 0) {
      const message = 'This comment is never closed, so the rest of the page is hidden.';
      reading.warn('comment-unclosed', source.origin(start), message, 'End it with "%%".');
    }
    opening.lastIndex = close < 0 ? text.length : close + 2;
    comments.push({ start, end: opening.lastIndex });
  }
  return comments;
}

/** Leaves neither a blank line in a paragraph or table, nor an indent before what follows. */
function removal(text: string, start: number, end: number): Rewrite {
  if (!opensLine(text, start)) return { start, end, text: '' };
  const after = end + (/^[ \t]*/.exec(text.slice(end, end + 80))?.[0].length ?? 0);
  if (text[after] !== '\n') return { start, end: after, text: '' };
  return { start: text.lastIndexOf('\n', start) + 1, end: after + 1, text: '' };
}

/** Takes Obsidian's `%%comments%%` out of the text, so that no later step sees what they hold. */
export async function removeComments(commented: Parsed, reading: Reading): Promise<Parsed> {
  let parsed = commented;
  for (let round = 0; round < MAX_ROUNDS && /%%|<!--/.test(parsed.source.text); round++) {
    const comments = findComments(parsed, reading);
    if (comments.length === 0) break;
    const { source } = parsed;
    for (const { start, end } of comments)
      reading.comments.push([source.origin(start), source.origin(end - 1) + 1]);
    parsed = await parse(source.rewrite(comments.map(({ start, end }) => removal(source.text, start, end))));
  }
  return parsed;
}
