import {
  type Draft,
  type DraftElement,
  eachElement,
  element,
  headingDepth,
  isElement,
  isPending,
  standIn,
  trimEnd,
} from '../draft.ts';
import { BLANK } from '../parser/prose.ts';
import { BLOCK_TAGS } from '../tree.ts';
import { type Syntax, tokensOf } from './syntax.ts';

const BLOCK_ID = new RegExp(String.raw`\^(?<![^\s${BLANK}]\^)[A-Za-z\d-]+(?=[ \t]*$)`, 'gm');

/** The ID, if `draft` holds nothing else: a paragraph below a block, or the last row of a table. */
function loneId(draft: Draft | undefined): string | undefined {
  if (!isElement(draft)) return undefined;
  if (draft.tag === 'tr') return loneId(draft.children[0]);
  const [only] = draft.children;
  return /^(?:p|td)$/.test(draft.tag) && draft.children.length === 1 && isPending(only, 'block id')
    ? only.value
    : undefined;
}

function name(block: DraftElement, id: string): void {
  if (block.attributes.id || block.pending || headingDepth(block))
    block.children.push(element('span', { id }));
  else block.attributes.id = id;
}

function nameBlocks(parent: DraftElement): void {
  const body = parent.tag === 'table' ? parent.children[1] : undefined;
  const tableId = isElement(body) ? loneId(body.children.at(-1)) : undefined;
  if (isElement(body) && tableId) {
    body.children.pop();
    name(parent, tableId);
  }
  if (loneId(parent) || parent.tag === 'tbody' || parent.tag === 'tr') return;

  const { children } = parent;
  parent.children = [];
  for (const [index, child] of children.entries()) {
    const next = children[index + 1];
    const previous = parent.children.at(-1);
    const below = loneId(child);
    if (below && isElement(child)) name(isElement(previous) ? previous : parent, below);
    else if (
      isPending(child, 'block id') &&
      (next === undefined || (isElement(next) && BLOCK_TAGS.has(next.tag)))
    ) {
      trimEnd(parent.children);
      name(parent, child.value ?? '');
    } else parent.children.push(child);
  }
}

/** Obsidian's `^id` at the end of a paragraph or list item, or alone below any block. The ID keeps its `^`. */
export const blockIds: Syntax = {
  inline: (prose) => tokensOf(prose, BLOCK_ID, (raw) => standIn('block id', raw, [raw])),
  transform: (root) => eachElement(root, nameBlocks),
};
