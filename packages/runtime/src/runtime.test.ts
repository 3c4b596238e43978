import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { play, start } from '../test/play.ts';
import { SAMPLE } from '../test/sample.ts';
import { FERRY } from '../test/talk.ts';

const EVERYTHING = {
  ...SAMPLE,
  ...FERRY,
  articles: { ...FERRY.articles, travel: [], water: [] },
  encounters: [...SAMPLE.encounters, ...FERRY.encounters],
  unlocks: SAMPLE.unlocks,
};

const move = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.tuple(
      fc.constant('trigger'),
      fc.constantFrom('intro', 'hermit', 'slow', 'warn', 'forget', 'story', 'idle'),
    ),
  },
  { weight: 4, arbitrary: fc.tuple(fc.constant('choose'), fc.constantFrom('ask', 'again', 'leave')) },
  { weight: 3, arbitrary: fc.constant(['talk']) },
  { weight: 20, arbitrary: fc.tuple(fc.constant('pick'), fc.nat(3)) },
  fc.tuple(fc.constant('flag'), fc.constantFrom('gone', 'told', 'other')),
  fc.constant(['cancel']),
  fc.tuple(fc.constant('open'), fc.constantFrom('intro', 'hermit', 'warn')),
  fc.tuple(fc.constant('map'), fc.constantFrom('wood', 'cave', 'town')),
  fc.tuple(fc.constantFrom('hold', 'speed'), fc.constantFrom(0, 0.25, 3)),
  fc.tuple(fc.constantFrom('wait', 'water'), fc.constantFrom(1, 4, 60)),
  { weight: 8, arbitrary: fc.tuple(fc.constantFrom('close', 'release', 'reload', 'reload')) },
);

function make({ lore, game, holds }, [kind, value]) {
  const moves = {
    trigger: () => lore.trigger(value),
    choose: () => lore.encounters.choose(value),
    talk: () => lore.trigger('talk', { npc: 'odo' }),
    pick: () =>
      lore.encounters.choose(
        lore.encounters.active?.choices.at(value % lore.encounters.active.choices.length)?.id,
      ),
    flag: () => lore.flags.set(value, true),
    cancel: () => lore.encounters.cancel(),
    open: () => lore.encounters.open(value),
    close: () => lore.encounters.close(),
    map: () => lore.encounters.setMap(value),
    hold: () => holds.push({ speed: value, release: lore.time.hold(value) }),
    release: () => holds.shift()?.release(),
    speed: () => lore.time.setPlayerSpeed(value),
    wait: () => Object.assign(game, { tick: game.tick + value }),
    water: () => Object.assign(game.facts, { water: value }),
    reload: () => {},
  };
  moves[kind]();
  lore.update();
}

/** A new runtime from a save's text. The game brings back what is its own: its clock, speed and holds. */
function reload({ lore, game, content, holds }) {
  const next = { ...start(content), holds: [] };
  Object.assign(next.game, structuredClone({ tick: game.tick, facts: game.facts, commands: game.commands }));
  expect(next.lore.restore(JSON.stringify(lore.save()))).toEqual({ ok: true, missing: [], renamed: [] });
  make(next, ['speed', lore.time.playerSpeed]);
  for (const { speed } of holds) make(next, ['hold', speed]);
  return next;
}

const observe = ({ lore, game }) => ({
  active: lore.encounters.active,
  lines: lore.encounters.conversation?.lines,
  objectives: lore.objectives.list,
  save: lore.save(),
  speed: [lore.time.speed, game.speeds.at(-1) ?? 1],
  commands: game.commands,
  errors: game.errors,
});

test('in any play, one encounter is active, time runs again, and reloading changes nothing', async () => {
  const { content } = await play(EVERYTHING);
  await content.body('talk');
  const everSent = new Set();
  const property = fc.property(fc.array(move, { maxLength: 120, size: 'max' }), (moves) => {
    const steady = { ...start(content, { seed: moves.length }), holds: [] };
    let reloaded = { ...start(content, { seed: moves.length }), holds: [] };
    for (const each of moves) {
      make(steady, each);
      make(reloaded, each);
      if (each[0] === 'reload') reloaded = reload(reloaded);
      expect(observe(reloaded)).toEqual(observe(steady));

      const { active, queue } = steady.lore.encounters;
      expect(new Set([active?.id, ...queue]).size).toBe(queue.length + 1);
      expect(active !== undefined || queue.length === 0).toBe(true);
    }

    const { lore, game, holds } = reloaded;
    const times = (type) => game.commands.filter((command) => command.type === type).length;
    expect(Math.max(times('found'), times('free'), lore.flags.get('favours'))).toBeLessThan(2);
    for (const { type } of game.commands) everSent.add(type);

    for (const { release } of holds) release();
    lore.time.setPlayerSpeed(2);
    for (let turn = 0; turn < 10; turn++) lore.encounters.choose('leave') || lore.encounters.close();
    expect([lore.encounters.active, game.speeds.at(-1), game.errors]).toEqual([undefined, 2, []]);
  });
  await fc.assert(property, { seed: 3, numRuns: 250 });
  expect([...everSent].sort()).toEqual(['discount', 'found', 'free', 'greet', 'pay']);
}, 60_000);

test('a batch is heard once, when it is whole', async () => {
  const { lore } = await play(SAMPLE);
  const heard = [];
  lore.subscribe(() => heard.push([lore.flags.entries().length, lore.encounters.active?.id]));
  lore.batch(() => {
    lore.flags.set('a', 1);
    lore.trigger('intro');
    lore.flags.set('b', 2);
  });
  expect(heard).toEqual([[2, 'intro']]);
});
