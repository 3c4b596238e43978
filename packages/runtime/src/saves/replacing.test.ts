import { expect, test } from 'vitest';
import { blocking, choice, command, node, play, setFlag, silent, start } from '../../test/play.ts';
import { SAMPLE } from '../../test/sample.ts';
import { createRuntime } from '../index.ts';

const open = (id) => ({ type: 'event/open', id });

test('a save made inside a command has the choice’s follow-up and the new map', async () => {
  let saved: unknown;
  const dispatch = () => {
    lore.encounters.setMap('cave');
    saved = lore.save();
  };
  const go = choice('go', { outcomes: [command('checkpoint'), open('b')] });
  const { lore, content } = await play(
    { encounters: [blocking('a', { choices: [go] }), blocking('b')] },
    { host: { dispatch } },
  );
  lore.trigger('a');
  lore.encounters.choose('go');
  const restored = start(content).lore;
  restored.restore(saved);
  expect(restored.encounters).toMatchObject({ active: { id: 'b' }, map: 'cave' });
});

test('a command that starts a new game leaves nothing of the old one to follow', async () => {
  const dispatch = () => {
    lore.reset();
    return Promise.reject(new Error('late'));
  };
  const trigger = { type: 'died' };
  const { lore, game, content } = await play(
    {
      encounters: [
        silent('over', { trigger, outcomes: [open('b'), open('mark'), command('newGame')] }),
        silent('mark', { trigger, outcomes: [setFlag('dead')] }),
        blocking('b'),
      ],
    },
    { host: { dispatch } },
  );
  lore.trigger('died');
  await expect.poll(() => game.errors).toEqual(['command-failed']);
  expect(lore.save()).toEqual(start(content).lore.save());
  expect(lore.encounters.failure).toBeUndefined();
});

test('the last game’s facts unlock nothing in the next', async () => {
  const { lore, game } = await play({ unlocks: [{ target: 'water', when: { fact: 'bossDown' } }] });
  game.facts.bossDown = true;
  lore.update();
  lore.reset();
  game.facts.bossDown = false;
  lore.update();
  expect(lore.wiki.has('water')).toBe(false);
});

test('what a save shows stays readable when the content has since locked it', async () => {
  const encounters = [blocking('a')];
  const { lore } = await play({ encounters });
  lore.journal.addEntry({ contentId: 'travel' });
  lore.trigger('a');
  const unlocks = ['home', 'travel', 'water'].map((target) => ({ target, when: { any: [] } }));
  const later = (await play({ encounters, unlocks })).lore;
  later.restore(lore.save());
  expect(['home', 'travel', 'water'].map(later.wiki.has)).toEqual([true, true, false]);
  expect(later.notices.current).toEqual([]);
});

test('what the game changes of a part, a command or a layout is not there in the next game', async () => {
  const give = { type: 'command', command: { type: 'give', item: { uses: 3 } } };
  const { lore, game } = await play({
    encounters: [silent('gift', { outcomes: [give] })],
    stages: [{ ...SAMPLE.stages[0], layout: { chests: [1] } }],
  });
  const bag = lore.part('bag', []);
  bag.get().push('sword');
  lore.trigger('gift');
  game.commands.pop().item.uses = 0;
  lore.tutorial.stage.layout.chests.pop();
  lore.reset();
  lore.trigger('gift');
  expect([bag.get(), game.commands[0].item, lore.tutorial.stage.layout]).toEqual([
    [],
    { uses: 3 },
    { chests: [1] },
  ]);
});

test('a dialog that was set aside does not resume once it has been played out', async () => {
  const fields = { trigger: { type: 'go', once: true }, nodes: [node('main', [choice('take')])] };
  const [older, newer] = await Promise.all([
    play({ encounters: [blocking('old', fields)] }),
    play({ encounters: [blocking('new', { ...fields, previousIds: ['old'] })] }),
  ]);
  newer.lore.trigger('go');
  older.lore.restore(newer.lore.save());
  older.lore.trigger('go');
  older.lore.encounters.choose('take');
  newer.lore.restore(older.lore.save());
  expect(newer.lore.encounters.active).toBeUndefined();
});

test.each([null, 3])('a map named %s leaves the save readable', async (name) => {
  const { lore } = await play();
  lore.encounters.setMap('wood');
  lore.encounters.setMap(name);
  expect(lore.restore(lore.save()).ok).toBe(true);
});

test('a restore before the store was read stands', async () => {
  const { lore: first, content } = await play(SAMPLE);
  first.trigger('hermit');
  const { lore, game } = start(content, { store: { read: async () => first.save(), write() {} } });
  lore.restore(first.save());
  lore.encounters.choose('ask');
  await lore.ready;
  expect([lore.encounters.active.node, game.commands.length]).toEqual(['tale', 1]);
});

test.each([
  ['in mid-dialog', (lore) => lore.save(), 0],
  ['that is corrupt', () => '{', 'save-corrupt'],
])('of a stored save %s, the game is told once it has its runtime', async (_, stored, expected) => {
  const { lore: first, content } = await play(SAMPLE);
  first.trigger('hermit');
  const told = [];
  const lore = createRuntime({
    content,
    store: { read: () => stored(first), write() {} },
    host: {
      setSpeed: () => told.push(lore.time.speed),
      onError: () => told.push(lore.autosave.problem.code),
    },
  });
  await lore.ready;
  expect(told).toEqual([expected]);
});
