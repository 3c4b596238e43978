import { openPanels, type Panel } from './panel.ts';

/** Where two panels have had to be modal only the upper takes clicks, so the one under the pointer becomes that. */
export function handOverByPointer(panel: Panel): void {
  function onPointer({ clientX: x, clientY: y }: PointerEvent): void {
    if (!panel.dialog?.matches(':modal') || panel.covers(x, y)) return;
    openPanels.find((other) => other.covers(x, y))?.raise();
  }
  panel.host.addEventListener('pointermove', onPointer);
  panel.host.addEventListener('pointerdown', onPointer);
}
