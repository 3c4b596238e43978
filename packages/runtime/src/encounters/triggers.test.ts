import { expect, test } from 'vitest';
import {
  blocking,
  bundle,
  choice,
  command,
  load,
  node,
  notice,
  play,
  setFlag,
  silent,
  start,
} from '../../test/play.ts';

const on = (type, fields) => ({ trigger: { type, ...fields } });

function drain(lore) {
  const ids = [];
  for (; lore.encounters.active; lore.encounters.close()) ids.push(lore.encounters.active.id);
  return ids;
}

test('a first tutorial pauses, closes, writes the journal and returns the speed', async () => {
  const journal = { category: 'Tutorial', tags: ['travel'] };
  const { lore, game } = await play({
    encounters: [blocking('first', { trigger: { once: true }, addOnClose: true, journal })],
  });
  lore.time.setPlayerSpeed(3);
  game.tick = 120;
  lore.trigger('first');
  expect(lore.encounters.active).toMatchObject({ id: 'first', node: 'main', contentId: 'home', choices: [] });
  expect(lore.inputCaptured).toBe(true);
  lore.encounters.close();
  lore.trigger('first');

  expect(lore.encounters.active).toBeUndefined();
  expect(lore.inputCaptured).toBe(false);
  expect(game.speeds).toEqual([3, 0, 3]);
  expect(lore.journal.entries).toStrictEqual([
    { id: 'journal_001', sourceEventId: 'first', contentId: 'home', timeTick: 120, ...journal },
  ]);
});

test('the queue goes by priority and then arrival, and the game stays paused between', async () => {
  const priorities = { open: 0, late: 0, early: 0, urgent: 5 };
  const encounters = Object.entries(priorities).map(([id, priority]) => blocking(id, { priority }));
  const { lore, game } = await play({ encounters });
  for (const id of ['open', 'early', 'late', 'urgent']) lore.trigger(id);
  expect(drain(lore)).toEqual(['open', 'urgent', 'early', 'late']);
  expect(game.speeds).toEqual([0, 1]);
});

test('a trigger fired every frame queues once, and wakes no listener', async () => {
  const { lore } = await play({ encounters: [blocking('a', on('go')), blocking('b', on('go'))] });
  let heard = 0;
  lore.subscribe(() => heard++);
  for (let frame = 0; frame < 50; frame++) {
    lore.trigger('go');
    lore.trigger('nothing');
    lore.update();
  }
  expect(heard).toBe(1);
  expect(drain(lore)).toEqual(['a', 'b']);
});

test('eligibility is checked again when its turn comes', async () => {
  const { lore, game } = await play({
    encounters: [blocking('a'), blocking('thirst', { trigger: { when: { fact: 'water', max: 30 } } })],
  });
  game.facts.water = 10;
  lore.trigger('a');
  lore.trigger('thirst');
  game.facts.water = 90;
  expect(drain(lore)).toEqual(['a']);
  expect(lore.encounters.explain('thirst')).toMatchObject({
    status: 'condition',
    message: 'Its condition does not hold: {"fact":"water","max":30}; it is now 90.',
  });
});

test.each([
  [{ strength: 0.7 }, true],
  [{ strength: 0.9 }, true],
  [{ strength: 0.69 }, false],
  [{ strength: 0.91 }, false],
  [{ strength: null }, false],
  [undefined, false],
])('a strength of %o fires between 0.7 and 0.9: %s', async (payload, fires) => {
  const trigger = { minStrength: 0.7, maxStrength: 0.9 };
  const { lore } = await play({ encounters: [blocking('sign', { trigger })] });
  lore.trigger('sign', payload);
  expect(lore.encounters.explain('sign').status).toBe(fires ? 'active' : 'strength');
});

test('the eligible exclusive encounter of highest priority takes the call alone', async () => {
  const { lore } = await play({
    encounters: [
      blocking('plain', { ...on('go'), priority: 99 }),
      blocking('low', on('go', { exclusive: true, once: true })),
      blocking('high', { ...on('go', { exclusive: true, once: true }), priority: 1 }),
    ],
  });
  lore.trigger('go');
  lore.trigger('go');
  expect(lore.encounters.explain('plain').status).toBe('exclusive');
  expect(drain(lore)).toEqual(['high']);
  lore.trigger('go');
  expect(drain(lore)).toEqual(['low']);
  lore.trigger('go');
  expect(drain(lore)).toEqual(['plain']);
});

test('a cooldown and a maxCount limit a repeating notice', async () => {
  const trigger = { cooldownTicks: 10, maxCount: 3 };
  const { lore, game } = await play({ encounters: [notice('warn', { trigger })] });
  for (game.tick = 0; game.tick < 100; game.tick++) {
    lore.trigger('warn');
    if (game.tick === 4) expect(lore.encounters.explain('warn').message).toContain('6 ticks');
  }
  expect(lore.journal.entries).toMatchObject([{ count: 3, firstTick: 0, timeTick: 20 }]);
  expect(lore.encounters.explain('warn')).toMatchObject({ status: 'maxCount', seen: 3 });
  expect(lore.notices.current).toHaveLength(1);
});

test('a clock that starts again ends a cooldown', async () => {
  const { lore, game } = await play({ encounters: [notice('warn', { trigger: { cooldownTicks: 10 } })] });
  for (game.tick of [5000, 0]) lore.trigger('warn');
  expect(lore.journal.entries).toMatchObject([{ count: 2 }]);
});

test('notices and silent encounters never wait', async () => {
  const { lore } = await play({
    encounters: [blocking('a'), notice('news'), silent('hush', { outcomes: [setFlag('hushed')] })],
  });
  for (const id of ['a', 'news', 'hush']) lore.trigger(id);
  expect(lore.encounters.active.id).toBe('a');
  expect(lore.notices.current).toMatchObject([{ kind: 'encounter', contentId: 'home' }]);
  expect(lore.journal.entries).toMatchObject([{ sourceEventId: 'news' }]);
  expect(lore.flags.get('hushed')).toBe(true);
  lore.notices.dismiss(lore.notices.current[0].id);
  expect(lore.notices.current).toEqual([]);
});

test('an encounter opens by ID, from the game or an outcome, whatever its trigger says', async () => {
  const go = choice('go', { outcomes: [{ type: 'event/open', id: 'b' }] });
  const { lore, game } = await play({
    encounters: [
      { ...blocking('a', { choices: [go] }), trigger: undefined },
      blocking('b', { trigger: { when: { any: [] } } }),
    ],
  });
  expect(lore.encounters.explain('a').message).toBe('It has no trigger, and opens by ID.');
  lore.encounters.open('a');
  lore.encounters.choose('go');
  lore.encounters.open('nobody');
  expect(drain(lore)).toEqual(['b']);
  expect(game.errors).toEqual(['unknown-id']);
});

test('two maps keep their own state for one ID, and leaving drops a map’s encounters unseen', async () => {
  const local = [blocking('story', { trigger: { once: true } }), blocking('more')];
  const { lore } = await play({ encounters: [blocking('global')], maps: { wood: local, cave: local } });
  expect(lore.encounters.explain('story').status).toBe('otherMap');
  lore.encounters.setMap('wood');
  for (const id of ['story', 'more', 'global']) lore.trigger(id);
  lore.encounters.setMap('cave');
  lore.trigger('story');
  expect(drain(lore)).toEqual(['global', 'story']);
  expect(lore.save()).toMatchObject({ map: 'cave', maps: { cave: { story: { seen: 1 } } } });

  lore.encounters.setMap('town');
  expect(lore.holds({ seen: 'story' })).toBe(true);
  lore.encounters.setMap('wood');
  expect(lore.holds({ seen: 'story' })).toBe(false);
  lore.trigger('story');
  expect(drain(lore)).toEqual(['story']);
});

test('a queued encounter’s text is fetched ahead', async () => {
  const requests = [];
  const nodes = [{ id: 'main', contentId: 'water', choices: [] }];
  const { lore } = start(
    await load(bundle({ encounters: [blocking('a'), blocking('b', { nodes })] }), requests),
  );
  lore.trigger('a');
  expect(requests).not.toContain('/content/en/bodies-1.json');
  lore.trigger('b');
  expect(requests).toContain('/content/en/bodies-1.json');
});

test.each([1, 3])('encounters that open each other %i times over are stopped', async (fanOut) => {
  const outcomes = Array(fanOut).fill({ type: 'event/open', id: 'loop' });
  const { lore, game } = await play({ encounters: [silent('loop', { outcomes }), blocking('a')] });
  lore.trigger('loop');
  lore.trigger('a');
  expect(game.errors).toEqual(['endless-loop']);
  expect(lore.encounters.active.id).toBe('a');
});

test('a listener that triggers without end is stopped, and one that throws stops no other', async () => {
  const { lore, game } = await play({ encounters: [silent('loop')] });
  const release = lore.subscribe(() => lore.trigger('loop'));
  lore.trigger('loop');
  release();
  let heard = 0;
  lore.subscribe(() => JSON.parse('{'));
  lore.subscribe(() => heard++);
  lore.trigger('loop');
  expect(game.errors).toEqual(['endless-loop', 'host-threw']);
  expect(heard).toBe(1);
});

test.each([
  ['the player leaves its map', (lore) => ['town', 'wood'].map(lore.encounters.setMap)],
  ['the game takes it away', (lore) => lore.encounters.cancel()],
])('a once dialog that has paid does not pay again after %s', async (_, interrupt) => {
  const nodes = [
    node('gift', [choice('take', { next: 'thanks', outcomes: [command('pay')] })], {
      outcomes: [command('wave')],
    }),
    node('thanks', [choice('leave')]),
  ];
  const gift = blocking('gift', { trigger: { once: true }, dismissible: false, nodes });
  const { lore, game } = await play({ maps: { wood: [gift] } });
  lore.encounters.setMap('wood');
  for (const id of ['none', 'take', 'take', 'leave', 'take']) {
    lore.trigger('gift');
    lore.encounters.choose(id);
    interrupt(lore);
    lore.restore(lore.save());
    expect([lore.encounters.active, lore.time.speed]).toEqual([undefined, 1]);
  }
  expect([game.commands, lore.encounters.hasSeen('gift')]).toEqual([
    [{ type: 'wave' }, { type: 'pay' }],
    true,
  ]);
});

test('cancel takes away what waits too, and runs no outcome', async () => {
  const { lore, game } = await play({
    encounters: [blocking('a', { outcomes: [command('pay')] }), blocking('b')],
  });
  lore.trigger('a');
  lore.trigger('b');
  lore.encounters.cancel();
  expect([lore.encounters.active, lore.encounters.explain('b').status, game.commands]).toEqual([
    undefined,
    'dropped',
    [],
  ]);
});

test('what a choice opens comes before all that waits, across a reload', async () => {
  const nodes = [
    node('one', [choice('on', { next: 'two', outcomes: [{ type: 'event/open', id: 'p2' }] })]),
    node('two'),
  ];
  const { lore } = await play({
    encounters: [blocking('p1', { nodes }), blocking('p2'), blocking('other', { priority: 9 })],
  });
  lore.trigger('p1');
  lore.trigger('other');
  lore.encounters.choose('on');
  lore.restore(lore.save());
  expect(drain(lore)).toEqual(['p1', 'p2', 'other']);
});

test('a cooldown without a clock is reported, once', async () => {
  const parts = { encounters: [notice('warn', { trigger: { cooldownTicks: 5 } })] };
  const { lore, game } = await play(parts, { host: { tick: undefined } });
  for (const _ of [1, 2, 3]) lore.trigger('warn');
  expect([game.errors, lore.encounters.explain('warn').seen]).toEqual([['no-clock'], 1]);
});

test.each([
  [{ npc: 'odo', place: 'jetty' }, ['both', 'odo', 'any']],
  [{ npc: 'odo' }, ['odo', 'any']],
  [{ place: 'jetty' }, ['any']],
  [null, ['any']],
])('a payload of %j reaches those whose fields it has, by priority', async (payload, expected) => {
  const talk = (id, priority, fields) =>
    silent(id, { priority, trigger: { type: 'talk', with: fields }, outcomes: [command(id)] });
  const encounters = [
    talk('any', 0),
    talk('odo', 1, { npc: 'odo' }),
    talk('both', 2, { place: 'jetty', npc: 'odo' }),
  ];
  const { lore, game } = await play({ encounters });
  lore.trigger('talk', payload);
  expect(game.commands.map(({ type }) => type)).toEqual(expected);
});

test('explain stays true when facts, payloads and maps change', async () => {
  const { lore, game } = await play({
    encounters: [
      blocking('thirst', { trigger: { when: { fact: 'dry' } } }),
      blocking('trail', { trigger: { minStrength: 0.7 } }),
      blocking('talk', { trigger: { with: { npc: 'odo' } } }),
    ],
    maps: { wood: [notice('dusk')] },
  });
  const why = (id) => lore.encounters.explain(id).message;
  lore.trigger('thirst');
  game.facts.dry = true;
  lore.trigger('trail', 0.8);
  lore.trigger('talk', { npc: 'Odo' });
  expect(['thirst', 'trail', 'talk', 'dusk'].map(why)).toEqual([
    'Its condition holds now, and did not when it was last tried. It waits for the trigger "thirst".',
    'The payload was 0.8, and it needs an object whose strength is 0.7 to any.',
    'The trigger\'s npc was "Odo", and it needs "odo".',
    'It belongs to the map "wood", and setMap() has named no map.',
  ]);
  lore.encounters.setMap('wood');
  lore.trigger('dusk');
  lore.encounters.setMap('cave');
  expect(lore.encounters.explain('dusk')).toMatchObject({
    seen: 1,
    message: 'It belongs to the map "wood", and the player is on "cave".',
  });
});
