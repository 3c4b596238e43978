import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratchProject } from '../../test/scratch.ts';
import {
  compileVault,
  configWith,
  faultsOf,
  file,
  lever,
  room,
  SECTIONS,
  start,
  wordsOf,
} from '../../test/vaults.ts';
import { compile } from '../index.ts';

const HALL = `id: hall
title: "[ Hall ]"
exit_n: "[[cell]]"
exit_n_requires: "[[key]]"
exit_n_locked_text: It is shut.
exit_s: null
items:
  - "[[key]]"
encounter: null
safe: true`;

const HOUSE = {
  'game.md': start('hall'),
  'rooms/hall.md': room(HALL),
  'rooms/cell.md': room('exit_s: "[[hall]]"'),
  'items/key.md': file(
    'short: a key\ninitial_state: { is_bent: false, Uses: 3, tag: "3" }',
    'Iron.\n\n## read\nNo. 4',
  ),
};

const LOADED_HALL = {
  id: 'hall',
  title: '[ Hall ]',
  descriptions: { firstVisit: 'New.', revisit: 'Again.', examined: 'Close.' },
  exits: { n: 'cell' },
  lockedExits: { n: { requires: { item: 'key' }, narration: 'It is shut.' } },
  items: ['key'],
  safe: true,
};

test('a vault becomes one world, and its files are not articles', async () => {
  const registry = await compileVault(HOUSE);
  expect(faultsOf(registry)).toEqual([]);
  expect(registry.counts).toMatchObject({ articles: 0, rooms: 2, items: 1, worldEncounters: 0, endings: 0 });
  expect(registry.world?.data.rooms.hall).toEqual(LOADED_HALL);
  expect(registry.world?.data.items.key).toEqual({
    id: 'key',
    short: 'a key',
    long: 'Iron.',
    initialState: { is_bent: false, Uses: 3, tag: '3' },
    sections: { read: 'No. 4' },
  });
});

describe('a room as people save it is the same room', () => {
  const clean = room(HALL);
  test.each(
    Object.entries({
      'a BOM and CRLF': `\uFEFF${clean.replaceAll('\n', '\r\n')}`,
      'a blank line first, and dots to close': `\n${clean.replace('\n---\n', '\n...\n')}`,
      camelCase: clean.replace('exit_n:', 'exitN:').replace('exit_n_locked_text', 'exitNLockedText'),
      'capitals in keys and headings': clean.replace('title', 'Title').replace('first-visit', 'First visit'),
      'unquoted links': clean.replaceAll(/"(\[\[\w+\]\])"/g, '$1'),
      'links with a folder, label, heading or other case': clean
        .replace('[[cell]]', '[[rooms/cell.md|The Cell]]')
        .replaceAll('[[key]]', '[[Key#read]]'),
      'plain names': clean.replaceAll(/"\[\[(\w+)\]\]"/g, '$1'),
      'one item without a list': clean.replace('items:\n  -', 'items:'),
      'empty rows in a list': clean.replace('items:', 'items:\n  - ""\n  -'),
      'tabs and yes': clean.replace('  - ', '\t- ').replace('true', 'Yes'),
      'emptied properties': clean
        .replace('exit_s: null', 'exit_s: ""')
        .replace('encounter: null', 'encounter:'),
      'a title above the sections': clean.replace('## first', '# The Hall\n\n## first'),
      'closed headings and spare blank lines': clean.replace('## revisit\n', '\n\n##  revisit ##\n \n'),
    }),
  )('%s', async (_name, text) => {
    const registry = await compileVault({ ...HOUSE, 'rooms/hall.md': text });
    expect(faultsOf(registry)).toEqual([]);
    expect(registry.world?.data.rooms.hall).toEqual(LOADED_HALL);
  });
});

test.each(['key, ring', '[[key]], [[ring]]', '[[[key]], [[ring]]]'])(
  '`items: %s` is two items',
  async (typed) => {
    const files = { 'rooms/cell.md': room(`items: ${typed}`), 'items/ring.md': file('short: a ring') };
    const { world } = await compileVault({ ...HOUSE, ...files });
    expect(world?.data.rooms.cell?.items).toEqual(['key', 'ring']);
  },
);

test('IDs and titles are the text as typed, and a link may name the file', async () => {
  const registry = await compileVault({
    'game.md': file('starting_room: 1.10\nending_priority: [true]', ''),
    'Rooms/Ho\u0308hle.MD': room('id: 1.10\ntitle: Act Two: The Well\nexit_u: "[[höhle]]"\nencounter: pull'),
    'encounters/pull.md': lever({ pull: 'is_done' }),
    'endings/true.md': file('id: true\nwhen_flags: { is_done: yes }'),
  });
  expect(faultsOf(registry)).toEqual(['Rooms/Ho\u0308hle.MD:3 frontmatter-unquoted']);
  expect(registry.world?.data).toMatchObject({
    startingRoom: '1.10',
    endingPriority: ['true'],
    rooms: { '1.10': { title: 'Act Two: The Well', exits: { u: '1.10' } } },
    endings: { true: { id: 'true', whenFlags: { is_done: true } } },
  });
});

test('prose is kept byte for byte', async () => {
  const prose =
    '   _/\\_  \n\t*one*  [[two]] &amp; \\#\n\n\n```\n## not a section\n%% code %%\n```\n\n> ## nor this\n\nrule\n---\n### deeper ';
  const { world } = await compileVault({
    ...HOUSE,
    'rooms/cell.md': room('', SECTIONS.replace('New.', prose)),
  });
  expect(world?.data.rooms.cell?.descriptions).toEqual({
    firstVisit: prose,
    revisit: 'Again.',
    examined: 'Close.',
  });
});

test('comments, drafts, notes, templates and trash are nowhere in the world', async () => {
  const body = SECTIONS.replace(
    'New.',
    'One%% SECRET %%.\n\n<!-- SECRET -->\n\nTwo.\n%%\n## SECRET\n%%\nThree.',
  );
  const registry = await compileVault({
    ...HOUSE,
    'rooms/cell.md': room(
      '# SECRET',
      `%% SECRET %%\n${body.replace('## revisit', '## revisit %% SECRET %%')}`,
    ),
    'rooms/attic.md': room('title: SECRET\nDraft: yes'),
    'items/ring.md': file('publish: false', 'SECRET'),
    'rooms/README.md': 'SECRET',
    'rooms/templates/room.md': room('title: SECRET'),
    'templates/room.md': room('title: SECRET'),
    '.trash/rooms/old.md': room('title: SECRET'),
    'plans.md': file('title: SECRET'),
  });
  expect(faultsOf(registry)).toEqual(['rooms/README.md:1 world-note']);
  expect(registry.world?.data.rooms.cell?.descriptions.firstVisit).toBe('One.\n\nTwo.\nThree.');
  expect(JSON.stringify(registry.world?.data)).not.toContain('SECRET');
});

test('a file outside the project is not read through a symlink', async () => {
  const dir = scratchProject(HOUSE);
  symlinkSync(join(scratchProject({ 'away.md': file('id: away') }), 'away.md'), join(dir, 'items/away.md'));
  const { world } = await compile(dir, { world: '.', cache: false });
  expect(Object.keys(world?.data.items ?? {})).toEqual(['key']);
});

test('unknown keys are kept as typed, and near misses are reported', async () => {
  const keys =
    'size: 3\nlight_level: dim\nowner: "[[people/Ann|her]]"\nencouter: rat\nexit_south: "[[hall]]"';
  const registry = await compileVault({ ...HOUSE, 'rooms/cell.md': room(keys) });
  expect(registry.world?.data.rooms.cell).toMatchObject({
    size: 3,
    light_level: 'dim',
    owner: 'Ann',
    encouter: 'rat',
  });
  expect(wordsOf(registry)).toEqual([
    expect.stringMatching(/^warning rooms\/cell.md:5 .*"encouter".* Did you mean "encounter"\?$/),
    expect.stringMatching(/^warning rooms\/cell.md:6 .*"exit_south".* Did you mean "exit_s"\?$/),
  ]);
});

test('IDs are per kind, and __proto__ and constructor are ordinary names', async () => {
  const registry = await compileVault({
    'game.md': start('__proto__'),
    'rooms/__proto__.md': room('items: [constructor]\nencounter: constructor\n__proto__: 1'),
    'items/constructor.md': file('initial_state: { __proto__: 2 }'),
    'encounters/constructor.md': lever({ pull: '__proto__' }),
    'endings/__proto__.md': file('when_flags: { __proto__: true }'),
  });
  expect(faultsOf(registry)).toEqual([]);
  const json = JSON.stringify(registry.world?.data);
  for (const kept of ['"__proto__":1', '"__proto__":2', '"whenFlags":{"__proto__":true}'])
    expect(json).toContain(kept);
  expect(registry.world?.walkthroughs()).toMatchObject([{ ending: '__proto__', steps: [{ text: 'Pull' }] }]);
});

describe("a project's own kinds", () => {
  const config = configWith(`kinds: { spells: {
    folder: 'magic',
    schema: z.object({ manaCost: z.number(), learnedIn: z.string(), after: z.array(z.string()).default([]) }),
    references: { learnedIn: 'rooms', after: 'spells' },
    sections: ['cast'],
  } }`);

  test('load as the built-in ones do', async () => {
    const registry = await compileVault({
      ...HOUSE,
      'waylore.config.ts': config,
      'magic/spark.md': file('mana_cost: "2"\nlearned_in: [[Hall]]\nhue: red', 'Small.\n\n## Cast\nFizz.'),
    });
    expect(faultsOf(registry)).toEqual([]);
    expect(registry.world?.data.kinds).toEqual({
      spells: {
        spark: {
          id: 'spark',
          manaCost: 2,
          learnedIn: 'hall',
          after: [],
          hue: 'red',
          body: 'Small.',
          sections: { cast: 'Fizz.' },
        },
      },
    });
  });

  test('are checked as the built-in ones are', async () => {
    const registry = await compileVault({
      ...HOUSE,
      'waylore.config.ts': config,
      'magic/spark.md': file('mana_cost: lots\nlearned_in: hall\nafter: ["[[sparc]]"]'),
    });
    expect(faultsOf(registry)).toEqual([
      'magic/spark.md:2 data-invalid',
      'magic/spark.md:4 world-unknown-reference',
      'magic/spark.md:7 world-missing-section',
    ]);
  });
});
