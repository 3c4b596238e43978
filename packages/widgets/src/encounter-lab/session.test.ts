import { compile, createBundle } from '@waylore/content';
import { EVENTS, FERRY, ferryWith } from '@waylore/content/ferry';
import { scratchProject } from '@waylore/content/scratch';
import { createRuntime, loadContent } from '@waylore/runtime';
import { describe, expect, test } from 'vitest';
import { CLOCK } from './inputs.ts';
import { layOut } from './layout.ts';
import { outlineOf } from './outline.ts';
import { Session } from './session.ts';

const ferry = { kind: 'encounter', id: 'ferry' };
const roll = { kind: 'roll', name: 'ferry/haggle/continue/won' };
const favours = { kind: 'flag', name: 'favours' };

const MORE = {
  ...FERRY,
  'assets/data/events/more.yaml': `
- { id: gulls, contentId: talk.ferry, pick: shuffle, level: notice, journal: false }
- { id: thirst, contentId: world.greyfen, level: notice, trigger: { type: hour, cooldownTicks: 10, when: { water: { max: 20 } } } }
- { id: dusk, contentId: world.greyfen, level: notice, trigger: { type: hour, once: true } }
- id: maze
  contentId: talk.ferry
  nodes:
    first: { choices: [{ id: stay, label: Stay, next: first }, { id: on, label: On, next: hub }] }
    hub: { choices: [{ id: back, label: Back, next: first, requires: { fact: carried, param: rope, min: 2 } }, { id: out, label: Out, next: lost }] }
    lost: { next: hub }
`,
  'assets/fen/events.yaml': '{ id: sign, contentId: world.greyfen, trigger: hour }',
  'assets/data/tutorial/row.yaml': `
id: row
title: Rowing
lobby: { steps: [{ id: dress, text: Dress., anyOf: [dressed] }] }
steps:
  - { id: push, text: Push off., anyOf: [{ latch: pushed }] }
  - { id: steer, text: Steer., anyOf: [ashore] }
grants: [{ id: pay, command: { type: coins/give } }]
`,
};

async function contentOf(files) {
  const bundle = createBundle(await compile(scratchProject(files), { cache: false }), { development: true });
  return loadContent('/', { read: async (url) => JSON.parse(await bundle.get(url.slice(1))()) });
}

async function start(address, node?, files = MORE) {
  const session = new Session(await contentOf(files), () => {});
  expect(session.content.index.diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  session.start(address, node);
  return session;
}

function choose(session, ...choices) {
  for (const choice of choices) expect(session.play.lore.encounters.choose(choice), choice).toBe(true);
}

const nodeOf = ({ play }) => play.place?.node;
const offered = ({ play }) => play.lore.encounters.active.choices.map(({ id }) => id);
const lastEffects = ({ play }) =>
  play.log.at(-1).effects.map(({ kind, text, why }) => [kind, text, why ?? []].flat().join(' | '));

describe('an encounter', () => {
  test('steps back one move at a time, and no further than its start', async () => {
    const session = await start(ferry);
    choose(session, 'continue', 'praise');
    expect(lastEffects(session)).toEqual(['flag | favours: 1']);
    session.rewind(2);
    expect([nodeOf(session), session.play.game.get(favours)]).toEqual(['hub', 0]);
    expect(offered(session)).toContain('praise');
    session.rewind(1);
    session.rewind(0);
    expect(nodeOf(session)).toBe('first');
  });

  test('a forced roll beats any odds, which still show as they are', async () => {
    const session = await start(ferry, 'hub');
    for (const [charm, forced, odds, node] of [
      [-100, 'win', 0, 'won'],
      [100, 'lose', 1, 'lost'],
      [100, undefined, 1, 'won'],
    ]) {
      session.set({ kind: 'fact', name: 'charm' }, charm);
      session.set(roll, forced);
      expect(session.play.lore.encounters.active.choices.find(({ id }) => id === 'haggle').odds).toBe(odds);
      choose(session, 'haggle', 'continue');
      expect(nodeOf(session)).toBe(node);
      choose(session, 'continue');
    }
  });

  test('starts at a node with its outcomes, and comes back to its hub', async () => {
    const session = await start(ferry, 'won');
    expect(lastEffects(session)).toEqual(['command | ferry/discount']);
    choose(session, 'continue');
    expect(nodeOf(session)).toBe('hub');
    session.start(ferry, 'nowhere');
    expect([nodeOf(session), ...lastEffects(session)]).toEqual([
      'first',
      'note | nowhere | is not in ferry.',
    ]);
  });

  test('restarts with what the writer set, and resets without it', async () => {
    const session = await start(ferry);
    session.set({ kind: 'seen', name: 'ferry' }, true);
    session.set(favours, 1);
    session.set(favours, 12);
    expect(session.play.log).toHaveLength(3);
    session.restart();
    expect([nodeOf(session), session.play.game.get(favours)]).toEqual(['again', 12]);
    session.reset();
    expect([nodeOf(session), session.play.game.get(favours)]).toEqual(['first', 0]);
  });

  test('a bark shows the section that is asked for', async () => {
    const session = await start({ kind: 'encounter', id: 'gulls' });
    for (const section of ['won', 'won', 'bank']) {
      session.make({ kind: 'open', subject: session.address, node: section });
      expect(session.play.lore.notices.current).toMatchObject([{ contentId: `talk.ferry#${section}` }]);
    }
  });

  test('a trigger tells of each encounter why it fired or did not', async () => {
    const session = await start({ kind: 'encounter', id: 'thirst' });
    function fire() {
      session.fire('hour', {});
      return lastEffects(session).filter((line) => line.includes('fired'));
    }
    expect(fire()).toEqual([
      'fired | dusk',
      'not fired | thirst | Needs water ≤ 20; it is not set.',
      expect.stringMatching(/^not fired \| sign .*"fen"/),
    ]);
    session.set({ kind: 'fact', name: 'water' }, 5);
    expect(fire().slice(0, 2)).toEqual([
      'fired | thirst',
      'not fired | dusk | It fires once, and has been seen.',
    ]);
    expect(fire()[0]).toMatch(/thirst .* 10 ticks are left/);
    session.set(CLOCK, 10);
    expect(fire()[0]).toBe('fired | thirst');
  });
});

describe('after an edit', () => {
  async function edited(...change) {
    const session = await start(ferry);
    choose(session, 'continue', 'praise', 'continue', 'secret');
    session.replay(await contentOf(ferryWith(EVENTS, ...change)));
    return session;
  }

  test('the same moves are made with the new outcomes', async () => {
    const { play } = await edited('by: 1', 'by: 5');
    expect([play.place.node, play.game.get(favours), play.isOffPath]).toEqual(['secret', 5, false]);
  });

  test.each([
    ['a gate that has closed', 'min: 1 }', 'min: 9 }'],
    ['a node put in the way', 'first: { next: hub }', 'first: { next: again }'],
  ])('the place and the flags outlast %s', async (_, from, to) => {
    const session = await edited(from, to);
    expect([nodeOf(session), session.play.game.get(favours), session.play.isOffPath]).toEqual([
      'secret',
      1,
      true,
    ]);
    choose(session, 'continue');
    expect(nodeOf(session)).toBe('hub');
  });

  test('the place comes back with a file that was empty for a moment', async () => {
    const session = await edited(/^[\s\S]*$/, '');
    expect(session.subject).toBeUndefined();
    session.replay(await contentOf(FERRY));
    expect([nodeOf(session), session.play.isOffPath]).toEqual(['secret', false]);
  });
});

test('the log names each section that a move unlocks', async () => {
  const unlocks = `
- { contentId: tasks.oar#find, when: { flag: favours, min: 1 } }
- { contentId: tasks.oar#return, when: { chose: ferry/secret } }`;
  const session = await start(ferry, 'hub', { ...FERRY, 'assets/data/unlocks.yaml': unlocks });
  choose(session, 'praise');
  expect(lastEffects(session)).toContain('unlock | tasks.oar#find');
  choose(session, 'continue', 'secret');
  expect(lastEffects(session)).toContain('unlock | tasks.oar#return');
});

test('an objective starts at any step, and follows the facts', async () => {
  const oar = { kind: 'objective', id: 'oar' };
  const session = await start(oar);
  session.set({ kind: 'fact', name: 'hasItem', param: 'oar' }, true);
  expect(lastEffects(session)).toEqual(['objective | oar: return']);
  session.restart();
  expect(session.play.lore.objectives.get('oar').step).toBe('find');
  session.start(oar, 'return');
  session.set({ kind: 'flag', name: 'oar_returned' }, true);
  expect(lastEffects(session)).toEqual(['command | ferry/free', 'objective | oar: done']);
});

test('a stage plays from its lobby or any step, and a latch can be taken back', async () => {
  const row = { kind: 'stage', id: 'row' };
  const session = await start(row);
  const step = () => session.play.lore.tutorial.step?.id;
  const pushed = { kind: 'latch', name: 'pushed' };
  expect(step()).toBe('dress');
  session.start(row, 'steer');
  expect(step()).toBe('steer');
  session.start(row, 'push');
  session.set(pushed, true);
  expect(step()).toBe('steer');
  session.set(pushed, false);
  expect(step()).toBe('push');
  session.make({ kind: 'complete' });
  expect(lastEffects(session)).toEqual(['command | coins/give grantId: pay']);
});

test('a copy of a game has its flags and facts, and leaves it as it was', async () => {
  const session = await start(ferry);
  const facts = { charm: 3, water: 17.5, carried: 7, hasItem: false };
  const game = createRuntime({ content: session.content, host: { fact: (name) => facts[name] } });
  game.flags.set('favours', 2);
  game.encounters.open('maze');
  const before = game.save();
  session.reset(game);
  const read = (name, param?) => session.play.game.get({ kind: 'fact', name, param });
  expect([read('charm'), read('water'), read('carried', 'rope'), read('hasItem', 'oar')]).toEqual([
    3,
    17.5,
    7,
    undefined,
  ]);
  choose(session, 'continue', 'secret');
  expect(game.save()).toEqual(before);
});

test('a graph with loops is drawn with every arrow leading down, and no box over another', async () => {
  const { content, subject } = await start({ kind: 'encounter', id: 'maze' });
  const { boxes, arrows } = layOut(outlineOf(content, subject));
  const box = (name) => boxes.find(({ id }) => id === name);
  expect(arrows.flatMap(({ label }) => label ?? [])).toEqual(['Stay', 'On', 'Back', 'Out']);
  expect(box('lost').note).toBe('↩ hub');
  for (const { from, to, back } of arrows) expect(box(back ?? to).y).toBeGreaterThan(box(from).y);
  const isBefore = (a, b) => a.x + a.width <= b.x || a.y + a.height <= b.y;
  for (const a of boxes) expect(boxes.filter((b) => !isBefore(a, b) && !isBefore(b, a))).toEqual([a]);
});
