import { expect, test } from 'vitest';
import {
  compileVault,
  configWith,
  faultsOf,
  file,
  lever,
  locked,
  room,
  start,
  wordsOf,
} from '../../../test/vaults.ts';
import { formatWalkthroughs } from './walkthroughs.ts';

const ending = (flags) => file(`when_flags: [${flags}]`);
const routesOf = ({ world }) =>
  Object.fromEntries(
    world.walkthroughs().map(({ ending, steps }) => [ending, steps.map(({ text }) => text)]),
  );

const SEALED = {
  'game.md': start('hall'),
  'rooms/hall.md': room(locked('n', 'cell', '"[[key]]"')),
  'rooms/cell.md': room('exit_e: nook\nencounter: bell'),
  'rooms/nook.md': room('items: [key]'),
  'items/key.md': file('short: the key'),
  'encounters/bell.md': lever({ ring: 'rung' }),
  'endings/free.md': ending('rung'),
};

test('a key behind its own door is named, with all that it cuts off, as warnings', async () => {
  const registry = await compileVault(SEALED);
  expect(registry.diagnostics.map(({ severity }) => severity)).not.toContain('error');
  expect(faultsOf(registry)).toEqual([
    'endings/free.md:2 world-unreachable-ending',
    'items/key.md:2 world-unreachable-item',
    'rooms/cell.md:2 world-unreachable-room',
    'rooms/hall.md:3 world-key-behind-door',
    'rooms/nook.md:2 world-unreachable-room',
  ]);
  expect(wordsOf(registry)[3]).toContain(
    'exit_n needs "key", which is locked behind it, in the room "nook".',
  );
});

test('a key on the near side gives the shortest route, with nothing needless in it', async () => {
  const registry = await compileVault({
    ...SEALED,
    'rooms/hall.md': room(`${locked('n', 'cell', '"[[key]]"')}\nexit_w: nook\nitems: [vase]`),
    'rooms/nook.md': room('items: [key]\nexit_e: hall'),
    'items/vase.md': file('short: a vase'),
  });
  expect(faultsOf(registry)).toEqual([]);
  expect(formatWalkthroughs(registry.world.walkthroughs()).split('\n')).toEqual([
    'Ending "free" in 5 steps:',
    '   1. Go west (nook)',
    '   2. Take the key',
    '   3. Go east (hall)',
    '   4. Go north (cell)',
    '   5. Ring',
  ]);
});

test("the config names what the game's own code does", async () => {
  const byRoom = await compileVault({ ...SEALED, 'waylore.config.ts': configWith("rooms: ['cell']") });
  expect(faultsOf(byRoom)).toEqual([]);
  expect(routesOf(byRoom)).toEqual({ free: ['The game moves the player to cell', 'Ring'] });

  const byFlag = await compileVault({
    ...SEALED,
    'rooms/hall.md': room(locked('n', 'cell', 'bribed')),
    'items/coin.md': file('short: a coin'),
    'endings/dead.md': file('title: Dead'),
    'waylore.config.ts': configWith("flags: ['bribed'], items: ['coin'], endings: ['dead']"),
  });
  expect(faultsOf(byFlag)).toEqual([]);
  expect(routesOf(byFlag)).toEqual({ free: ['The game sets bribed to true', 'Go north (cell)', 'Ring'] });
});

test('an ending with no conditions never fires', async () => {
  const registry = await compileVault({
    'game.md': start('a'),
    'rooms/a.md': room(),
    'endings/idle.md': file('id: idle'),
  });
  expect(wordsOf(registry)).toEqual([expect.stringContaining('it never fires by itself')]);
  expect(routesOf(registry)).toEqual({});
});

const TWO_LEVERS = {
  'game.md': start('a', 'ending_priority: [both, one]'),
  'rooms/a.md': room('exit_n: b\nencounter: first'),
  'rooms/b.md': room('exit_s: a\nencounter: second'),
  'encounters/first.md': lever({ pull: 'x' }),
  'encounters/second.md': lever({ push: 'y' }),
  'endings/one.md': ending('x'),
  'endings/both.md': ending('x, y'),
};

test('an ending is reached by leaving the flag of a lesser one for last', async () => {
  expect(routesOf(await compileVault(TWO_LEVERS))).toEqual({
    both: ['Go north (b)', 'Push', 'Go south (a)', 'Pull'],
    one: ['Pull'],
  });
});

test.each([
  ['by priority', { 'game.md': start('a', 'ending_priority: [one, both]') }, 'both', 'one'],
  ['by flags that are only set together', { 'encounters/first.md': lever({ pull: 'x, y' }) }, 'one', 'both'],
  [
    'by one that always fires earlier',
    { 'encounters/second.md': lever({ push: 'y' }).replace('to:', 'requires: { flag: x }, to:') },
    'both',
    'one',
  ],
])('an ending is shadowed %s', async (_name, change, loser, winner) => {
  expect(wordsOf(await compileVault({ ...TWO_LEVERS, ...change }))).toEqual([
    expect.stringContaining(`The ending "${loser}" is always shadowed by "${winner}".`),
  ]);
});

test('choices that exclude each other, and one-way exits, are played out', async () => {
  const registry = await compileVault({
    'game.md': start('a'),
    'rooms/a.md': room(`exit_d: pit\n${locked('n', 'b', 'key')}\nencounter: fork`),
    'rooms/b.md': room(),
    'rooms/pit.md': room('items: [key]'),
    'items/key.md': file('id: key'),
    'encounters/fork.md': lever({ left: 'x', right: 'y' }),
    'endings/both.md': ending('x, y'),
  });
  expect(faultsOf(registry)).toEqual([
    'endings/both.md:2 world-unreachable-ending',
    'rooms/b.md:1 world-unreachable-room',
  ]);
});

test('a route is found that depends on not holding an item', async () => {
  const verbs =
    '{ verb: plead, requires: { item: knife }, to: resolved }, { verb: plead, to: resolved, set_flags: [spared] }';
  const registry = await compileVault({
    'game.md': start('a'),
    'rooms/a.md': room('items: [knife]\nexit_n: b'),
    'rooms/b.md': room('encounter: guard'),
    'items/knife.md': file('id: knife'),
    'encounters/guard.md': file(
      `phases: { idle: { description: idle, transitions: [${verbs}] } }`,
      '## idle\nHalt.',
    ),
    'endings/mercy.md': ending('spared'),
  });
  expect(faultsOf(registry)).toEqual([]);
  expect(routesOf(registry)).toEqual({ mercy: ['Go north (b)', 'Plead'] });
});

/** A corridor with a lever in each room, and an ending that needs them all. */
function corridor(length) {
  const ids = Array.from({ length }, (_, n) => `r${n}`);
  const files = ids.flatMap((id, n) => [
    [`rooms/${id}.md`, room(`exit_n: ${ids[n + 1] ?? ''}\nexit_s: ${ids[n - 1] ?? ''}\nencounter: ${id}`)],
    [`encounters/${id}.md`, lever({ pull: id, snap: `${id}-snapped` })],
  ]);
  return { ...Object.fromEntries(files), 'game.md': start('r0'), 'endings/all.md': ending(ids.join(', ')) };
}

test('a world with too many states to try still gets its answers', async () => {
  const registry = await compileVault({
    ...corridor(40),
    'rooms/island.md': room(),
    'waylore.config.ts': configWith('budget: 5000'),
  });
  expect(faultsOf(registry)).toEqual(['rooms/island.md:1 world-unreachable-room']);
  const [walkthrough] = registry.world.walkthroughs();
  expect(walkthrough).toMatchObject({ ending: 'all', isShortest: false });
  expect(formatWalkthroughs([walkthrough])).toContain('ran out of budget');
});

test('a search that runs out of budget says so, and calls nothing unreachable', async () => {
  const registry = await compileVault({
    ...corridor(40),
    'endings/paradox.md': ending('r0, r0-snapped'),
    'waylore.config.ts': configWith('budget: 5000'),
  });
  expect(wordsOf(registry)).toEqual([
    expect.stringMatching(
      /^warning game.md:2 The search ran out of its budget of 5000 steps.*: ending paradox\./,
    ),
  ]);
});
