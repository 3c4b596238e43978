import { standIn } from '../draft.ts';
import { JOINER } from '../parser/masks.ts';
import { replacing } from '../source.ts';
import { blankLineAfter, holdsMarkdown } from './markdown-in-html.ts';
import { type BlockRewrite, continuation, type Syntax, tokensOf } from './syntax.ts';
import { tagPairs } from './tag-pairs.ts';

/** One `#` with no space opens a heading only before a capital; otherwise it is taken for a tag. */
const CRAMPED_HEADING = /^(?:#{2,6}(?=[^#\s])|#(?=\p{Lu}))/gmu;

/** A line that is only an inline tag is part of a paragraph, and starts no block of raw HTML. */
const INLINE_TAG_LINE =
  /<(?<=^[ \t]*<)(?=(?:a|b|br|em|font|i|img|small|span|strong|sub|sup|u)\b[^<>\n]*>[ \t]*\n.)/gm;

/** A space in a destination, unless a title follows it. */
const SPACED_DESTINATION = /\]\((?![\s<])[^()"'\n]{1,300}\.\w{2,4}(?:#[^()"'\n]{0,200})?(?=\)| ["'])/g;

/** A definition may stand right below a paragraph. */
const CRAMPED_DEFINITION = /\[(?<=^([ \t]*)(?:[^\s[].{0,400})\n[ \t]*\[)(?=[^\]^\n]{1,200}\]: *\S+ *$)/gm;

/** What looks like a tag in a heading, as `<red|green>` does, is no part of the heading's ID. */
const HEADING_TAG = /<(?<=^#.{1,200})[a-z][^<>\n]*>/gm;

/** Raw HTML lasts to its closing tag, whatever blank lines and indents it holds, and no further. */
function rawBlocks(text: string): BlockRewrite[] {
  const rewrites: BlockRewrite[] = [];
  let from = 0;
  for (const pair of tagPairs(text)) {
    const { start, end } = pair;
    if (start < from || end === undefined || !pair.opensLine || holdsMarkdown(pair)) continue;
    const content = text.slice(start, end);
    from = end;
    if (/<pre|\smarkdown\b|```/.test(content)) continue;
    for (const { 0: gap, index } of content.matchAll(/\n(?:[ \t]*\n){1,20}(?=[ \t]+<)/g)) {
      rewrites.push({
        start: start + index,
        end: start + index + gap.length,
        text: '\n',
        inHtml: true,
        decidedAt: start,
      });
    }
    if (/^[ \t]*\n[ \t]*[^\s<]/.test(text.slice(end, end + 80))) {
      rewrites.push(blankLineAfter(text, end, continuation(pair.lead), start));
    }
  }
  return rewrites;
}

function spacesInDestinations(text: string): BlockRewrite[] {
  return Array.from(text.matchAll(SPACED_DESTINATION)).flatMap(({ 0: found, index }) =>
    replacing(found, / /g, () => '%20').map((space) => ({
      ...space,
      start: index + space.start,
      end: index + space.end,
    })),
  );
}

/** What Python-Markdown accepts and CommonMark reads otherwise. It holds in Zensical and MkDocs projects. */
export const pythonHabits: Syntax = {
  blocks({ text }, { options }) {
    if (!options.pythonMarkdown) return [];
    return [
      ...replacing(text, CRAMPED_HEADING, (hashes) => `${hashes} `),
      ...Array.from(text.matchAll(INLINE_TAG_LINE), ({ index }) => ({
        start: index,
        end: index,
        text: JOINER,
      })),
      ...Array.from(text.matchAll(CRAMPED_DEFINITION), ({ 1: indent, index }) => ({
        start: index,
        end: index + 1,
        text: `\n${indent}[`,
      })),
      ...spacesInDestinations(text),
      ...rawBlocks(text),
    ];
  },
  inline: (prose, { options }) =>
    options.pythonMarkdown ? tokensOf(prose, HEADING_TAG, (raw) => standIn('parameter', '', [raw])) : [],
};
