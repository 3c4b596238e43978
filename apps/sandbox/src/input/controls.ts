import type { Game } from '../simulation/game.ts';
import { listenToGamepad } from './gamepad.ts';
import { listenToKeyboard } from './keyboard.ts';
import { listenToPointer } from './pointer.ts';
import { type InputListener, STILL } from './source.ts';

/** Listens to every device. Gives a function that, once a frame, tells the game of a change of direction. */
export function createControls(
  canvas: HTMLCanvasElement,
  listener: InputListener,
  captured: () => boolean,
): (game: Game) => void {
  const polls = [
    listenToKeyboard(listener),
    listenToGamepad(listener, captured),
    listenToPointer(canvas, listener),
  ];
  let sent = STILL;
  return (game) => {
    const held = polls.map((poll) => poll()).find(({ x, y }) => x !== 0 || y !== 0);
    const intent = held && listener.playing && !captured() ? held : STILL;
    if (intent.x === sent.x && intent.y === sent.y && intent.sprint === sent.sprint) return;
    sent = intent;
    game.dispatch({ type: 'player/move', ...intent });
  };
}
