import { expect, test } from 'vitest';
import { TICKS_PER_SECOND } from './clock.ts';
import { Game } from './game.ts';
import { distance } from './geometry.ts';
import { buildArea } from './maps/area.ts';
import { layoutSchema } from './maps/layout.ts';
import { raidLayout } from './maps/raid.ts';
import { routeTo } from './movement.ts';
import { MAPS } from './survival/expedition.ts';
import { balance, creatures, items } from './tables.ts';

/** A glade with the player at (7, 10), holding a knife. */
function glade(layout, systems = {}) {
  const game = new Game();
  game.dispatch({
    type: 'run/start',
    mode: 'raid',
    name: 'glade',
    layout: layoutSchema.parse({
      size: { w: 15, h: 13 },
      spawn: { x: 7, y: 10 },
      kit: ['worn_knife'],
      exits: [],
      ...layout,
    }),
    systems: { fog: false, minimap: false, storm: false, timer: 0, ...systems },
  });
  const { run } = game.state;
  const wait = (seconds) => {
    for (let tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) game.step();
  };
  return { game, run, wait, player: run.player, foe: run.area.creatures[0] };
}

const husk = (y, facing, routine = 'hold') => ({ enemies: [{ kind: 'husk', x: 7, y, facing, routine }] });

test.each([
  ['in its cone', husk(6, 90), true],
  ['behind it', husk(6, -90), false],
  ['beyond its sight', husk(4, 90), false],
  ['behind a tree', { ...husk(6, 90), walls: [{ x: 7, y: 8, w: 1, h: 1 }] }, false],
  ['in a bush', { ...husk(8, 90), bushes: [{ x: 7, y: 10, w: 1, h: 1 }] }, false],
])('whether a husk spots a player %s', (_where, layout, spotted) => {
  const { game, wait } = glade(layout);
  wait(balance.stealth.notice + 0.1);
  expect(game.fact('spotted')).toBe(spotted);
});

test.each(['husk', 'brute'])(
  'one backstab with the first knife fells a %s, and a blow from the front does not',
  (kind) => {
    const healthAfter = (facing) => {
      const { game, foe } = glade({ enemies: [{ kind, x: 7, y: 9, facing, routine: 'hold' }] });
      game.dispatch({ type: 'player/attack' });
      return foe.health;
    };
    expect(healthAfter(-90)).toBeLessThanOrEqual(0);
    expect(healthAfter(90)).toBe(creatures[kind].health - items.worn_knife.damage);
  },
);

test.each([
  ['hold', 'calm'],
  ['scan', 'search'],
])('a sprint behind a guard on %s leaves it in the mood %s, and a chest calls either', (routine, mood) => {
  const sprint = glade(husk(8, -90, routine));
  sprint.game.dispatch({ type: 'player/move', x: 1, y: 0, sprint: true });
  sprint.wait(0.45);
  expect(sprint.foe.mood).toBe(mood);

  const chest = glade({ ...husk(3, -90, routine), chests: [{ x: 6, y: 10, loot: {} }] });
  chest.game.dispatch({ type: 'player/use' });
  chest.wait(1);
  expect([chest.foe.mood, chest.foe.y > 5]).toEqual(['search', true]);
});

test('a telegraphed blow lands on one who stands, less armour, and misses one who rolls', () => {
  const lossWith = (dodging) => {
    const { game, wait, foe, player } = glade({ ...husk(9, 90), kit: ['leaf_cuirass'] });
    wait(balance.stealth.notice + creatures.husk.windup - 0.05);
    expect(foe.telegraph).toBeDefined();
    if (dodging) game.dispatch({ type: 'player/dodge' });
    wait(0.2);
    return balance.player.health - player.health;
  };
  expect([lossWith(false), lossWith(true)]).toEqual([creatures.husk.damage - items.leaf_cuirass.armor, 0]);
});

test('an interrupted poultice is not used up', () => {
  const { game, wait, player } = glade({ startHurt: true });
  game.dispatch({ type: 'player/heal' });
  game.dispatch({ type: 'player/dodge' });
  wait(2);
  expect([player.health, player.pack.poultices]).toEqual([40, balance.heal.poultices]);
  game.dispatch({ type: 'player/heal' });
  wait(2);
  expect([player.health, player.pack.poultices]).toEqual([
    40 + balance.heal.amount,
    balance.heal.poultices - 1,
  ]);
});

test('the storm, the timer and the fog act only where their system is on', () => {
  const after = (systems) => {
    const { run, wait } = glade({}, systems);
    wait(90);
    return [run.outcome, run.area.known.every(Boolean)];
  };
  expect(after({})).toEqual([undefined, true]);
  expect(after({ storm: true })).toEqual(['fallen', true]);
  expect(after({ timer: 60 })).toEqual(['late', true]);
  expect(after({ fog: true })).toEqual([undefined, false]);
});

test('a seed always gives the same raid, and another seed another', () => {
  const raid = (seed) => buildArea('raid', raidLayout(seed));
  expect(raid(5)).toEqual(raid(5));
  expect(raid(5).tiles).not.toEqual(raid(6).tiles);
});

test.each([
  ...Object.entries(MAPS).map(([name, map]) => [name, layoutSchema.parse(map)]),
  ...Array.from({ length: 20 }, (_, index) => [`raid ${index * 7919}`, raidLayout(index * 7919)]),
])('everything in %s can be walked to', (name, layout) => {
  const area = buildArea(name, layout);
  area.tiles = area.tiles.map((tile) => (tile === 'gate' ? 'floor' : tile));
  const places = [area.exits, area.chests, area.sites, area.tracks, area.creatures].flat();
  const arrives = (place) => distance(routeTo(area, layout.spawn, place).at(-1) ?? layout.spawn, place) === 0;
  expect(places.filter((place) => !arrives(place))).toEqual([]);
});
