import content from 'virtual:waylore';
import { createRuntime } from 'waylore/runtime';
import { provideRuntime } from 'waylore/widgets';

const FULL_FLASK = 5;
const game = { steps: 0, water: FULL_FLASK };

const lore = createRuntime({
  content,
  host: {
    tick: () => game.steps,
    // A choice asks for a change with a command. Only the game makes it.
    dispatch(command) {
      if (command.type === 'flask/fill') game.water = FULL_FLASK;
      draw();
    },
  },
});
provideRuntime(lore);

function draw() {
  document.querySelector('#status').textContent = `Steps: ${game.steps}. Water: ${game.water}.`;
  document.querySelector('#walk').disabled = game.water === 0;
}

function walk() {
  game.steps += 1;
  game.water -= 1;
  draw();
  if (game.steps % 3 === 0) lore.trigger('spring_found');
}

function start() {
  Object.assign(game, { steps: 0, water: FULL_FLASK });
  draw();
  lore.reset();
  lore.trigger('gameplay_started');
}

document.querySelector('#walk').onclick = walk;
document.querySelector('#guide').onclick = () => lore.wiki.open('home');
document.querySelector('#restart').onclick = start;
start();
