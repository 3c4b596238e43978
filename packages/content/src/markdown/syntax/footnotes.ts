import { type Draft, type DraftElement, element, isElement, isPending, standIn } from '../draft.ts';
import { markPair, wrapPairs } from './marks.ts';
import type { Syntax } from './syntax.ts';

const INLINE_NOTE = /\^\[(?:[^[\]\n]|\n(?![ \t>]*\n)|\[[^[\]\n]*\]){1,4000}\]/g;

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

interface Note {
  readonly name: string;
  readonly number: number;
  /** The end of its text, where a link back to each call goes. */
  readonly tail: Draft[];
  calls: number;
}

/** One more call of a note, and the link back to it. */
function callOf(note: Note): DraftElement {
  const { name, number, tail } = note;
  const id = `fnref${++note.calls > 1 ? note.calls : ''}:${name}`;
  const back = { href: `#${id}`, role: 'doc-backlink', 'aria-label': `↩ ${number}` };
  tail.push(' ', element('a', back, ['↩\uFE0E']));
  return element('sup', { id }, [
    element('a', { href: `#fn:${name}`, role: 'doc-noteref' }, [String(number)]),
  ]);
}

/**
 * Numbers the notes, with Zensical's IDs, and lists each at the end of the page or of the explicit section
 * that first calls it. A section that is shown alone then has its notes, and one that is withheld hides them.
 */
export function placeFootnotes(root: DraftElement): void {
  const bodies = new Map<string, Draft[]>();
  takeBodies(root, bodies);
  const notes = new Map<string, Note>();

  function resolve(call: DraftElement, items: DraftElement[]): DraftElement {
    const number = notes.size + 1;
    const label = call.value || `^${number}`;
    const known = notes.get(label);
    if (known) return callOf(known);
    const name = label.replace(/[^\p{L}\p{N}_-]/gu, '-');
    const body = bodies.get(label) ?? [element('p', {}, call.children)];
    const last = body.at(-1);
    const note = { name, number, tail: isElement(last, 'p') ? last.children : body, calls: 0 };
    notes.set(label, note);
    items.push(element('li', { id: `fn:${name}`, value: String(number) }, body));
    return callOf(note);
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
