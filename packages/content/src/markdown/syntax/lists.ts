import {
  type Draft,
  type DraftElement,
  draftText,
  eachElement,
  element,
  isElement,
  isPending,
  standIn,
  unwrapParagraphs,
} from '../draft.ts';
import { indentedBlock } from '../parser/masks.ts';
import { BLOCK_TAGS } from '../tree.ts';
import { continuation, type Syntax } from './syntax.ts';

const OPENING = /^([ \t>]*):(?: {1,3}|\t)(?=\S)/gm;

/** Each line of the paragraph above a definition is a term. */
function termsOf({ children }: DraftElement): DraftElement[] {
  let term = element('dt');
  const terms = [term];
  for (const child of children) {
    for (const [index, part] of (typeof child === 'string' ? child.split('\n') : [child]).entries()) {
      if (index > 0) {
        term = element('dt');
        terms.push(term);
      }
      term.children.push(part);
    }
  }
  return terms;
}

function groupDefinitions(parent: DraftElement): void {
  if (!parent.children.some((child) => isPending(child, 'definition'))) return;
  const grouped: Draft[] = [];
  for (const child of parent.children) {
    if (!isPending(child, 'definition')) {
      grouped.push(child);
      continue;
    }
    const terms = takeTerms(grouped);
    let list = grouped.at(-1);
    if (!isElement(list, 'dl')) {
      if (terms.length === 0) {
        (isElement(child.children[0], 'p') ? child.children[0] : child).children.unshift(': ');
        grouped.push(child);
        continue;
      }
      list = element('dl');
      grouped.push(list);
    }
    const body = child.children.length === 1 ? unwrapParagraphs(child.children) : child.children;
    list.children.push(...terms, element('dd', {}, body));
  }
  parent.children = grouped;
}

/** Takes the terms off the end of `drafts`: a paragraph, the bare content of a tight list item, or a comment that a plugin would have filled. */
function takeTerms(drafts: Draft[]): DraftElement[] {
  const start = drafts.findLastIndex(
    (draft) =>
      isElement(draft) &&
      (BLOCK_TAGS.has(draft.tag) || /^(?:html|tab|definition)$/.test(draft.pending ?? '')),
  );
  if (start < drafts.length - 1) return termsOf(element('p', {}, drafts.splice(start + 1)));
  const last = drafts.at(-1);
  if (isPending(last, 'html') && /^<!--/.test(last.value ?? ''))
    return termsOf(element('p', {}, drafts.splice(-1)));
  if (!isElement(last, 'p')) return [];
  drafts.pop();
  return termsOf(last);
}

/** A term on one line and `:   its definition` below. */
export const definitionLists: Syntax = {
  blocks({ text }, context) {
    return Array.from(text.matchAll(OPENING), ({ 0: found, 1: lead = '', index }) => {
      const mask = context.masks.add(': ', (_, body) => standIn('definition', '', body));
      const opening = `${indentedBlock(mask)}\n${continuation(lead)}    `;
      return { start: index + lead.length, end: index + found.length, text: opening };
    });
  },
  transform: (root) => eachElement(root, groupDefinitions),
};

/** What GFM leaves as text: a box with nothing after it, or with a mark of Obsidian's, such as `[/]`. */
const SYMBOL_BOX = /^\[([ xX/?!*"<>~+=-])\](?:[ \t]+|$)/;
/** Outside a vault, `[a]` and `[1]` more likely number a list. */
const ANY_BOX = /^\[([^[\]\n])\](?:[ \t]+|$)/u;

/** Opens a list item's body with a checkbox, if it is a task. `checked` is what GFM made of it. */
export function markTask([paragraph]: readonly Draft[], checked: boolean | undefined, inVault = false): void {
  if (!isElement(paragraph, 'p')) return;
  const { children } = paragraph;
  let state = checked ? 'x' : ' ';
  if (checked === undefined) {
    const [text] = children;
    const box = typeof text === 'string' && (inVault ? ANY_BOX : SYMBOL_BOX).exec(text);
    if (!box) return;
    state = box[1] ?? state;
    children[0] = text.slice(box[0].length);
  }
  const isCustom = !/[ x]/i.test(state);
  const label = draftText(children).trim().slice(0, 80) || '?';
  const checkbox = element('input', {
    type: 'checkbox',
    ...(state !== ' ' && { checked: '' }),
    disabled: '',
    'aria-label': isCustom ? `[${state}] ${label}` : label,
    ...(isCustom && { 'data-task': state }),
  });
  children.unshift(checkbox, ' ');
}
