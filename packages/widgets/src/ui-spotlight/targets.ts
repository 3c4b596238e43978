import { descendants, lineage } from '../input/focus.ts';

/** Looking through every shadow root is too slow to do each frame for a target that is not there. */
const SEARCH_MILLISECONDS = 100;

function isShowing(element: HTMLElement, target: string): boolean {
  return element.dataset.uiTarget === target && element.checkVisibility({ visibilityProperty: true });
}

/** Finds elements by `data-ui-target`, and keeps up as they come, go and scroll out of sight. */
export class Targets {
  readonly #found = new Map<string, HTMLElement>();
  readonly #searched = new Map<string, number>();
  readonly #clipped = new WeakSet<Element>();
  readonly #clipping = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      if (isIntersecting) this.#clipped.delete(target);
      else this.#clipped.add(target);
    }
  });

  rectangleOf(root: ParentNode, target: string): DOMRect | undefined {
    const known = this.#found.get(target);
    const element = known && isShowing(known, target) ? known : this.#search(root, target);
    return element && !this.#clipped.has(element) ? element.getBoundingClientRect() : undefined;
  }

  #search(root: ParentNode, target: string): HTMLElement | undefined {
    const lost = this.#found.get(target);
    if (lost) this.#clipping.unobserve(lost);
    else if (performance.now() < (this.#searched.get(target) ?? -Infinity) + SEARCH_MILLISECONDS)
      return undefined;
    this.#found.delete(target);
    this.#searched.set(target, performance.now());
    const element = descendants(root).find((candidate) => candidate.dataset && isShowing(candidate, target));
    if (element) {
      this.#found.set(target, element);
      this.#clipped.delete(element);
      this.#clipping.observe(element);
    }
    return element;
  }

  hasOneIn(node: Node): boolean {
    return [...this.#found.values()].some((element) => lineage(element).includes(node));
  }

  forget(): void {
    this.#found.clear();
    this.#searched.clear();
    this.#clipping.disconnect();
  }
}
