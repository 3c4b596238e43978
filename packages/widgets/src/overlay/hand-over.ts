import { openPanels, type Panel } from './panel.ts';

/** Where two panels have had to be modal only the upper takes clicks, so the one under the pointer becomes that. */
export function handOverByPointer(panel: Panel): void {
  function onPointer({ clientX: x, clientY: y }: PointerEvent): void {
    function isUnder({ dialog }: Panel): boolean {
      const box = dialog?.getBoundingClientRect();
      return !!box && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
    }
    if (panel.dialog?.matches(':modal') && !isUnder(panel)) openPanels.find(isUnder)?.raise();
  }
  panel.host.addEventListener('pointermove', onPointer);
  panel.host.addEventListener('pointerdown', onPointer);
}
