import { expect, test } from 'vitest';
import { play } from '../../test/play.ts';

test.each([
  [{ fact: 'water' }, true],
  [{ fact: 'zero' }, false],
  [{ fact: 'water', min: 30, max: 30 }, true],
  [{ fact: 'water', max: 29 }, false],
  [{ fact: 'zero', max: 0 }, true],
  [{ fact: 'unknown', max: 30 }, false],
  [{ fact: 'nothing', max: 30 }, false],
  [{ fact: 'has', param: 'rope' }, true],
  [{ fact: 'has', param: 'key' }, false],
  [{ fact: 'water', is: '30' }, false],
  [{ flag: 'mood', is: 'calm' }, true],
  [{ flag: 'unset', is: false }, true],
  [{ flag: 'constructor' }, false],
  [{ flag: '__proto__', min: 2 }, true],
  [{ latch: 'Sprinted' }, true],
  [{ seen: 'toString' }, false],
  [{ all: [] }, true],
  [{ any: [] }, false],
  [{ all: [{ fact: 'water' }, { not: { any: [{ fact: 'zero' }, { flag: 'unset' }] } }] }, true],
])('%j is %s', async (condition, expected) => {
  const { lore, game } = await play();
  game.facts = { water: 30, zero: 0, nothing: null, 'has:rope': true };
  lore.flags.set('mood', 'calm');
  lore.flags.set('__proto__', 2);
  lore.restore(JSON.stringify(lore.save()));
  lore.tutorial.latch('Sprinted');
  expect(lore.holds(condition)).toBe(expected);
});

test('a fact that throws is false, and reported', async () => {
  const { lore, game } = await play({}, { host: { fact: (name) => ({})[name]() } });
  expect(lore.holds({ fact: 'typo' })).toBe(false);
  expect(game.errors).toEqual(['host-threw']);
});
