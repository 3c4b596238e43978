import Phaser from 'phaser';
import { Reef, SIZE } from './reef.ts';
import { loadSlot, newGame, saveSlot } from './slots.ts';
import { state } from './state.ts';

const slot = document.querySelector('#slot') as HTMLSelectElement;
const status = document.querySelector('#status') as HTMLElement;

const game = new Phaser.Game({
  ...SIZE,
  type: Phaser.CANVAS,
  parent: 'sea',
  backgroundColor: '#0d4660',
  scene: Reef,
});
game.events.on(Phaser.Core.Events.POST_STEP, () => {
  status.textContent = `Pearls: ${state.pearls}. Pings: ${state.pings}.`;
});

document.querySelector('#save')?.addEventListener('click', () => saveSlot(slot.value));
document.querySelector('#load')?.addEventListener('click', () => loadSlot(slot.value));
document.querySelector('#new')?.addEventListener('click', newGame);
newGame();
