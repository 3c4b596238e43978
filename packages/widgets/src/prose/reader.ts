import type { Article, Runtime, TreeNode } from '@waylore/runtime';
import { html, nothing, type TemplateResult, unsafeCSS } from 'lit';
import { adopt } from '../hud/element.ts';
import type { Hud } from '../hud/hud.ts';
import { say } from '../hud/strings.ts';
import { followAnchor } from './anchors.ts';
import { appendTree } from './nodes.ts';
import prose from './prose.css?inline';
import reader from './reader.css?inline';

// In a layer, so that a project's own stylesheet wins whatever its selectors.
const styles = unsafeCSS(`@layer prose{${prose}}${reader}`);

interface Built {
  readonly subject: string;
  tree: readonly TreeNode[];
  readonly element: HTMLElement;
  /** Each live value's place, with its fallback. */
  readonly live: ReadonlyMap<HTMLElement, string>;
}

const built = new WeakMap<Element, Built>();

function adoptStyles({ shadowRoot }: Element, { content }: Runtime): void {
  adopt(shadowRoot, styles);
  const wanted = new Set(content.index.styles.map(content.url));
  for (const link of shadowRoot?.querySelectorAll('link') ?? []) {
    if (!wanted.delete(link.getAttribute('href') ?? '')) link.remove();
  }
  const linkTo = (href: string): Element =>
    Object.assign(document.createElement('link'), { rel: 'stylesheet', href });
  // At the start, since Lit clears all that follows what it drew.
  shadowRoot?.prepend(...[...wanted].map(linkTo));
}

function build(subject: string, tree: readonly TreeNode[]): Built {
  const element = Object.assign(document.createElement('div'), { className: 'prose', part: 'prose' });
  element.addEventListener('click', followAnchor);
  appendTree(element, tree);
  const spans = [...element.querySelectorAll<HTMLElement>('[data-live]')];
  return { subject, tree, element, live: new Map(spans.map((span) => [span, span.textContent ?? ''])) };
}

/** An unlock elsewhere gives a new tree that says the same. Building it again would lose folds and focus. */
function isCurrent(last: Built, subject: string, tree: readonly TreeNode[]): boolean {
  return (
    last.subject === subject && (last.tree === tree || JSON.stringify(last.tree) === JSON.stringify(tree))
  );
}

/** A tree as DOM, with its live values current. Call it on every render: an element shows one at a time. */
export function drawProse(
  host: Element,
  { lore }: Hud,
  subject: string,
  tree: readonly TreeNode[],
): HTMLElement {
  let shown = built.get(host);
  if (!shown || !isCurrent(shown, subject, tree)) {
    shown = build(subject, tree);
    built.set(host, shown);
    adoptStyles(host, lore);
  }
  shown.tree = tree;
  for (const [span, fallback] of shown.live) {
    const text = lore.text.live(span.dataset.live ?? '') ?? fallback;
    if (span.textContent !== text) span.textContent = text;
  }
  return shown.element;
}

/** An article's body, under a notice if it is not in the player's language. */
export function drawBody(host: Element, hud: Hud, { id, tree, fallback }: Article): TemplateResult {
  const locale = hud.lore.content.index.locales.find(({ code }) => code === fallback);
  const notice =
    locale &&
    html`<p part="untranslated" dir="auto">${say(hud, 'untranslated', { language: locale.name })}</p>`;
  return html`${notice}<div lang=${locale?.code ?? nothing} dir=${locale?.dir ?? nothing}>${drawProse(host, hud, id, tree)}</div>`;
}

export function drawCover({ cover }: Article): unknown {
  return cover ? html`<img part="cover" src=${cover} alt="">` : nothing;
}
