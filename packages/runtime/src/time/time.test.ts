import { expect, test } from 'vitest';
import { blocking, play } from '../../test/play.ts';

test.each([
  [0, 1, [3, 0, 0.5, 3]],
  [1, 0, [3, 0, 3]],
])('two holds released as %i then %i give the player’s speed back', async (first, second, speeds) => {
  const { lore, game } = await play();
  lore.time.setPlayerSpeed(3);
  const releases = [lore.time.hold(0), lore.time.hold(0.5)];
  releases[first]();
  releases[first]();
  releases[second]();
  expect(game.speeds).toEqual(speeds);
});

test('a player who pauses during an encounter is still paused after it', async () => {
  const { lore } = await play({ encounters: [blocking('slow', { speed: 0.25 })] });
  lore.trigger('slow');
  expect(lore.time.speed).toBe(0.25);
  lore.time.setPlayerSpeed(0);
  expect(lore.time.speed).toBe(0);
  lore.encounters.close();
  expect(lore.time.speed).toBe(0);
});

test('an encounter that keeps the speed follows the player', async () => {
  const { lore, game } = await play({ encounters: [blocking('calm', { speed: undefined })] });
  lore.trigger('calm');
  lore.time.setPlayerSpeed(2);
  expect(game.speeds).toEqual([2]);
});

test('a disposed runtime leaves the game running, and can still be saved', async () => {
  const { lore, game } = await play({ encounters: [blocking('a'), blocking('b')] });
  lore.trigger('a');
  lore.dispose();
  lore.trigger('b');
  expect(game.speeds).toEqual([0, 1]);
  expect(lore.inputCaptured).toBe(false);
  expect(lore.save()).toMatchObject({ active: { id: 'a' }, queue: [] });
});

test.each([-1, Number.NaN, '2'])('%o is no speed', async (speed) => {
  const { lore } = await play();
  expect(() => lore.time.setPlayerSpeed(speed)).toThrow(RangeError);
  expect(() => lore.time.hold(speed)).toThrow(RangeError);
});

test('a speed control that echoes what it is told does not become the player’s pause', async () => {
  const setSpeed = (speed) => lore.time.setPlayerSpeed(speed);
  const { lore } = await play({ encounters: [blocking('a')] }, { host: { setSpeed } });
  lore.trigger('a');
  lore.encounters.close();
  expect(lore.time.speed).toBe(1);
});

test('a game gets its own speed back, whenever it last changed it', async () => {
  const game = { speed: 0.01 };
  const host = { getSpeed: () => game.speed, setSpeed: (speed) => Object.assign(game, { speed }) };
  const { lore } = await play({ encounters: [blocking('a')] }, { host });
  for (const own of [0.01, 3, 0]) {
    game.speed = own;
    lore.trigger('a');
    lore.update();
    expect(game.speed).toBe(0);
    lore.encounters.close();
    expect([game.speed, lore.time.playerSpeed]).toEqual([own, own]);
  }
  game.speed = 5;
  lore.time.setPlayerSpeed(0);
  expect(game.speed).toBe(0);
});
