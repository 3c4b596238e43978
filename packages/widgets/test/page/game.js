import * as waylore from '../../src/standalone/index.ts';

/** What the game has seen and done. */
const game = { facts: {}, keys: {}, heard: [], commands: [], errors: [], violations: [], refuses: false };

for (const type of ['keydown', 'keyup']) {
  addEventListener(type, (event) => game.heard.push(`${type} ${event.code}`), true);
}
for (const type of ['pointerdown', 'pointerup', 'click']) {
  addEventListener(type, (event) => game.heard.push(`${type} ${event.target.id || event.target.localName}`));
}
addEventListener('securitypolicyviolation', (event) => game.violations.push(event.violatedDirective));

async function createLore(bundle = 'content', options = {}) {
  return waylore.createRuntime({
    content: await waylore.loadContent(`./${bundle}/`),
    host: {
      tick: () => 120,
      fact: (name) => game.facts[name],
      key: (action) => game.keys[action],
      can: () => !game.refuses,
      dispatch(command) {
        if (command.type === 'game/break') throw new Error('broken');
        game.commands.push(command.type);
      },
      onError: (error) => game.errors.push(error.code),
    },
    ...options,
  });
}

async function start(bundle) {
  window.lore = await createLore(bundle);
  window.release = waylore.provideRuntime(window.lore);
}

Object.assign(window, { waylore, game, createLore, start });
