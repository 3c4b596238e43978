import type { ParseContext } from '../context.ts';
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
import { setAttribute } from '../html/allowed.ts';
import type { Span } from '../page.ts';
import { BLANK } from '../parser/prose.ts';
import { BLOCK_TAGS } from '../tree.ts';
import { reportMarks } from './stray-marks.ts';
import { extentOf, type Syntax, tokensOf } from './syntax.ts';

const BRACES = /\{(?<!\{\{)[^{}\n]+\}(?!\})/g;
const ENTRY = /([.#])([^\s"'={}]+)|([a-z][\w:-]*)(?:=(?:"([^"]*)"|'([^']*)'|([^\s"']*[^\s"',])))?|([^\s,])/gi;
const FLAG = /^(?:data-[\w-]+|download|controls|autoplay|loop|muted|open|hidden)$/;

export type Attribute = readonly [name: string, value: string | undefined];

/** The entries of `.class #id key="value"`, and whether anything else stood among them. */
export function readAttributeList(list: string): { entries: Attribute[]; stray: boolean } {
  const entries: Attribute[] = [];
  let stray = false;
  for (const [, sign, word = '', name, double, single, bare] of list.matchAll(ENTRY)) {
    if (sign && /[\p{L}\p{N}]/u.test(word))
      entries.push(sign === '#' ? ['id', word] : ['class', word.replaceAll('.', ' ')]);
    else if (name) entries.push([name.toLowerCase(), double ?? single ?? bare]);
    else stray = true;
  }
  return { entries, stray };
}

export function applyAttributes(
  owner: DraftElement,
  entries: readonly Attribute[],
  at: Span | undefined,
  context: ParseContext,
): void {
  const drop = (subject: string): void => context.warn('html-dropped', at, `${subject} was left out.`);
  for (const [name, value = ''] of entries) setAttribute(owner, name, value, drop);
}

/** Whether a block's own text stops before `next`. */
function endsText(next: Draft | undefined): boolean {
  return next === undefined || (isElement(next) && BLOCK_TAGS.has(next.tag));
}

/** The element that a list describes, given what stands before it in `parent`, and whether it is the last there. */
function ownerOf(
  list: DraftElement,
  parent: DraftElement,
  before: readonly Draft[],
  isLast: boolean,
): DraftElement | undefined {
  const previous = before.at(-1);
  const isTitle = headingDepth(parent) > 0;
  if (isTitle && isLast && /^\s*#\S+\s*$/.test(list.value ?? '')) return parent;
  if (isElement(previous) && !previous.pending && previous.tag !== 'br') return previous;
  if (!isLast || previous === undefined) return undefined;
  if (isTitle || isElement(previous, 'br')) return parent;
  if (typeof previous !== 'string') return undefined;
  return (/^(?:td|th|dt)$/.test(parent.tag) ? /\s$/ : /\n$/).test(previous.slice(-1)) ? parent : undefined;
}

const WHERE_ATTRIBUTES_GO =
  'They go right after a link, image or emphasis, with no space, or on the line below a paragraph.';

function applyLists(parent: DraftElement, context: ParseContext): void {
  if (!parent.children.some((child) => isPending(child, 'attributes'))) return;
  const kept: Draft[] = [];
  for (const [index, child] of parent.children.entries()) {
    const [next, after] = [parent.children[index + 1], parent.children[index + 2]];
    const isLast =
      endsText(next) ||
      (next === '\n' && isPending(after, 'html') && BLOCK_TAGS.has(after.value?.slice(2, -1) ?? ''));
    const owner = isPending(child, 'attributes') ? ownerOf(child, parent, kept, isLast) : undefined;
    if (!owner || typeof child === 'string') {
      if (
        isPending(child, 'attributes') &&
        /^\s*(?:[.#][a-z]|(?:width|align|class|style)=)/i.test(child.value ?? '')
      )
        reportMarks('attributes', child.at, context, WHERE_ATTRIBUTES_GO);
      kept.push(child);
      continue;
    }
    applyAttributes(owner, readAttributeList(child.value ?? '').entries, child.at, context);
    if (owner === parent) trimEnd(kept);
  }
  parent.children = kept;
}

/** `{ .class #id key=value }` after an inline element, at the end of a heading or cell, or below a paragraph. */
export const attributeLists: Syntax = {
  inline: (prose) =>
    tokensOf(prose, BRACES, (raw, match) => {
      const list = raw
        .slice(1, -1)
        .replace(/^:/, '')
        .replace(/\\(?=[_*])/g, '');
      const { entries, stray } = readAttributeList(list);
      const isList =
        !stray &&
        entries.length > 0 &&
        entries.every(([name, value]) => value !== undefined || FLAG.test(name));
      return isList ? standIn('attributes', list, [raw], extentOf(match, prose)) : undefined;
    }),
  transform: (root, context) => eachElement(root, (parent) => applyLists(parent, context)),
};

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

function giveId(block: DraftElement, id: string): void {
  if (block.attributes.id || block.pending || headingDepth(block))
    block.children.push(element('span', { id }));
  else block.attributes.id = id;
}

function nameBlocks(parent: DraftElement): void {
  const body = parent.tag === 'table' ? parent.children[1] : undefined;
  const tableId = isElement(body) ? loneId(body.children.at(-1)) : undefined;
  if (isElement(body) && tableId) {
    body.children.pop();
    giveId(parent, tableId);
  }
  if (loneId(parent) || parent.tag === 'tbody' || parent.tag === 'tr') return;

  const { children } = parent;
  parent.children = [];
  for (const [index, child] of children.entries()) {
    const previous = parent.children.at(-1);
    const below = loneId(child);
    if (below && isElement(child)) giveId(isElement(previous) ? previous : parent, below);
    else if (isPending(child, 'block id') && endsText(children[index + 1])) {
      trimEnd(parent.children);
      giveId(parent, child.value ?? '');
    } else parent.children.push(child);
  }
}

/** Obsidian's `^id` at the end of a paragraph or list item, or alone below any block. The ID keeps its `^`. */
export const blockIds: Syntax = {
  inline: (prose) => tokensOf(prose, BLOCK_ID, (raw) => standIn('block id', raw, [raw])),
  transform: (root) => eachElement(root, nameBlocks),
};
