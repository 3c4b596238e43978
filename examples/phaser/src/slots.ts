import { lore } from './lore.ts';
import { newState, state } from './state.ts';

function keyOf(slot: string): string {
  return `pearl-diver.${slot}`;
}

export function saveSlot(slot: string): void {
  localStorage.setItem(keyOf(slot), JSON.stringify({ state, lore: lore.save() }));
}

export function loadSlot(slot: string): void {
  const text = localStorage.getItem(keyOf(slot));
  if (text === null) return;
  const saved = JSON.parse(text);
  Object.assign(state, saved.state);
  lore.restore(saved.lore);
}

export function newGame(): void {
  Object.assign(state, newState());
  lore.reset();
  lore.trigger('dive_started');
}
