import { type Rewrite, replacing } from '../../diagnostics/mapped-text.ts';
import { lastAtMost } from '../../diagnostics/position.ts';
import { type Draft, type DraftElement, element, isLiteral, isPending, standIn } from '../draft.ts';
import { JOINER } from '../parser/masks.ts';
import { BLANK, FENCED } from '../parser/prose.ts';
import { endOfRaw, holdsMarkdown, isNested, type TagPair, tagPairs } from './markdown-in-html.ts';
import { type BlockRewrite, continuation, LINE_LEAD, type Prose, type Syntax, tokensOf } from './syntax.ts';

/** An inline tag alone on its line, or a comment with text after it, starts a paragraph and no raw HTML. */
const INLINE_OPENING = new RegExp(
  String.raw`<(?<=^${LINE_LEAD}<)(?=(?:a|b|br|em|font|i|img|small|span|strong|sub|sup|u)\b[^<>\n]*>[ \t]*\n.|!--[^<>\n]*-->[ \t]*\S)`,
  'gm',
);

/** A space in a destination, unless a title follows it. */
const SPACED_DESTINATION = /\]\((?![\s<])[^()"'\n]{1,300}\.\w{2,4}(?:#[^()"'\n]{0,200})?(?=\)| ["'])/g;

/** What both Obsidian and Python-Markdown accept, and CommonMark reads otherwise. */
export const leniencies: Syntax = {
  blocks({ text }, { isLenient }) {
    if (!isLenient) return [];
    return [
      ...Array.from(text.matchAll(INLINE_OPENING), ({ index }) => ({
        start: index,
        end: index,
        text: JOINER,
        decidedAt: index - 1,
      })),
      ...Array.from(text.matchAll(SPACED_DESTINATION)).flatMap(({ 0: found, index }) =>
        replacing(found, / /g, () => '%20', index),
      ),
      ...Array.from(text.matchAll(BODY)).flatMap(mendTable),
    ];
  },
};

/** The line of dashes below a header, and the rows that follow it. */
const BODY = /\n([ \t>]*)(?=[|:-])(?=.*\|)((?:\|[ \t]*)?:?-[-:| \t]*)$((?:\n[^|\n]*\|.*)*)/gm;
const CODE_SPAN = /`(?<!``)(`{0,2})[^`\n]+\1`(?!`)/g;
const PIPE = /\|(?<!\\\|)/g;
const WHOLE = /\[\[[^[\]]*\]\]|\$[^$\s]+\$|\{\{[^{}]*\}\}/g;
const LEAD = new RegExp(`^${LINE_LEAD}\\|?`);

function cellsIn(row: string): number {
  const cells = row.replace(CODE_SPAN, 'code').replace(WHOLE, 'link').replace(LEAD, '').split(PIPE);
  return cells.at(-1)?.trim() ? cells.length : cells.length - 1;
}

/** A pipe in code parts no cells, and a header and its line of dashes need not have as many cells. */
function mendTable(match: RegExpExecArray): BlockRewrite[] {
  const { 0: body, 1: lead = '', 2: dashes = '', 3: rows = '', index, input } = match;
  const headerStart = input.lastIndexOf('\n', index - 1) + 1;
  const header = input.slice(headerStart, index);
  if (!header.includes('|')) return [];
  const start = index + 1 + lead.length;
  const pipes = Array.from((header + body).matchAll(CODE_SPAN))
    .flatMap((code) => replacing(code[0], PIPE, () => '\\|', headerStart + code.index))
    .map((pipe) => ({ ...pipe, decidedAt: start }));
  const columns = dashes.match(/:?-+:?/g) ?? [];
  const headed = cellsIn(header);
  if (headed === columns.length) return pipes;

  const width = rows.split('\n').reduce((widest, row) => Math.max(widest, cellsIn(row)), Math.max(headed, 1));
  const padding = (header.trimEnd().endsWith('|') ? '' : '|') + ' |'.repeat(width - headed);
  const text = `|${Array.from({ length: width }, (_, column) => columns[column] ?? '-').join('|')}|`;
  return [
    ...pipes,
    { start: index, end: index, text: padding, decidedAt: start },
    { start, end: start + dashes.length, text },
  ];
}

const CJK = /[\u1100-\u11ff\u2e80-\ua4cf\uac00-\ud7af\uf900-\ufaff\ufe30-\ufe4f\uff00-\uffef\ud840-\ud8bf]/;
const PUNCTUATION = new RegExp(`[\\p{P}\\p{S}${BLANK}]`, 'u');
const LETTER = /[\p{L}\p{N}]/u;

/**
 * CommonMark will not close `**水源。**です`, as it expects a space after punctuation. In scripts that are
 * written without spaces, an unseen letter goes between the marks and the punctuation.
 */
function cjkJoiners({ text }: Prose): Rewrite[] {
  if (!CJK.test(text)) return [];
  return Array.from(text.matchAll(/\*+|~~/g)).flatMap(({ 0: marks, index }) => {
    const end = index + marks.length;
    const [before, after] = [text[index - 1] ?? ' ', text[end] ?? ' '];
    if (!CJK.test(before + after)) return [];
    if (PUNCTUATION.test(before) && LETTER.test(after)) return [{ start: index, end: index, text: JOINER }];
    return LETTER.test(before) && PUNCTUATION.test(after) ? [{ start: end, end, text: JOINER }] : [];
  });
}

const BOLD = /(?<!\*)\*\*(?![\s*])([^*\n]{1,300})\*\*(?!\*)/g;

/** Obsidian and Python-Markdown close `**Name:**text` and `**Name: **text`, and open `a**(b)**`. */
function boldJoiners({ text }: Prose): Rewrite[] {
  const joiners: Rewrite[] = [];
  const join = (at: number): number => joiners.push({ start: at, end: at, text: JOINER });
  for (const { 0: found, 1: content = '', index } of text.matchAll(BOLD)) {
    const [before, after] = [text[index - 1] ?? ' ', text[index + found.length] ?? ' '];
    const last = content.charAt(content.length - 1);
    // These marks may close bold text that holds an asterisk or a line end.
    if (/\S/.test(before) && text.slice(Math.max(0, index - 300), index).split('**').length % 2 === 0)
      continue;
    if (LETTER.test(before) && PUNCTUATION.test(content.charAt(0))) join(index + 2);
    if (last === ' ' || (PUNCTUATION.test(last) && LETTER.test(after))) join(index + found.length - 2);
  }
  return joiners;
}

export function emphasisJoiners(prose: Prose, isLenient: boolean): Rewrite[] {
  return [...cjkJoiners(prose), ...(isLenient ? boldJoiners(prose) : [])];
}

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
  return [...gaps, ...replacing(text, /(?<=\])(?=\[\^)/g, () => JOINER)];
}

const GAP = /\n(?:[ \t]*\n){1,20}(?=([ \t]*)(\S))/g;

/**
 * CommonMark ends raw HTML at a blank line, and takes what is then indented for code. Such blank lines go. After
 * any other, Markdown is read, as on GitHub, until a tag opens a line again.
 */
function gapsBeforeIndents(content: string, { start, lead }: TagPair): BlockRewrite[] {
  const fences = Array.from(content.matchAll(FENCED), ({ 0: found, index }) => ({
    start: index,
    end: index + found.length,
  }));
  const starts = fences.map((fence) => fence.start);
  const rewrites: BlockRewrite[] = [];
  let isRaw = true;
  for (const { 0: gap, 1: indent = '', 2: first, index } of content.matchAll(GAP)) {
    if (index < (fences[lastAtMost(starts, index)]?.end ?? 0)) continue;
    const isIndented = /^(?: {4}| *\t)/.test(indent.slice(lead.length));
    if (!isIndented) isRaw = first === '<';
    else if (isRaw && (first === '<' || !isNested(lead)))
      rewrites.push({
        start: start + index,
        end: start + index + gap.length,
        text: '\n',
        inHtml: true,
        decidedAt: start,
      });
  }
  return rewrites;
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
    if (content.includes('<pre')) continue;
    const holdsSome = /\smarkdown\b/.test(content);
    if (!holdsSome || !isNested(pair.lead)) rewrites.push(...gapsBeforeIndents(content, pair));
    if (holdsSome) continue;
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
      ...replacing(text, CRAMPED_DEFINITION, (_, indent) => `\n${indent}[`),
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

/** An inline tag that ends the line by itself, or a comment, which leaves no line to end. */
const ENDS_LINE = /^<(?:br\b|!--)/i;

function breaksIn(text: string, above: Draft | undefined, opensLine: boolean): Draft[] {
  const raw = isPending(above, 'html') ? (above.value ?? '') : '';
  const ended = text.startsWith('\n') && ENDS_LINE.test(raw) && (opensLine || !raw.startsWith('<!'));
  return text
    .split('\n')
    .flatMap((line, index) =>
      index === 0 ? [line] : ended && index === 1 ? ['\n', line] : [element('br'), line],
    );
}

/** Makes a line break of each line end in the text of a page. Raw HTML is not yet read, and keeps its own rules. */
export function breakLines(parent: DraftElement): void {
  if (isLiteral(parent)) return;
  parent.children = parent.children.flatMap((child, index, siblings) => {
    if (typeof child !== 'string') breakLines(child);
    if (typeof child !== 'string' || !child.includes('\n')) return [child];
    const before = siblings[index - 2];
    const opensLine = before === undefined || (typeof before === 'string' && before.endsWith('\n'));
    return breaksIn(child, siblings[index - 1], opensLine);
  });
}
