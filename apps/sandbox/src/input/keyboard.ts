import { actionOfKey } from './bindings.ts';
import type { InputListener, Poll } from './source.ts';

const DIRECTIONS = {
  north: ['KeyW', 'ArrowUp'],
  south: ['KeyS', 'ArrowDown'],
  west: ['KeyA', 'ArrowLeft'],
  east: ['KeyD', 'ArrowRight'],
};

export function listenToKeyboard(listener: InputListener): Poll {
  const held = new Set<string>();
  const isHeld = (codes: readonly string[]): number => Number(codes.some((code) => held.has(code)));

  addEventListener('keydown', (event) => {
    const typing = event.target instanceof HTMLInputElement || event.target instanceof HTMLSelectElement;
    if (typing || event.ctrlKey || event.metaKey || event.altKey) return;
    listener.used('keyboard');
    held.add(event.code);
    const action = actionOfKey(event.code);
    if (!action) return;
    // A key that is still held from play must not press the button of the card that follows.
    if (listener.playing || event.repeat) event.preventDefault();
    if (!event.repeat || action === 'attack') listener.act(action);
  });
  addEventListener('keyup', (event) => held.delete(event.code));
  addEventListener('blur', () => held.clear());

  return () => ({
    x: isHeld(DIRECTIONS.east) - isHeld(DIRECTIONS.west),
    y: isHeld(DIRECTIONS.south) - isHeld(DIRECTIONS.north),
    sprint: held.has('ShiftLeft') || held.has('ShiftRight'),
  });
}
