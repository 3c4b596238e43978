import { expect, test } from 'vitest';
import { command, play, setFlag, silent } from '../../test/play.ts';
import { FERRY } from '../../test/talk.ts';

const step = (id, until, fields) => ({ id, text: id, until, highlights: [], outcomes: [], ...fields });
const objective = (id, steps, fields) => ({ id, contentId: 'home', steps, ...fields });
const sent = (game) => game.commands.map(({ type }) => type);

async function toldTheSecret() {
  const played = await play(FERRY);
  const { lore } = played;
  lore.trigger('talk', { npc: 'odo' });
  for (const id of ['continue', 'praise', 'continue']) lore.encounters.choose(id);
  expect([lore.objectives.get('oar'), lore.objectives.list]).toEqual([{ status: 'hidden' }, []]);
  lore.encounters.choose('secret');
  lore.encounters.close();
  return played;
}

test('an objective starts, goes step by step, stays done, and pays once', async () => {
  const { lore, game } = await toldTheSecret();
  expect(lore.objectives.get('oar')).toEqual({ status: 'active', step: 'find' });
  const { list } = lore.objectives;
  expect(list).toMatchObject([{ title: 'oar (en)', steps: [{ id: 'find', done: false }] }]);
  lore.flags.set('unrelated', 1);
  expect(lore.objectives.list).toBe(list);

  game.facts.water = 60;
  lore.update();
  game.facts.water = 0;
  lore.update();
  expect(lore.objectives.list[0].steps).toMatchObject([{ done: true }, { id: 'return', done: false }]);
  expect(lore.notices.current).toMatchObject([{ kind: 'objective', status: 'active', text: 'return' }]);

  lore.trigger('talk', { npc: 'odo' });
  lore.flags.set('gone', true);
  lore.restore(lore.save());
  lore.update();
  expect([lore.objectives.get('oar'), lore.holds({ objective: 'oar', is: 'done' })]).toEqual([
    { status: 'done' },
    true,
  ]);
  expect(sent(game)).toEqual(['greet', 'found', 'free']);
});

test('an objective that has failed stays failed', async () => {
  const { lore, game } = await toldTheSecret();
  lore.flags.set('gone', true);
  lore.flags.set('gone', undefined);
  game.facts.water = 60;
  lore.update();
  expect([lore.objectives.get('oar'), sent(game)]).toEqual([{ status: 'failed' }, ['greet']]);
});

test("after a load, no step is done by the last game's facts", async () => {
  const { lore, game } = await toldTheSecret();
  const save = lore.save();
  game.facts.water = 60;
  lore.restore(save);
  await Promise.resolve();
  game.facts.water = 0;
  lore.update();
  expect(lore.objectives.get('oar').step).toBe('find');
});

test('a long chain settles in one change, and the active come first', async () => {
  const chain = Array.from({ length: 300 }, (_, index) =>
    objective(`o${index}`, [step('do', { flag: 'go' })], {
      when: index ? { objective: `o${index - 1}`, is: 'done' } : undefined,
    }),
  ).reverse();
  const { lore, game } = await play({
    objectives: [...chain, objective('last', [step('wait', { any: [] })])],
  });
  expect(lore.objectives.get('o0')).toEqual({ status: 'active', step: 'do' });
  lore.flags.set('go', true);
  expect(lore.objectives.list.map(({ status }) => status)).toEqual(['active', ...Array(300).fill('done')]);
  expect([lore.objectives.get('nothing').status, game.errors]).toEqual(['hidden', ['unknown-id']]);
});

test('a step is skipped while its `when` fails, which the step before may change', async () => {
  const steps = [
    step('a', { flag: 'go' }, { outcomes: [setFlag('extra')] }),
    step('never', { any: [] }, { when: { flag: 'hard' } }),
    step('b', { any: [] }, { when: { flag: 'extra' }, highlights: [{ target: 'bag' }] }),
  ];
  const { lore } = await play({ objectives: [objective('o', steps)] });
  lore.flags.set('go', true);
  expect([lore.objectives.get('o').step, lore.highlights.active]).toEqual(['b', [{ target: 'bag' }]]);
});

test('a trigger asks the game nothing for objectives that it does not concern', async () => {
  const asked = [];
  const parts = {
    encounters: [silent('tick', { outcomes: [setFlag('ticked')] })],
    objectives: [objective('o', [step('a', { fact: 'rich' })])],
  };
  const { lore } = await play(parts, { host: { fact: (name) => void asked.push(name) } });
  lore.update();
  lore.trigger('tick');
  expect(asked).toEqual(['rich']);
});

test('the outcomes of its last step do not fail it, though those of an earlier one do', async () => {
  const handOver = step('hand', { flag: 'go' }, { outcomes: [setFlag('lost')] });
  const failWhen = { flag: 'lost' };
  const { lore } = await play({
    objectives: [
      objective('short', [handOver], { failWhen }),
      objective('long', [handOver, step('more', { any: [] })], { failWhen }),
    ],
  });
  lore.flags.set('go', true);
  expect(['short', 'long'].map((id) => lore.objectives.get(id).status)).toEqual(['done', 'failed']);
});

test('a renamed objective and step pay nothing again, nor after a rollback', async () => {
  const paid = { outcomes: [command('pay')] };
  const before = {
    objectives: [objective('old', [step('a', { flag: 'go' }, paid), step('b', { any: [] })])],
  };
  const steps = [step('first', { flag: 'go' }, { ...paid, previousIds: ['a'] }), step('b', { any: [] })];
  const { lore } = await play(before);
  lore.flags.set('go', true);
  const after = await play({
    objectives: [objective('new', steps, { previousIds: ['old'] })],
    renames: { 'objective:new': ['old'], 'step:new/first': ['a'] },
  });
  expect(after.lore.restore(lore.save()).renamed.map(({ to }) => to)).toEqual(['new', 'new/first']);
  const rolledBack = await play(before);
  rolledBack.lore.restore(after.lore.save());
  expect([after.lore.objectives.get('new').step, rolledBack.lore.objectives.get('old').step]).toEqual([
    'b',
    'b',
  ]);
  expect([sent(after.game), sent(rolledBack.game)]).toEqual([[], []]);
});
