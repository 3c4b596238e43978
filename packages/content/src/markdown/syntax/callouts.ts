import { type Draft, type DraftElement, element, isBlank } from '../draft.ts';
import { type BlockRewrite, LINE_LEAD, type Syntax } from './syntax.ts';
import { quotedTitle, titledBlock } from './titled-block.ts';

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

function isKnownType(type: string): boolean {
  return LOOK_BY_TYPE.has(type.toLowerCase());
}

export interface Callout {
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
    untitled ? body : [element('p', titleClass, title), ...body],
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
        return [{ start: index + lead.length, end: index + found.length, text: `# ${mask}` }];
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
      if (!isMeant && !isKnownType(classes[0] ?? '')) return [];
      const restAt = line.length - rest.length;
      const [start, end] = loose?.indices?.[2] ?? [];
      const title =
        start === undefined || end === undefined ? quoted : { start: restAt + start, end: restAt + end };
      const callout = { classes, fold: FOLDS[marker], untitled: /^[^"]*""\s*$/.test(rest) };
      return titledBlock(
        match,
        lead,
        title,
        (heading, body) => calloutElement(callout, heading, body),
        context,
      );
    });
  },
};
