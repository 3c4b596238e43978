import { descendants, lineage } from '../input/focus.ts';
import { scrollersOf, scrollTo, signpost } from './scrolling.ts';
import type { Rectangle } from './ui-spotlight.ts';

/** Looking through every shadow root is too slow to do each frame for a target that is not there. */
const SEARCH_MILLISECONDS = 100;
/** Less of a target than this share is as good as none. */
const LEAST_SHOWN = 0.02;

export interface Place extends Rectangle {
  /** Given where it is not the target's place, but the edge past which the target has been scrolled. */
  readonly beyond?: 'top' | 'bottom' | 'left' | 'right';
}

function isShowing(element: HTMLElement, target: string): boolean {
  if (element.dataset?.uiTarget !== target) return false;
  const { width, height } = element.getBoundingClientRect();
  return width > 1 && height > 1 && element.checkVisibility({ visibilityProperty: true });
}

/** Finds elements by `data-ui-target`, and keeps up as they come, go and scroll out of sight. */
export class Targets {
  readonly #found = new Map<string, HTMLElement>();
  readonly #searched = new Map<string, number>();
  /** Whether each target, and each box that scrolls one, is clipped away. Unknown for its first frame. */
  readonly #clipped = new Map<Element, boolean>();
  readonly #clipping = new IntersectionObserver(
    (entries) => {
      for (const { target, intersectionRatio } of entries)
        this.#clipped.set(target, intersectionRatio < LEAST_SHOWN);
    },
    { threshold: LEAST_SHOWN },
  );

  placeOf(root: ParentNode, target: string): Place | undefined {
    const known = this.#found.get(target);
    const element = known && isShowing(known, target) ? known : this.#search(root, target);
    const isClipped = element && this.#clipped.get(element);
    if (!element || isClipped === undefined) return undefined;
    if (!isClipped) return element.getBoundingClientRect();
    return signpost(element, (scroller) => !this.#clipped.get(scroller));
  }

  #search(root: ParentNode, target: string): HTMLElement | undefined {
    const searched = this.#searched.get(target) ?? -Infinity;
    if (!this.#found.delete(target) && performance.now() < searched + SEARCH_MILLISECONDS) return undefined;
    this.#searched.set(target, performance.now());
    const element = descendants(root).find((candidate) => isShowing(candidate, target));
    if (!element) return undefined;
    this.#found.set(target, element);
    scrollTo(element);
    for (const watched of [element, ...scrollersOf(element)]) this.#clipping.observe(watched);
    return element;
  }

  hasOneIn(node: Node): boolean {
    return [...this.#found.values()].some((element) => lineage(element).includes(node));
  }

  /** A target that is highlighted again is scrolled to again. */
  keepOnly(targets: readonly string[]): void {
    for (const target of this.#searched.keys()) {
      if (targets.includes(target)) continue;
      this.#found.delete(target);
      this.#searched.delete(target);
    }
    if (targets.length > 0) return;
    this.#clipped.clear();
    this.#clipping.disconnect();
  }
}
