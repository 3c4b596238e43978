import type { Article, TreeNode } from '@waylore/runtime';
import type { ReactiveElement, TemplateResult } from 'lit';
import type { Hud } from '../hud/hud.ts';
import { buildProse, inLanguage } from './reader.ts';

interface Built {
  readonly subject: string;
  tree: readonly TreeNode[];
  readonly element: HTMLElement;
  /** Each live value's place, with its fallback. */
  readonly live: ReadonlyMap<HTMLElement, string>;
}

const built = new WeakMap<Element, Built>();

/** An unlock elsewhere gives a new tree that says the same. Building it again would lose folds and focus. */
function isCurrent(last: Built, subject: string, tree: readonly TreeNode[]): boolean {
  return (
    last.subject === subject && (last.tree === tree || JSON.stringify(last.tree) === JSON.stringify(tree))
  );
}

/** A tree as DOM, with its live values current. Call it on every render: an element shows one at a time. */
export function drawProse(
  host: ReactiveElement,
  hud: Hud,
  subject: string,
  tree: readonly TreeNode[],
): HTMLElement {
  let shown = built.get(host);
  if (!shown || !isCurrent(shown, subject, tree)) {
    const element = buildProse(host, hud, tree);
    const spans = [...element.querySelectorAll<HTMLElement>('[data-live]')];
    shown = { subject, tree, element, live: new Map(spans.map((span) => [span, span.textContent ?? ''])) };
    built.set(host, shown);
  }
  shown.tree = tree;
  for (const [span, fallback] of shown.live) {
    const value = hud.lore.text.live(span.dataset.live ?? '') ?? fallback;
    if (span.textContent !== value) span.textContent = value;
  }
  return shown.element;
}

export function drawBody(host: ReactiveElement, hud: Hud, { id, tree, fallback }: Article): TemplateResult {
  return inLanguage(hud, fallback, drawProse(host, hud, id, tree));
}
