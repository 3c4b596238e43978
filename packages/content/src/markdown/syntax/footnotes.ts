import { type Draft, type DraftElement, element, isElement, isPending, standIn } from '../draft.ts';
import type { Syntax } from './syntax.ts';
import { markPair, wrapPairs } from './wrapping.ts';

const INLINE_NOTE = /\^\[(?:[^[\]\n]|\n(?![ \t>]*\n)|\[[^[\]\n]*\]){1,4000}\]/g;

export function footnoteCall(label: string): DraftElement {
  return standIn('note', label, []);
}

export function footnoteBody(label: string, body: Draft[]): DraftElement {
  return { ...standIn('note body', label, body), tag: 'div' };
}

/** Obsidian's `^[note]`: a call that holds its own text. */
export const inlineNotes: Syntax = {
  inline: ({ text }) =>
    Array.from(text.matchAll(INLINE_NOTE)).flatMap((match) => markPair('note', match, '^[', ']')),
  transform: (root) => wrapPairs(root, 'note', (content) => standIn('note', '', content)),
};

function takeBodies(parent: DraftElement, bodies: Map<string, Draft[]>): void {
  for (const child of parent.children) {
    if (typeof child === 'string') continue;
    takeBodies(child, bodies);
    if (child.pending !== 'note body') continue;
    if (!bodies.has(child.value ?? '')) bodies.set(child.value ?? '', child.children);
    child.children = [];
  }
}

function noteItem(name: string, number: number, body: Draft[]): DraftElement {
  const back = element('a', { href: `#fnref:${name}`, role: 'doc-backlink', 'aria-label': `↩ ${number}` }, [
    '↩\uFE0E',
  ]);
  const last = body.at(-1);
  (isElement(last, 'p') ? last.children : body).push(' ', back);
  return element('li', { id: `fn:${name}`, value: String(number) }, body);
}

/**
 * Numbers the notes, with Zensical's IDs, and lists each at the end of the page or of the explicit section
 * that first calls it. A section that is shown alone then has its notes, and one that is withheld hides them.
 */
export function placeFootnotes(root: DraftElement): void {
  const bodies = new Map<string, Draft[]>();
  takeBodies(root, bodies);
  const numbers = new Map<string, number>();

  function resolve(call: DraftElement, items: DraftElement[]): DraftElement {
    const label = call.value || `^${numbers.size + 1}`;
    const name = label.replace(/[^\p{L}\p{N}_-]/gu, '-');
    const known = numbers.get(label);
    const number = known ?? numbers.size + 1;
    if (known === undefined) {
      numbers.set(label, number);
      items.push(noteItem(name, number, bodies.get(label) ?? [element('p', {}, call.children)]));
    }
    const link = element('a', { href: `#fn:${name}`, role: 'doc-noteref' }, [String(number)]);
    return element('sup', known === undefined ? { id: `fnref:${name}` } : {}, [link]);
  }

  function visit({ children }: DraftElement, items: DraftElement[]): void {
    for (const [index, child] of children.entries()) {
      if (typeof child === 'string') continue;
      if (child.attributes['data-section']) list(child);
      else if (isPending(child, 'note')) children[index] = resolve(child, items);
      else visit(child, items);
    }
  }

  function list(scope: DraftElement): void {
    const items: DraftElement[] = [];
    visit(scope, items);
    // A note may call another, which joins the list while it is being read.
    for (const item of items) visit(item, items);
    if (items.length > 0) scope.children.push(element('ol', { class: 'footnotes' }, items));
  }

  list(root);
}
