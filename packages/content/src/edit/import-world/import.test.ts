import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { scratchProject } from '../../../test/scratch.ts';
import { compile } from '../../index.ts';
import { importWorld } from './import.ts';

const SAMPLE = fileURLToPath(new URL('../../../../../docs/world', import.meta.url));
const load = async (dir) => (await compile(dir, { world: '.', cache: false })).world.data;

async function imported(world, files = {}) {
  const dir = scratchProject({ 'world.json': JSON.stringify(world), ...files });
  const out = join(dir, 'vault');
  return { out, ...(await importWorld(join(dir, 'world.json'), out)) };
}

function worldOf({ id = 'hall', other = 'cell', text = 'Text', prose = 'Prose.' }) {
  const descriptions = { firstVisit: prose, revisit: prose, examined: 'Close.' };
  const transition = { verb: text, label: text, to: 'resolved', narration: prose, requires: { item: id } };
  const lock = { requires: { item: id }, narration: text };
  return {
    title: text,
    startingRoom: id,
    startingInventory: [id],
    endingPriority: [other],
    rooms: {
      [other]: { id: other, title: 'Other', descriptions, exits: {}, items: [] },
      [id]: {
        id,
        title: text,
        descriptions,
        exits: { d: other },
        lockedExits: { d: lock },
        items: [],
        encounter: id,
      },
    },
    items: {
      [id]: {
        id,
        names: [text],
        short: text,
        long: prose,
        initialState: { [other]: text, n: 1.5 },
        odd_key: text,
      },
    },
    encounters: {
      [id]: {
        id,
        startsIn: id,
        initialPhase: other,
        phases: { [other]: { description: prose, transitions: [transition] } },
        onResolved: { setFlags: { [id]: text } },
      },
    },
    endings: { [other]: { id: other, whenFlags: { [id]: text }, narration: prose } },
  };
}

const WORDS = [
  'true',
  'no',
  'null',
  '~',
  '1.10',
  '010',
  '12:30',
  '2026-03-01',
  '1,5',
  'a: b',
  '#x',
  '- x',
  '"',
  "'",
  '\\',
  '*a',
  '|',
  '{',
  '[a]',
  'é',
  'e\u0301',
  '水',
  '🜂',
  '__proto__',
  'constructor',
  'CON',
  'Hall',
  'hall',
  'a/b',
  '..',
  'x.md',
  '---',
  '...',
];
const joined = (pieces) =>
  fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 3 }).map((all) => all.join(''));
const id = joined([...WORDS, ' ']);
const text = joined([...WORDS, ' ', '\n', '\r\n', '\t', '\n---\n', '% ', '\u2028', '\ud800']);
const line = joined([...WORDS, '[[link]]', '  x  ', '\tx', 'x\u00a0']);
const prose = fc
  .array(
    fc.oneof(
      line,
      fc.constantFrom('```\n## fenced\n%% fenced %%\n```', '# One', '### Three', 'a\n\n\nb', '> ## quoted'),
    ),
    { maxLength: 3 },
  )
  .map((blocks) => blocks.join('\n\n'));

test('a world of awkward strings loads back with every one identical', async () => {
  await fc.assert(
    fc.asyncProperty(fc.record({ id, other: id, text, prose }), async (strings) => {
      const world = worldOf(strings);
      const { out, refusals } = await imported(world);
      expect(refusals).toEqual([]);
      expect(await load(out)).toEqual(world);
    }),
    { seed: 9, numRuns: 60 },
  );
});

test('any prose at all either loads back identical or is refused by name', async () => {
  const wild = fc.string({
    unit: fc.constantFrom('a', ' ', '\n', '\r', '## ', '%%', '<!--', '-->', '```', '<pre>', '\0', '\ud800'),
    maxLength: 5,
  });
  await fc.assert(
    fc.asyncProperty(wild, async (prose) => {
      const world = worldOf({ prose });
      const { out, refusals } = await imported(world);
      if (refusals.length === 0) expect(await load(out)).toEqual(world);
      else expect(refusals[0]).toMatch(/^(rooms|items|encounters|endings)\.\w+\./);
      expect(existsSync(out)).toBe(refusals.length === 0);
    }),
    { seed: 9, numRuns: 60 },
  );
});

test('the sample world goes out to JSON and comes back equal, in the keys and links of a vault', async () => {
  const world = await load(SAMPLE);
  const { out } = await imported(world);
  expect(await load(out)).toEqual(world);
  expect(readFileSync(join(out, 'rooms/tower-foot.md'), 'utf8')).toContain(
    'exit_w: null\nexit_u: "[[watch-room]]"\nexit_u_requires: "[[storm-lantern]]"\n',
  );
});

test.each([
  ['a heading in prose', { prose: 'a\n## b' }, 'rooms.cell.descriptions.firstVisit', 'new section'],
  ['a comment in prose', { prose: 'a %% b %%' }, 'rooms.cell.descriptions.firstVisit', 'comment'],
  ['a wikilink as a title', { text: '[[a]]' }, 'title', 'wikilink'],
])('%s is refused by name', async (_name, strings, path, cause) => {
  const { refusals, written } = await imported(worldOf(strings));
  expect(refusals).toContainEqual(
    expect.stringMatching(`^${path} cannot be written as Markdown: .*${cause}`),
  );
  expect(written).toEqual([]);
});

test('a module is read, and what is not data in it is refused by name', async () => {
  const source = `export const world: any = ${JSON.stringify(worldOf({}))};`;
  const dir = scratchProject({ 'good.ts': source, 'bad.ts': `${source} world.items.hall.use = () => 1;` });
  expect((await importWorld(join(dir, 'bad.ts'), join(dir, 'a'))).refusals).toEqual([
    'items.hall.use is a Function, which frontmatter cannot hold.',
  ]);
  await importWorld(join(dir, 'good.ts'), join(dir, 'b'));
  expect(await load(join(dir, 'b'))).toEqual(worldOf({}));
});

test.each([
  [[], 'The world: '],
  [{ rooms: { a: { title: 'A' } } }, 'rooms.a.descriptions: '],
  [{ ...worldOf({}), startingRoom: 'nowhere' }, 'game.md would not load: '],
  [{ rooms: {}, kinds: { '../up': {} } }, 'kinds["../up"]: '],
])('what is no world is refused (%#)', async (value, opening) => {
  expect((await imported(value)).refusals.join('\n')).toContain(opening);
});

test('nothing is overwritten, and then nothing is written', async () => {
  const { out, refusals } = await imported(worldOf({}), { 'vault/endings/cell.md': 'Mine.' });
  expect(refusals).toEqual([`${join(out, 'endings/cell.md')} already exists.`]);
  expect(readdirSync(out)).toEqual(['endings']);
  expect(readFileSync(join(out, 'endings/cell.md'), 'utf8')).toBe('Mine.');
});
