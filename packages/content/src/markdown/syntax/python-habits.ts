import { replacing } from '../../diagnostics/mapped-text.ts';
import { standIn } from '../draft.ts';
import { JOINER } from '../parser/masks.ts';
import { endOfRaw, holdsMarkdown, tagPairs } from './markdown-in-html.ts';
import { type BlockRewrite, continuation, type Syntax, tokensOf } from './syntax.ts';

/** One `#` with no space opens a heading only before a capital; otherwise it is taken for a tag. */
const CRAMPED_HEADING = /^(?:#{2,6}(?=[^#\s])|#(?=\p{Lu}))/gmu;

/** A definition may stand right below a paragraph. */
const CRAMPED_DEFINITION =
  /\[(?<=^([ \t]*)(?!\[.{1,200}\]:)\S.{0,400}\n[ \t]*\[)(?=[^\]^\n]{1,200}\]: *\S+ *$)/gm;

/** What looks like a tag or attributes in a heading, as `<a|b>` and `{name}` do, is no part of its ID. */
const HEADING_PARAMETER = /<(?<=^#.{1,200})[a-z][^<>\n]*>|\{(?<=^#.{1,200} \{)[a-z][\w |]*\}$/gm;

const LABEL = /^[ \t]*\[([^\]^\n]{1,200})\]:/gm;
const LABEL_GAP = /\](?<!\[[ xX]\])(?: |\n[ \t]*)(?=\[([^\]\n]{1,200})\](?![(:[]))/g;

/** A reference link may have a space before its label, and a footnote may follow a link that has none. */
function referenceLinks(text: string): BlockRewrite[] {
  const labels = new Set(Array.from(text.matchAll(LABEL), ([, label = '']) => label.toLowerCase()));
  if (labels.size === 0) return [];
  const gaps = Array.from(text.matchAll(LABEL_GAP))
    .filter(([, label = '']) => labels.has(label.toLowerCase()))
    .map(({ 0: found, index }) => ({ start: index + 1, end: index + found.length, text: '' }));
  const notes = Array.from(text.matchAll(/\]\[\^/g), ({ index }) => ({
    start: index + 1,
    end: index + 1,
    text: JOINER,
  }));
  return [...gaps, ...notes];
}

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
    rewrites.push(...endOfRaw(text, pair, continuation(pair.lead)));
  }
  return rewrites;
}

const ITEM_OR_BLOCK = /^( *)(?! )(?:(\d{1,2}\.|[-*+]) {1,4}(?=\S)|(?<=\n\n *)(?=\S))/gm;

/** A list item goes on at the next multiple of four columns, even where its own text starts further in. */
function indentedItems(text: string): BlockRewrite[] {
  const rewrites: BlockRewrite[] = [];
  let item: { column: number; width: number; rewrite: BlockRewrite } | undefined;
  for (const { 0: found, 1: indent = '', 2: marker, index } of text.matchAll(ITEM_OR_BLOCK)) {
    if (item && indent.length >= item.width) continue;
    if (item && indent.length === item.column + 4) rewrites.push(item.rewrite);
    const column = indent.length - (indent.length % 4);
    const rewrite = { start: index + column, end: index + found.length, text: marker?.padEnd(4) ?? '' };
    item = marker && found.length > column + 4 ? { column, width: found.length, rewrite } : undefined;
  }
  return rewrites;
}

/** What Python-Markdown accepts and CommonMark reads otherwise. It holds in Zensical and MkDocs projects. */
export const pythonHabits: Syntax = {
  blocks({ text }, { options }) {
    if (!options.pythonMarkdown) return [];
    return [
      ...replacing(text, CRAMPED_HEADING, (hashes) => `${hashes} `),
      ...Array.from(text.matchAll(CRAMPED_DEFINITION), ({ 1: indent, index }) => ({
        start: index,
        end: index + 1,
        text: `\n${indent}[`,
      })),
      ...referenceLinks(text),
      ...indentedItems(text),
      ...rawBlocks(text),
    ];
  },
  inline: (prose, { options }) =>
    options.pythonMarkdown
      ? tokensOf(prose, HEADING_PARAMETER, (raw) => standIn('parameter', '', [raw]))
      : [],
};
