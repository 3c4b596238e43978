import { openPanels } from './panel.ts';

/** Whether a point, in client coordinates, is on an element. */
export function covers(element: Element | null | undefined, x: number, y: number): boolean {
  const box = element?.getBoundingClientRect();
  return !!box && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}

function onPointer(event: PointerEvent): void {
  const { x, y } = event;
  const upper = openPanels[1] && openPanels.find(({ host }) => event.composedPath().includes(host));
  if (!upper?.dialog?.matches(':modal') || covers(upper.dialog, x, y)) return;
  openPanels.find((other) => covers(other.dialog, x, y))?.raise();
}

/** Where two panels have had to be modal only the upper takes clicks, so the one under the pointer becomes that. */
export function handOverByPointer(): void {
  addEventListener('pointermove', onPointer, true);
  addEventListener('pointerdown', onPointer, true);
}
