import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { mangled } from '../../test/mangle.ts';
import { bundle, load, start } from '../../test/play.ts';
import { createWalker, loadWorld, mapOf } from '../index.ts';

const room = (id, fields) => ({
  id,
  title: id,
  descriptions: { firstVisit: `New ${id}.`, revisit: `Old ${id}.`, examined: `Close ${id}.` },
  exits: {},
  items: [],
  ...fields,
});

const WORLD = {
  startingRoom: 'hall',
  startingInventory: ['letter'],
  endingPriority: ['kind'],
  rooms: {
    hall: room('hall', {
      exits: { n: 'loft', d: 'cellar' },
      lockedExits: {
        n: { requires: { item: 'key' }, narration: 'Locked.' },
        d: { requires: { flag: 'drained' }, narration: 'Flooded.' },
      },
      items: ['key', 'clock'],
    }),
    loft: room('loft', { exits: { s: 'hall' }, encounter: 'owl' }),
    cellar: room('cellar', { items: ['mouse'] }),
  },
  items: {
    letter: { id: 'letter', short: 'a letter', long: 'Come.' },
    key: { id: 'key', short: 'a key', long: 'Iron.' },
    mouse: { id: 'mouse', short: 'a mouse', long: 'Grey.' },
    clock: { id: 'clock', short: 'a clock', long: 'Stopped.', takeable: false },
  },
  encounters: {
    owl: {
      id: 'owl',
      initialPhase: 'asleep',
      phases: {
        asleep: { description: 'It sleeps.', transitions: [{ verb: 'wake', target: 'owl', to: 'awake' }] },
        awake: {
          description: 'It stares.',
          transitions: [
            {
              verb: 'feed',
              requires: { item: 'mouse' },
              to: 'resolved',
              narration: 'It eats.',
              setFlags: { fed: true },
            },
            { verb: 'shoo', label: 'Wave your arms', to: 'resolved' },
            { verb: 'poke', to: 'failed', narration: 'It bites.' },
          ],
        },
      },
      onResolved: { setFlags: { owlGone: true } },
      onFailed: { narration: 'You flee.', retreatTo: 'hall' },
      defaultWrongVerbNarration: 'It blinks.',
    },
  },
  endings: {
    never: { id: 'never', whenFlags: {}, narration: 'Never.' },
    plain: { id: 'plain', whenFlags: { owlGone: true, cursed: false }, narration: 'Plain.' },
    kind: { id: 'kind', whenFlags: { owlGone: true, fed: true }, narration: 'Kind.' },
  },
};

async function walk(world = WORLD, ...actions) {
  const content = await load({ ...bundle({ data: { world: 'world.json' } }), 'world.json': world });
  const { lore } = start(content);
  const walker = createWalker(lore, await loadWorld(content));
  for (const action of actions) walker.do(action);
  return { lore, walker };
}

const go = (direction) => ({ type: 'go', direction });
const take = (item) => ({ type: 'take', item });
const act = (verb, target) => ({ type: 'act', verb, target });
const AT_THE_OWL = [take('key'), go('n'), act('wake', 'owl')];
const labelsOf = (walker) => walker.scene().actions.map(({ label }) => label);
const idsOf = (entries) => entries.map(({ id }) => id);

test('the player takes, examines and moves, and a room reads otherwise on return', async () => {
  const { walker } = await walk();
  expect(walker.scene().description).toBe('New hall.');
  expect(walker.do({ type: 'examine' })).toEqual(['Close hall.']);
  expect(walker.do({ type: 'examine', item: 'letter' })).toEqual(['Come.']);
  expect(walker.do({ type: 'examine', item: 'mouse' })).toEqual([]);
  for (const action of [take('clock'), take('mouse'), take('key'), take('key'), go('w'), go('n'), go('s')])
    walker.do(action);
  const { description, inventory, items, visited } = walker.scene();
  expect([description, idsOf(inventory), idsOf(items), visited]).toEqual([
    'Old hall.',
    ['letter', 'key'],
    ['clock'],
    ['hall', 'loft'],
  ]);
});

test("a lock gives its text until the item is held, or the runtime's flag is set", async () => {
  const { lore, walker } = await walk();
  expect([walker.do(go('n')), walker.do(go('d'))]).toEqual([['Locked.'], ['Flooded.']]);
  lore.flags.set('drained', true);
  walker.do(go('d'));
  expect(walker.scene().room.id).toBe('cellar');
});

test('an encounter offers the transitions whose requirements are met, and answers any other verb', async () => {
  const { walker } = await walk(WORLD, ...AT_THE_OWL);
  expect(labelsOf(walker).slice(0, 3)).toEqual(['Wave your arms', 'Poke', 'Go south']);
  expect(walker.do(act('feed'))).toEqual(['It blinks.']);
  walker.do({ type: 'receive', item: 'mouse' });
  expect(labelsOf(walker)[0]).toBe('Feed');
});

test('a failed encounter sends the player back, and starts again', async () => {
  const { walker } = await walk(WORLD, ...AT_THE_OWL);
  expect(walker.do(act('poke'))).toEqual(['It bites.', 'You flee.']);
  expect(walker.scene().room.id).toBe('hall');
  walker.do(go('n'));
  expect(walker.scene().encounter).toMatchObject({ phase: 'asleep', description: 'It sleeps.' });
});

test('the first ending that holds wins, in one change, and nothing follows it', async () => {
  const { lore, walker } = await walk(WORLD, ...AT_THE_OWL, { type: 'receive', item: 'mouse' });
  const heard = [];
  lore.subscribe(() => heard.push(walker.scene().ending?.id));
  walker.do(act('feed'));
  walker.do(go('s'));
  expect(heard).toEqual(['kind']);
  expect(walker.scene()).toMatchObject({ room: { id: 'loft' }, actions: [] });
});

test("the game's own code can complete an ending, or bring one about", async () => {
  const { lore, walker } = await walk();
  lore.flags.set('owlGone', true);
  expect(walker.scene().ending?.id).toBe('plain');
  walker.restart();
  walker.do({ type: 'end', ending: 'never' });
  expect(walker.scene().ending?.id).toBe('never');
});

test("a restart clears the world's flags and no others", async () => {
  const { lore, walker } = await walk(WORLD, ...AT_THE_OWL, act('shoo'));
  lore.flags.set('metHermit', true);
  walker.restart();
  expect(lore.flags.entries()).toEqual([['metHermit', true]]);
  expect(walker.scene()).toEqual((await walk()).walker.scene());
});

test('its place is saved, restored and reset with the rest', async () => {
  const first = await walk(WORLD, ...AT_THE_OWL);
  const second = await walk();
  const fresh = second.walker.scene();
  second.lore.restore(first.lore.save());
  expect(second.walker.scene()).toEqual(first.walker.scene());
  second.lore.reset();
  expect(second.walker.scene()).toEqual(fresh);
});

test('a save outlives the loss of its room, item and phase, and has them again when they return', async () => {
  const saved = (await walk(WORLD, ...AT_THE_OWL)).lore.save();
  const { key, ...items } = WORLD.items;
  const owl = { ...WORLD.encounters.owl, phases: { asleep: WORLD.encounters.owl.phases.asleep } };
  const edited = await walk({
    ...WORLD,
    items,
    encounters: { owl },
    rooms: { hall: { ...WORLD.rooms.hall, encounter: 'owl' } },
  });
  edited.lore.restore(saved);
  expect(edited.walker.scene()).toMatchObject({
    room: { id: 'hall' },
    inventory: [{ id: 'letter' }],
    encounter: { phase: 'asleep' },
  });
  expect(labelsOf(edited.walker)).not.toContain('Go north');

  const back = await walk();
  back.lore.restore(edited.lore.save());
  expect(back.walker.scene()).toMatchObject({ room: { id: 'loft' }, encounter: { phase: 'awake' } });
});

test('a save follows renamed rooms, items, encounters and phases', async () => {
  const saved = (await walk(WORLD, ...AT_THE_OWL)).lore.save();
  const { asleep, awake } = WORLD.encounters.owl.phases;
  const phases = { asleep, alert: { ...awake, previousIds: ['awake'] } };
  const { lore, walker } = await walk({
    ...WORLD,
    rooms: { hall: WORLD.rooms.hall, attic: room('attic', { previousIds: ['loft'], encounter: 'bird' }) },
    items: { pick: { ...WORLD.items.key, id: 'pick', previousIds: ['key'] } },
    encounters: { bird: { ...WORLD.encounters.owl, id: 'bird', previousIds: ['owl'], phases } },
  });
  lore.restore(saved);
  expect(walker.scene()).toMatchObject({
    room: { id: 'attic' },
    inventory: [{ id: 'pick' }],
    encounter: { phase: 'alert' },
  });
});

test('whatever a save holds of the world, there is a scene to play', async () => {
  const { lore, walker } = await walk(WORLD, ...AT_THE_OWL, go('s'));
  const part = lore.part('world', {});
  await fc.assert(
    fc.property(mangled(part.get()), (state) => {
      part.set(state);
      walker.do(walker.scene().actions[0].action);
      expect(Object.values(WORLD.rooms)).toContainEqual(walker.scene().room);
    }),
    { seed: 9, numRuns: 200 },
  );
});

test('a map follows the compass, and gives every room a cell of its own', () => {
  const lonely = { ...WORLD, rooms: { ...WORLD.rooms, isle: room('isle', { exits: { e: 'isle' } }) } };
  const { cells, edges } = mapOf(lonely);
  expect(cells.map(({ room, x, y }) => `${room.id} ${x} ${y}`)).toEqual([
    'hall 0 1',
    'loft 0 0',
    'cellar 0 2',
    'isle 0 3',
  ]);
  expect(edges.map(({ from, to, back }) => [from.room.id, to.room.id, back?.direction])).toEqual([
    ['hall', 'loft', 's'],
    ['hall', 'cellar', undefined],
  ]);
});
