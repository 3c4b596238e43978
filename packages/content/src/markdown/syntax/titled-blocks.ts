import type { ParseContext } from '../context.ts';
import {
  type Draft,
  type DraftElement,
  draftText,
  eachElement,
  element,
  isBlank,
  isElement,
  isPending,
  standIn,
} from '../draft.ts';
import { type BuildBlock, blockLine, indentedBlock } from '../parser/masks.ts';
import type { Offsets } from '../parser/prose.ts';
import { type BlockRewrite, continuation, LINE_LEAD, type Syntax } from './syntax.ts';

function columnAfter(lead: string): number {
  let column = 0;
  for (const character of lead) column += character === '\t' ? 4 - (column % 4) : 1;
  return column;
}

/** The first line that is not indented ends the block, where CommonMark would let it go on a paragraph. */
function endOfBody({ 0: opening, index, input }: RegExpExecArray, lead: string): BlockRewrite[] {
  const bodyColumn = columnAfter(lead) + 4;
  const line = /\n([ \t>]*)([^\n]*)/y;
  line.lastIndex = index + opening.length;
  let belowText = false;
  for (let match = line.exec(input); match; match = line.exec(input)) {
    const [, indent = '', content] = match;
    if (content && columnAfter(indent) < bodyColumn) {
      const blankLine = { start: match.index, end: match.index, text: `\n${continuation(lead)}` };
      return belowText ? [{ ...blankLine, decidedAt: index + lead.length }] : [];
    }
    belowText = Boolean(content);
  }
  return [];
}

/** What stands between a line's first quote and its last, or the last before a comment. */
function quotedTitle(line: string): Offsets | undefined {
  const start = line.indexOf('"') + 1;
  if (start === 0) return undefined;
  const beforeComment = line.slice(start).search(/"[ \t]*(?:%%|<!--)/);
  const close = beforeComment < 0 ? line.lastIndexOf('"') : start + beforeComment;
  return { start, end: close < start ? line.length : close };
}

/**
 * Rewrites the line that opens an admonition or a tab, from after `lead` to the end of `match`. The
 * `title`, a range of that line, stays in place, so that positions in it hold. So does a comment after it.
 */
function titledBlock(
  match: RegExpExecArray,
  lead: string,
  title: Offsets | undefined,
  build: BuildBlock,
  context: ParseContext,
): BlockRewrite[] {
  const { 0: line, index } = match;
  const { start: open, end: close } = title ?? { start: line.length, end: line.length };
  const start = index + lead.length;
  const text = indentedBlock(context.masks.add(line.slice(lead.length, open), build));
  const end = index + close + line.slice(close).search(/%%|<!--|$/);
  return [
    { start, end: index + open, text },
    ...(close < line.length ? [{ start: index + close, end, text: '', decidedAt: start }] : []),
    ...endOfBody(match, lead),
  ];
}

/** The looks that the stylesheet knows, each with the other names that Obsidian, Zensical or GitHub has for it. */
const LOOKS = {
  note: [],
  abstract: ['summary', 'tldr'],
  info: ['todo'],
  tip: ['hint', 'important'],
  success: ['check', 'done'],
  question: ['help', 'faq'],
  warning: ['caution', 'attention'],
  failure: ['fail', 'missing'],
  danger: ['error'],
  bug: [],
  example: [],
  quote: ['cite'],
};

const LOOK_BY_TYPE = new Map(
  Object.entries(LOOKS).flatMap(([look, names]) => [look, ...names].map((name) => [name, look] as const)),
);

interface Callout {
  /** Its type, then any modifiers such as `inline`. */
  readonly classes: readonly string[];
  readonly fold?: 'open' | 'closed';
  /** Whether it was given an empty title, and so shows none. */
  readonly untitled?: boolean;
}

/** The one element that both an Obsidian callout and a Zensical admonition become. */
export function calloutElement(
  { classes, fold, untitled }: Callout,
  typed: Draft[],
  body: Draft[],
): DraftElement {
  const [type = 'note', ...modifiers] = classes.map((name) => name.toLowerCase());
  const title = typed.every(isBlank) ? [type.charAt(0).toUpperCase() + type.slice(1)] : typed;
  const attributes = {
    class: ['callout', 'admonition', type, ...modifiers].join(' '),
    'data-callout': LOOK_BY_TYPE.get(type) ?? 'note',
  };
  const titleClass = { class: 'callout-title admonition-title' };
  if (fold) {
    const open = fold === 'open' && { open: '' };
    return element('details', { ...attributes, ...open }, [element('summary', titleClass, title), ...body]);
  }
  return element(
    'div',
    { ...attributes, role: 'note' },
    untitled || (type === 'infobox' && title !== typed) ? body : [element('p', titleClass, title), ...body],
  );
}

const QUOTE_OPENING = new RegExp(
  String.raw`^(${LINE_LEAD})(?<=>[ \t]{0,4})\[!([^\]\n%<]{1,80})\]([-+]?)(?![(]):?[ \t]*`,
  'gm',
);

const FOLDS: Readonly<Record<string, Callout['fold']>> = {
  '-': 'closed',
  '+': 'open',
  '???': 'closed',
  '???+': 'open',
};

function quoteDepth(line: string): number {
  return (/^[ \t>]*/.exec(line)?.[0] ?? '').split('>').length - 1;
}

/** Obsidian's `> [!tip]- Title`, and GitHub's alerts. Its first line becomes a heading in the quote. */
export const callouts: Syntax = {
  blocks({ text }, context) {
    if (!text.includes('[!')) return [];
    return Array.from(text.matchAll(QUOTE_OPENING)).flatMap(
      ({ 0: found, 1: lead = '', 2: type = '', 3: fold = '', index }): BlockRewrite[] => {
        const above = index > 0 ? text.slice(text.lastIndexOf('\n', index - 2) + 1, index) : '';
        const opensQuote = /[^ \t>]/.test(lead) || quoteDepth(above) < quoteDepth(lead);
        const classes = type.match(/[\p{L}\p{N}\p{So}_-]+/gu);
        if (!opensQuote || !classes) return [];
        const callout = { classes, fold: FOLDS[fold] };
        const mask = context.masks.add(found.slice(lead.length), (title, body) =>
          calloutElement(callout, title, body),
        );
        return [{ start: index + lead.length, end: index + found.length, text: blockLine(mask) }];
      },
    );
  },
};

const ADMONITION_OPENING = new RegExp(
  String.raw`^(${LINE_LEAD})(!!!|\?\?\?\+?) {0,3}(?=[\p{L}\p{N}_"-])(.*)`,
  'gmu',
);
const CLASSES = /^([\p{L}\p{N}_-]+(?: +[\p{L}\p{N}_-]+){0,9})?[ \t]*(?="|$)/u;
/** A title that lacks its straight double quotes, as in `!!! tip Watch out!` and `!!! note: 'A'`. */
const LOOSE_TITLE = /^([a-z]+):?[ \t]+['“„«]?(.*?)['”“»]?$/di;

/** Zensical's `!!! note "Title"`, and `???` or `???+` for one that folds. */
export const admonitions: Syntax = {
  blocks({ text }, context) {
    if (!text.includes('!!!') && !text.includes('???')) return [];
    return Array.from(text.matchAll(ADMONITION_OPENING)).flatMap((match) => {
      const { 0: line, 1: lead = '', 2: marker = '', 3: rest = '', index } = match;
      const strict = CLASSES.exec(rest);
      const loose = strict ? undefined : LOOSE_TITLE.exec(rest.trimEnd());
      const classes = (strict ? (strict[1] ?? 'note') : (loose?.[1] ?? '')).split(/ +/);
      const quoted = strict ? quotedTitle(line) : undefined;
      const hasBody = /^\n[\n>]*(?: {4}|\t)/.test(text.slice(index + line.length, index + line.length + 40));
      // In a writer's notes, "??? who is she" is a question.
      const isMeant = strict && (quoted || hasBody || context.options.pythonMarkdown);
      if (!isMeant && !LOOK_BY_TYPE.has(classes[0]?.toLowerCase() ?? '')) return [];
      const restAt = line.length - rest.length;
      const [start, end] = loose?.indices?.[2] ?? [];
      const title =
        start === undefined || end === undefined ? quoted : { start: restAt + start, end: restAt + end };
      const callout = { classes, fold: FOLDS[marker], untitled: /^[^"]*""\s*$/.test(rest) };
      const build: BuildBlock = (heading, body) => calloutElement(callout, heading, body);
      return titledBlock(match, lead, title, build, context);
    });
  },
};

const TAB_OPENING = new RegExp(String.raw`^(${LINE_LEAD})===([!+]{0,2}) +".*"[ \t]{0,80}(?:<!--.*)?$`, 'gm');

/** As many as the stylesheet has rules for. More go on in a new set. */
const MAX_TABS = 20;

/** One tab, which is later grouped with those beside it. */
export function tabMember(
  title: Draft[],
  body: Draft[],
  isSelected: boolean,
  opensSet: boolean,
): DraftElement {
  const flags = `${isSelected ? '+' : ''}${opensSet ? '!' : ''}`;
  return standIn('tab', flags, [element('label', {}, title), element('div', { class: 'tab' }, body)]);
}

/**
 * The bar is a group of radio buttons, which gives the keyboard its arrows with no script. Each bar is a
 * form of its own, so that sets stay apart however often a page is shown in one document.
 */
function tabSet(members: readonly DraftElement[]): DraftElement {
  const selected = members.findLast(({ value }) => value?.includes('+')) ?? members[0];
  const bar = element('form', { class: 'tab-bar', method: 'dialog' });
  const panels = members.map((member) => {
    const [label, panel] = member.children as [DraftElement, DraftElement];
    label.tab = draftText(label.children);
    label.children.unshift(
      element('input', { type: 'radio', name: 'tab', ...(member === selected && { checked: '' }) }),
    );
    bar.children.push(label);
    return panel;
  });
  return element('div', { class: 'tabs' }, [bar, ...panels]);
}

function groupTabs(parent: DraftElement): void {
  if (!parent.children.some((child) => isPending(child, 'tab'))) return;
  const groups: (Draft | DraftElement[])[] = [];
  for (const child of parent.children) {
    const last = groups.at(-1);
    if (!isPending(child, 'tab')) groups.push(child);
    else if (Array.isArray(last) && last.length < MAX_TABS && !child.value?.includes('!')) last.push(child);
    else groups.push([child]);
  }
  parent.children = groups.map((group) => (Array.isArray(group) ? tabSet(group) : group));
}

/** The IDs that links to a tab have on a Zensical site. */
function numberTabs(root: DraftElement): void {
  let set = 0;
  eachElement(root, ({ tag, children }) => {
    if (tag !== 'form') return;
    set++;
    for (const [index, label] of children.entries()) {
      if (isElement(label) && isElement(label.children[0]))
        label.children[0].attributes.id = `__tabbed_${set}_${index + 1}`;
    }
  });
}

/** Zensical's `=== "Tab"`. `===!` starts a new set, and `===+` is the tab that shows first. */
export const tabs: Syntax = {
  blocks({ text }, context) {
    if (!text.includes('===')) return [];
    return Array.from(text.matchAll(TAB_OPENING)).flatMap((match) => {
      const [, lead = '', flags = ''] = match;
      const build: BuildBlock = (title, body) =>
        tabMember(title, body, flags.includes('+'), flags.includes('!'));
      return titledBlock(match, lead, quotedTitle(match[0]), build, context);
    });
  },
  transform(root, { options }) {
    eachElement(root, groupTabs);
    if (options.pythonMarkdown) numberTabs(root);
  },
};
