import type { Article, Runtime, TreeNode } from '@waylore/runtime';
import { html, nothing, type TemplateResult, unsafeCSS } from 'lit';
import { adopt } from '../hud/element.ts';
import { say } from '../hud/frame-strings.ts';
import type { Hud } from '../hud/hud.ts';
import { loadRich, use } from '../hud/lazy.ts';
import { appendTree } from './nodes.ts';
import reader from './reader.css?inline';
import text from './text.css?inline';

// In a layer, so that a project's own stylesheet wins whatever its selectors.
const styles = unsafeCSS(`@layer prose{${text}}${reader}`);
/** What `text.css` does not cover. */
const RICH =
  '[class], [href^="#"]:not([data-article]), :not(p, a, em, strong, b, i, br, span, section, h2, h3, h4, ul, ol, li)';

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

/** A tree as new DOM for `host`'s shadow root. One that needs more styles is unseen until they load, or fail to. */
export function buildProse(host: Element, { lore }: Hud, tree: readonly TreeNode[]): HTMLElement {
  const element = Object.assign(document.createElement('div'), { className: 'prose', part: 'prose' });
  appendTree(element, tree);
  adoptStyles(host, lore);
  const loading = element.querySelector(RICH) && use(loadRich, ({ enrich }) => enrich(host, element));
  if (loading) element.style.opacity = '0';
  loading?.then(() => element.style.removeProperty('opacity'));
  return element;
}

/** An unlock elsewhere gives a new tree that says the same. Building it again would lose folds and focus. */
function isCurrent(last: Built, subject: string, tree: readonly TreeNode[]): boolean {
  return (
    last.subject === subject && (last.tree === tree || JSON.stringify(last.tree) === JSON.stringify(tree))
  );
}

/** A tree as DOM, with its live values current. Call it on every render: an element shows one at a time. */
export function drawProse(host: Element, hud: Hud, subject: string, tree: readonly TreeNode[]): HTMLElement {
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

/** Words under a notice, if they are in a `fallback` language and not the player's. */
export function inLanguage(hud: Hud, fallback: string | undefined, words: unknown): TemplateResult {
  const locale = hud.lore.content.index.locales.find(({ code }) => code === fallback);
  const notice =
    locale &&
    html`<p part="untranslated" dir="auto">${say(hud, 'untranslated').split('{language}').join(locale.name)}</p>`;
  return html`${notice}<div lang=${locale?.code ?? nothing} dir=${locale?.dir ?? nothing}>${words}</div>`;
}

export function drawBody(host: Element, hud: Hud, { id, tree, fallback }: Article): TemplateResult {
  return inLanguage(hud, fallback, drawProse(host, hud, id, tree));
}

export function drawCover({ cover }: { readonly cover?: string } = {}): unknown {
  return cover ? html`<img part="cover" src=${cover} alt="">` : nothing;
}
