import type { TreeNode } from '@waylore/runtime';
import { html, nothing, type ReactiveElement, type TemplateResult, unsafeCSS } from 'lit';
import { adopt } from '../hud/element.ts';
import type { Hud } from '../hud/hud.ts';
import { loaded, use } from '../hud/lazy.ts';
import { appendTree } from './nodes.ts';
import text from './text.css?inline';

// In a layer, so that a project's own stylesheet wins whatever its selectors.
const styles = unsafeCSS(`@layer prose{${text}}`);
/** What `text.css` does not cover. */
const RICH =
  '[class], [href^="#"]:not([data-article]), :not(p, a, em, strong, b, i, br, span, section, h2, h3)';

/**
 * A tree as new DOM for `host`'s shadow root. One that needs more styles is unseen until they load, or fail to.
 * So is one that `isDressed` with a cover or a notice.
 */
export function buildProse(
  host: ReactiveElement,
  { lore }: Hud,
  tree: readonly TreeNode[],
  isDressed?: unknown,
): HTMLElement {
  const element = Object.assign(document.createElement('div'), { className: 'prose', part: 'prose' });
  appendTree(element, tree);
  adopt(host.shadowRoot, styles);
  const isRich = loaded.rich || isDressed || element.querySelector(RICH) || lore.content.index.styles[0];
  const loading = isRich ? use('rich', ({ enrich }) => enrich(host, lore, element)) : undefined;
  if (loading) element.style.visibility = 'hidden';
  loading?.then(() => {
    element.style.visibility = '';
    host.requestUpdate();
  });
  return element;
}

/** Words under a notice, if they are in a `fallback` language and not the player's. */
export function inLanguage(hud: Hud, fallback: string | undefined, words: unknown): TemplateResult {
  const locale = hud.lore.content.index.locales.find(({ code }) => code === fallback);
  return html`${locale && loaded.rich?.drawUntranslated(hud, locale.name)}<div lang=${locale?.code ?? nothing} dir=${locale?.dir ?? nothing}>${words}</div>`;
}
