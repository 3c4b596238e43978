import { movesIn, perform, settle, WORLD_START } from '@waylore/runtime';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkReach } from './reach.ts';

const ROOMS = ['r0', 'r1', 'r2', 'r3'];
const ITEMS = ['i0', 'i1'];
const room = fc.constantFrom(...ROOMS);
const item = fc.constantFrom(...ITEMS);
const flag = fc.constantFrom('x', 'y', 'z');
const flags = fc.dictionary(flag, fc.constantFrom(true, true, false, 2), { minKeys: 1, maxKeys: 2 });
const requires = fc.oneof(fc.record({ item }), fc.record({ flag }));
const direction = fc.constantFrom('n', 's', 'e');

const transition = fc.record(
  {
    verb: fc.constantFrom('a', 'b'),
    to: fc.constantFrom('p', 'q', 'resolved', 'failed'),
    setFlags: flags,
    requires,
  },
  { requiredKeys: ['verb', 'to'] },
);
const phase = fc.record({ transitions: fc.array(transition, { minLength: 1, maxLength: 3 }) });
const each = (ids, fields) =>
  fc.record(Object.fromEntries(ids.map((id) => [id, fc.record({ id: fc.constant(id), ...fields })])));

const worlds = fc.record({
  startingRoom: fc.constant('r0'),
  startingInventory: fc.constant([]),
  endingPriority: fc.constant([]),
  rooms: each(ROOMS, {
    exits: fc.dictionary(direction, room, { minKeys: 2, maxKeys: 3 }),
    lockedExits: fc.dictionary(direction, fc.record({ requires }), { maxKeys: 1 }),
    items: fc.array(item, { maxLength: 1 }),
    encounter: fc.constantFrom('e0', 'e1', undefined),
  }),
  items: each(ITEMS, {}),
  encounters: each(['e0', 'e1'], {
    initialPhase: fc.constant('p'),
    phases: fc.record({ p: phase, q: phase }),
    onFailed: fc.record({ retreatTo: room }),
  }),
  endings: each(['n0', 'n1', 'n2'], { whenFlags: flags }),
});

/** Tries every action in every state, and gives the fewest steps to each room, item and ending. */
function playEverything(world) {
  const steps = new Map();
  const queue = new Map();
  const add = (unsettled, values, depth) => {
    const flag = (name) => values[name];
    const state = settle({ world, state: { room: 'r0', ...unsettled, left: [] }, flag });
    const key = JSON.stringify([
      state.room,
      state.taken.toSorted(),
      ...[state.phases, values].map((part) => Object.entries(part).sort()),
    ]);
    if (!queue.has(key)) queue.set(key, { world, state, flag, values, depth });
  };
  add(WORLD_START, {}, 0);
  for (const at of queue.values()) {
    const { room, ending } = at.state;
    for (const id of [room, ...(ending ? [ending] : world.rooms[room].items)])
      if (!steps.has(id)) steps.set(id, at.depth);
    for (const { action } of movesIn(at)) {
      const { state, setFlags } = perform(at, action);
      add(state, { ...at.values, ...setFlags }, at.depth + 1);
    }
  }
  return steps;
}

test("the search's shortcuts change no answer: it agrees with trying everything", async () => {
  await fc.assert(
    fc.property(worlds, (world) => {
      const warned = new Set();
      const locate = (_kind, id) => ({ warn: () => warned.add(id), at: () => ({ warn() {} }) });
      const byGame = { flags: [], rooms: [], items: [], endings: [] };
      const walkthroughs = checkReach(world, byGame, 1e9, locate)();
      const steps = playEverything(world);
      const endings = Object.keys(world.endings);
      expect([...warned]).toEqual([...ROOMS, ...ITEMS, ...endings].filter((id) => !steps.has(id)));
      expect(walkthroughs.map((route) => [route.ending, route.steps.length])).toEqual(
        endings.filter((id) => steps.has(id)).map((id) => [id, steps.get(id)]),
      );
    }),
    { seed: 9, numRuns: 300 },
  );
});
