import { type Draft, type DraftElement, draftText, eachElement, isPending, standIn } from '../draft.ts';
import type { Token } from './syntax.ts';

/** Tokens for the marks at both ends of a match. What stands between them is parsed as usual. */
export function markPair(
  kind: string,
  { 0: found, index }: RegExpExecArray,
  open: string,
  close = open,
): Token[] {
  const end = index + found.length;
  const pair = String(index);
  return [
    { start: index, end: index + open.length, meaning: standIn(`open ${kind}`, pair, [open]) },
    { start: end - close.length, end, meaning: standIn(`close ${kind}`, pair, [close]) },
  ];
}

/** Wraps what stands between each pair of marks. A pair that other markup has parted stays text. */
export function wrapPairs(
  root: DraftElement,
  kind: string,
  wrap: (content: Draft[], mark: string) => DraftElement,
): void {
  const [opening, closing] = [`open ${kind}`, `close ${kind}`];
  eachElement(root, (parent) => {
    if (!parent.children.some((child) => isPending(child, closing))) return;
    const wrapped: Draft[] = [];
    const opened = new Map<string | undefined, number>();
    for (const child of parent.children) {
      if (isPending(child, opening)) opened.set(child.value, wrapped.length);
      const start = isPending(child, closing) ? opened.get(child.value) : undefined;
      wrapped.push(start === undefined ? child : wrap(wrapped.splice(start).slice(1), draftText([child])));
    }
    parent.children = wrapped;
  });
}
