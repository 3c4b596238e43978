import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { article, compileSample, config, ENCOUNTERS } from '../../../test/sample.ts';
import { writeFiles } from '../../../test/scratch.ts';
import { compile, release } from '../../index.ts';

/** Every later version must read this file. */
const LOCK = readFileSync(new URL('fixtures/format-1.lock', import.meta.url), 'utf8');
const STAGES = 'assets/data/tutorial/1.yaml';
const FOREST = 'assets/forest/events.yaml';
const HOWL = `id: howl
contentId: wolf#den
journal: { addOnClose: true }
nodes:
  edge: { choices: [{ id: continue, next: lair }] }
  lair: { choices: [{ id: leave/run, label: Run }] }
`;
const STORM = 'id: storm\ncontentId: wolf\npresentation: { level: notice }\n';
const BASICS = 'id: basics\ngrants: [{ id: knife, command: grant }]\n';
const GAME = { [ENCOUNTERS]: HOWL, [FOREST]: STORM, [STAGES]: BASICS };

const released = (changes) => compileSample({ ...GAME, 'waylore.lock': LOCK, ...changes });
const lockOf = ({ project }) => readFileSync(join(project.dir, 'waylore.lock'), 'utf8');

test('a release records every ID that a save can hold, and a second changes nothing', async () => {
  const registry = await compileSample(GAME);
  expect((await release(registry)).added).toHaveLength(11);
  expect(lockOf(registry)).toBe(LOCK);
  expect(await release(await compile(registry.project.dir))).toMatchObject({ added: [], diagnostics: [] });
  expect(lockOf(registry)).toBe(LOCK);
});

test.each([
  [
    'article',
    'docs/wiki/travel.md',
    (old) => article('gameplay.journey', '', old('gameplay.travel')),
    'gameplay.journey',
  ],
  ['encounter', ENCOUNTERS, (old) => `${old('howl')}\n${HOWL.replace('howl', 'night_cry')}`, 'night_cry'],
  ['node', ENCOUNTERS, (old) => HOWL.replace('edge: {', `rim: { ${old('edge', ',')}`), 'rim'],
  [
    'choice',
    ENCOUNTERS,
    (old) => HOWL.replace('id: leave/run,', `id: flee, ${old('leave/run', ',')}`),
    'flee',
  ],
  ['stage', STAGES, (old) => `${old('basics')}\n${BASICS.replace('basics', 'intro')}`, 'intro'],
])(
  'a renamed %s is one error that names its successor, until it has previousIds',
  async (kind, file, text, successor) => {
    expect((await released({ [file]: text(() => '') })).diagnostics).toMatchObject([
      {
        code: 'vanished-id',
        file: 'waylore.lock',
        message: expect.stringMatching(`^The ${kind} `),
        hint: expect.stringContaining(`renamed to "${successor}"`),
      },
    ]);
    expect((await released({ [file]: text((id, end = '') => `previousIds: [${id}]${end}`) })).faults).toEqual(
      [],
    );
  },
);

test('an encounter may move between a map and the global files, but not between maps', async () => {
  expect((await released({ [ENCOUNTERS]: STORM, [FOREST]: HOWL })).faults).toEqual([]);
  expect((await released({ [FOREST]: '', 'assets/marsh/events.yaml': STORM })).faults).toEqual([
    '12:5 vanished-id',
  ]);
});

test('a former ID stays needed after the next release', async () => {
  const renamed = BASICS.replace('basics', 'intro');
  const registry = await released({ [STAGES]: `previousIds: [basics]\n${renamed}` });
  expect((await release(registry)).added).toEqual(['stage:intro']);
  writeFiles(registry.project.dir, { [STAGES]: renamed });
  expect((await compile(registry.project.dir)).diagnostics).toMatchObject([{ code: 'vanished-id' }]);
});

test('an ID goes only when it is retired, with all that it held', async () => {
  const registry = await released({ [ENCOUNTERS]: '' });
  expect((await release(registry)).diagnostics).toMatchObject([{ code: 'vanished-id' }]);
  await expect(release(registry, { retire: ['howl', 'basics'] })).rejects.toThrow(
    '"basics" is not a released ID that has gone.',
  );
  expect(lockOf(registry)).toBe(LOCK);
  expect(await release(registry, { retire: ['howl'] })).toMatchObject({
    retired: ['encounter:howl'],
    diagnostics: [],
  });
  expect(lockOf(registry).match(/howl/g)).toHaveLength(1);
  expect((await compile(registry.project.dir)).diagnostics).toEqual([]);
});

test('a ledger that would fail the next check is not written', async () => {
  const registry = await compileSample(GAME);
  writeFiles(registry.project.dir, { [STAGES]: 'id: basics' });
  expect((await release(registry)).diagnostics).toMatchObject([{ code: 'vanished-id' }]);
  expect(() => lockOf(registry)).toThrow('ENOENT');
});

test('a definition with an error has not vanished, and stops a release', async () => {
  const registry = await released({ [ENCOUNTERS]: `priorty: 1\n${HOWL}` });
  expect(registry.faults).toEqual(['1:1 data-unknown-key']);
  expect((await release(registry, { retire: ['howl'] })).diagnostics).toHaveLength(1);
  expect(lockOf(registry)).toBe(LOCK);
});

test.each([
  ['<<<<<<< ours\n{}', 'data-syntax'],
  ['{ "format": 2, "entries": {} }', 'newer-lock'],
])('the lock %j is %s, and is not overwritten', async (text, code) => {
  const registry = await released({ 'waylore.lock': text });
  expect((await release(registry)).diagnostics).toMatchObject([{ code }]);
  expect(lockOf(registry)).toBe(text);
});

test("a world's IDs are released and checked with the rest", async () => {
  const room = (id, more = '') =>
    article(
      id,
      ['first-visit', 'revisit', 'examined'].map((key) => `## ${key}\nBare.`).join('\n'),
      `title: Hall\n${more}`,
    );
  const registry = await compileSample({
    ...config({ world: 'world' }),
    'world/rooms/hall.md': room('hall'),
  });
  expect((await release(registry)).added).toContain('room:hall');
  const errorsAfter = async (text) => {
    writeFiles(registry.project.dir, { 'world/rooms/hall.md': text });
    return (await compile(registry.project.dir)).diagnostics.filter(({ severity }) => severity === 'error');
  };
  expect(await errorsAfter(room('foyer'))).toMatchObject([
    { hint: expect.stringContaining('renamed to "foyer"') },
  ]);
  expect(await errorsAfter(room('foyer', 'previousIds: [hall]'))).toEqual([]);
});
