import { type Draft, type DraftElement, element, isBlank } from '../draft.ts';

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

export function isKnownType(type: string): boolean {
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
