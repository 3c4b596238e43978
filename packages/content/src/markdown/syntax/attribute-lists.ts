import type { ParseContext } from '../context.ts';
import {
  type Draft,
  type DraftElement,
  eachElement,
  headingDepth,
  isElement,
  isPending,
  standIn,
  trimEnd,
} from '../draft.ts';
import { setAttribute } from '../html/allowed.ts';
import type { Span } from '../page.ts';
import { BLOCK_TAGS } from '../tree.ts';
import { extentOf, type Syntax, tokensOf } from './syntax.ts';

const BRACES = /\{(?<!\{\{)[^{}\n]+\}(?!\})/g;
const ENTRY = /([.#])([^\s"'={}]+)|([a-z][\w:-]*)(?:=(?:"([^"]*)"|'([^']*)'|([^\s"']+)))?|(\S)/gi;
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

function applyLists(parent: DraftElement, context: ParseContext): void {
  if (!parent.children.some((child) => isPending(child, 'attributes'))) return;
  const kept: Draft[] = [];
  for (const [index, child] of parent.children.entries()) {
    const next = parent.children[index + 1];
    const isLast = next === undefined || (isElement(next) && BLOCK_TAGS.has(next.tag));
    const owner = isPending(child, 'attributes') ? ownerOf(child, parent, kept, isLast) : undefined;
    if (!owner || typeof child === 'string') {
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
