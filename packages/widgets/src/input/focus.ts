/** A node and all above it, through shadow roots. */
export function lineage(start: Node | null): Node[] {
  const nodes: Node[] = [];
  for (let node = start; node; node = node instanceof ShadowRoot ? node.host : node.parentNode)
    nodes.push(node);
  return nodes;
}

/** The elements under a node, in the order in which they are drawn, through shadow roots and slots. */
export function descendants(parent: ParentNode, found: HTMLElement[] = []): HTMLElement[] {
  const children =
    parent instanceof HTMLSlotElement
      ? parent.assignedElements({ flatten: true })
      : ((parent as Element).shadowRoot ?? parent).children;
  for (const child of children) {
    found.push(child as HTMLElement);
    descendants(child, found);
  }
  return found;
}

/** For a step of an event's path, which need not be an element. */
export function matches(node: EventTarget | null | undefined, selector: string): boolean {
  return node instanceof Element && node.matches(selector);
}

export function focused(): HTMLElement | null {
  let element = document.activeElement;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element as HTMLElement | null;
}

export function hasFocus(node: Node): boolean {
  return lineage(focused()).includes(node);
}

/** Whether it took the focus, which it cannot while hidden, disabled or inert. */
export function focus(element: HTMLElement | null | undefined, preventScroll = true): boolean {
  element?.focus({ preventScroll });
  return !!element && hasFocus(element);
}

export function isTyping(): boolean {
  const element = focused();
  const FIELD = 'textarea, input:not([type=radio], [type=checkbox], [type=button], [type=range])';
  return !!element && (element.isContentEditable || element.matches(FIELD));
}

/** Focuses the next of `elements` that takes it, or the previous, going round at the ends. */
export function moveFocus(elements: readonly HTMLElement[], backwards?: boolean, skip?: string): void {
  const order = backwards ? elements.toReversed() : elements;
  const next = order.indexOf(focused() as HTMLElement) + 1;
  [...order.slice(next), ...order.slice(0, next)].some(
    (element) => element.tabIndex >= 0 && !(skip && element.matches(skip)) && focus(element, false),
  );
}
