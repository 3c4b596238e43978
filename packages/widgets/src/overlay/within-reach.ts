import { findPart, type HudElement } from '../hud/element.ts';
import { covers } from './hand-over.ts';

/**
 * All that is outside a fullscreen element or a modal dialog is inert, except a later modal dialog. This makes
 * an element's `<dialog>` one for as long as the pointer is on its panel, and leaves the game alone otherwise.
 */
export function keepWithinReach(host: HudElement): void {
  function follow(event: PointerEvent): void {
    const [dialog, panel] = [host.shadowRoot?.querySelector('dialog'), findPart(host, 'panel')];
    const isDragging = event.type === 'pointermove' && event.buttons > 0;
    if (!dialog || !panel || isDragging || document.pointerLockElement) return;
    const { x, y } = event;
    if (!covers(panel, x, y)) dialog.close();
    else if (!host.shadowRoot?.elementsFromPoint(x, y).includes(panel)) {
      event.stopImmediatePropagation();
      dialog.showModal();
      // Not one of its buttons, which a key that was meant for the game would press.
      dialog.focus();
    }
  }

  const types = ['pointermove', 'pointerdown'] as const;
  host.addController({
    hostConnected() {
      for (const type of types) addEventListener(type, follow, true);
    },
    hostDisconnected() {
      for (const type of types) removeEventListener(type, follow, true);
    },
  });
}
