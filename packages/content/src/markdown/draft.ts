import type { Range } from '../diagnostics/diagnostic.ts';
import type { Reference, Span } from './page.ts';

/** A page's tree while it is being made: changed in place, and aware of the file it comes from. */
export type Draft = string | DraftElement;

export interface DraftElement {
  tag: string;
  attributes: Record<string, string>;
  children: Draft[];
  /** Its range in the file. A heading has one when it was written in Markdown. */
  at?: Span;
  /**
   * Marks a stand-in for syntax that gets its meaning from what is around it, with `value` for the
   * transform that looks for it. One that no transform takes up leaves only its children.
   */
  pending?: string;
  value?: string;
  /** What it refers to, by the attribute that will hold the reference's index. */
  targets?: Record<string, DraftReference>;
  /** Where in the file its `title` is defined, if that is apart from it. */
  titleAt?: number;
  /** The text between the braces of a placeholder. */
  placeholder?: string;
  /** The name of a `#tag`. */
  hashtag?: string;
  /** Whether its ID is only another name for the heading that holds it. */
  alias?: boolean;
  /** The title of a tab, from which its ID is made. */
  tab?: string;
}

export interface DraftReference extends Omit<Reference, keyof Range | 'sections'> {
  readonly at: Span;
}

export function element(
  tag: string,
  attributes: Record<string, string> = {},
  children: Draft[] = [],
): DraftElement {
  return { tag, attributes, children };
}

export function standIn(pending: string, value: string, children: Draft[], at?: Span): DraftElement {
  return { tag: 'span', attributes: {}, children, pending, value, at };
}

export function isElement(draft: Draft | undefined, tag?: string): draft is DraftElement {
  return typeof draft === 'object' && (tag === undefined || draft.tag === tag);
}

export function isPending(
  draft: Draft | undefined,
  kind: string,
): draft is DraftElement & { pending: string } {
  return typeof draft === 'object' && draft.pending === kind;
}

/** Whether its text is code, TeX or the name of a value, and so no prose. */
export function isLiteral({ tag, placeholder, attributes }: DraftElement): boolean {
  return tag === 'code' || placeholder !== undefined || 'data-math' in attributes;
}

export function isBlank(draft: Draft): boolean {
  return typeof draft === 'string' && draft.trim() === '';
}

/** From 1 to 6 for a heading written in Markdown, else 0. */
export function headingDepth(draft: Draft | undefined): number {
  return isElement(draft) && draft.at !== undefined && /^h[1-6]$/.test(draft.tag) ? Number(draft.tag[1]) : 0;
}

export function addClass(target: DraftElement, names: string): void {
  const present = target.attributes.class;
  target.attributes.class = present ? `${present} ${names}` : names;
}

/** Visits `root` and each element in it, children first. */
export function eachElement(root: DraftElement, visit: (element: DraftElement) => void): void {
  for (const child of root.children) if (typeof child !== 'string') eachElement(child, visit);
  visit(root);
}

export function draftText(drafts: readonly Draft[]): string {
  let text = '';
  for (const draft of drafts) {
    if (typeof draft === 'string') text += draft;
    else if (draft.tag === 'br') text += ' ';
    else if (draft.pending !== 'note' && draft.attributes.role !== 'doc-noteref')
      text += draftText(draft.children);
  }
  return text;
}

/** Takes the white space off the end of `drafts`. */
export function trimEnd(drafts: Draft[]): void {
  const last = drafts.at(-1);
  if (typeof last !== 'string') return;
  drafts.pop();
  if (last.trimEnd()) drafts.push(last.trimEnd());
}

/** The children of each paragraph in place of the paragraph. */
export function unwrapParagraphs(drafts: readonly Draft[]): Draft[] {
  return drafts.flatMap((draft, index) => {
    if (!isElement(draft, 'p')) return [draft];
    return isElement(drafts[index - 1], 'p') ? ['\n', ...draft.children] : draft.children;
  });
}
