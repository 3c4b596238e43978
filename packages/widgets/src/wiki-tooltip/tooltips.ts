import { define } from '../hud/define.ts';
import { findHud } from '../hud/hud.ts';
import { descendants, focus, hasFocus, lineage, moveFocus } from '../input/focus.ts';
import { type Press, receivePresses } from '../input/presses.ts';
import { WikiTooltip } from './wiki-tooltip.ts';

const TAG = 'wiki-tooltip';
const OPEN_MILLISECONDS = 350;
/** Long enough to cross the gap between a link and its tooltip. */
const LINGER_MILLISECONDS = 300;

/** Each was opened from the one before it. */
const chain: WikiTooltip[] = [];
/** The last source on offer. It gets no second tooltip until the player has left it. */
let offered: HTMLElement | undefined;
/** A source that has the focus only because it was clicked. */
let clicked: HTMLElement | undefined;
let opening: ReturnType<typeof setTimeout> | undefined;
let watching: ReturnType<typeof setInterval> | undefined;

define(TAG, WikiTooltip);

function isAttended(element: Element): boolean {
  return element.matches(':hover') || (hasFocus(element) && element !== clicked);
}

function closeFrom(depth: number): void {
  for (const tooltip of chain.splice(depth).reverse()) {
    if (hasFocus(tooltip)) {
      offered = tooltip.source;
      focus(tooltip.source);
    }
    if (tooltip.source.ariaDescribedByElements?.[0] === tooltip)
      tooltip.source.ariaDescribedByElements = null;
    tooltip.remove();
  }
}

/** Sources vanish, scroll away and sit in shadow roots, and no event tells of all that. */
function watch(): void {
  const idle = chain.findLastIndex((tooltip) => isAttended(tooltip) || isAttended(tooltip.source)) + 1;
  const orphan = chain.findIndex(({ source }) => !source.checkVisibility());
  closeFrom(orphan < 0 ? idle : Math.min(orphan, idle));
  if (offered && !isAttended(offered)) offered = undefined;
  if (offered || chain.length > 0) return;
  clearInterval(watching);
  watching = undefined;
  removeEventListener('click', onClick, true);
}

function onClick(event: Event): void {
  const [target] = event.composedPath();
  clearTimeout(opening);
  const isReading = chain.some((tooltip) => lineage(target as Node).includes(tooltip));
  // Later, so that a link in a tooltip is followed first.
  if (!isReading || (target as Element).closest('a')) setTimeout(closeFrom, 0, 0);
}

/** The arrow along the text goes into the innermost tooltip. The other, or Escape, comes back out. */
function onPress(tooltip: WikiTooltip, { key, shiftKey }: Press): boolean {
  if (tooltip !== chain.at(-1) || !tooltip.matches(':popover-open')) return false;
  const [inwards, outwards] = tooltip.matches(':dir(rtl)')
    ? ['ArrowLeft', 'ArrowRight']
    : ['ArrowRight', 'ArrowLeft'];
  if (key === 'Escape' || (key === outwards && hasFocus(tooltip))) closeFrom(chain.length - 1);
  else if (key === inwards && hasFocus(tooltip.source) && tooltip.source !== clicked)
    moveFocus(descendants(tooltip));
  else if (key === 'Tab' && chain.some(hasFocus)) {
    moveFocus(descendants(chain.find(hasFocus) ?? tooltip), shiftKey);
  } else return false;
  return true;
}

function refOf(source: HTMLElement): string | undefined {
  const { article, wikiTooltip } = source.dataset;
  return article ?? (wikiTooltip || source.closest<HTMLElement>('[data-wiki-id]')?.dataset.wikiId);
}

/** Inside the panel that holds the source or what is fullscreen, so that it takes clicks whenever its source does. */
function containerOf(source: HTMLElement, root: ParentNode): ParentNode {
  const isHolder = (node: Node): boolean =>
    node instanceof HTMLDialogElement || node === document.fullscreenElement || node === document.body;
  return lineage(source).find((node): node is ParentNode => node === root || isHolder(node)) ?? root;
}

function open(source: HTMLElement): void {
  const hud = findHud(source);
  const ref = refOf(source);
  if (!ref || !hud?.lore.wiki.has(ref) || !isAttended(source)) return;
  // The player has clicked it, and is reading the whole article.
  if (ref === hud.lore.wiki.currentId && source.matches('a') && chain.length === 0) return;
  const above = lineage(source);
  closeFrom(chain.findIndex((tooltip) => above.includes(tooltip)) + 1);
  const tooltip = Object.assign(document.createElement(TAG) as WikiTooltip, { source, ref });
  receivePresses(tooltip, { anywhere: (press) => onPress(tooltip, press) });
  chain.push(tooltip);
  containerOf(source, hud.root).append(tooltip);
  if (!source.hasAttribute('aria-describedby')) source.ariaDescribedByElements = [tooltip];
}

export function offer(source: HTMLElement, cause: string): void {
  if (cause === 'focusin') clicked = source.matches(':hover:not(:focus-visible)') ? source : undefined;
  if (source === offered || chain.some((tooltip) => tooltip.source === source)) return;
  offered = source;
  clearTimeout(opening);
  opening = setTimeout(open, OPEN_MILLISECONDS, source);
  clearInterval(watching);
  watching = setInterval(watch, LINGER_MILLISECONDS);
  addEventListener('click', onClick, true);
}
