import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createRuntime, loadContent } from '@waylore/runtime';
import { expect, test } from 'vitest';
import { EVENTS, FERRY, OBJECTIVES, SCRIPT } from '../../../test/ferry.ts';
import { scratchProject } from '../../../test/scratch.ts';
import { positionOf } from '../../diagnostics/position.ts';
import { compile, createBundle, release } from '../../index.ts';
import { transact } from '../transaction.ts';
import { planRename } from './rename.ts';

const RENAMES = 'assets/data/renames.yaml';
const WOLF = { 'docs/wiki/wolf.md': '---\nid: wolf\n---\nA wolf.\n## Den {#den}\nDark.\n## Tracks\n' };
const options = { cache: false };

async function project(files, { released = true } = {}) {
  const dir = scratchProject(files);
  if (released) await release(await compile(dir, options));
  const read = (file) => readFileSync(join(dir, file), 'utf8');
  /** Renames the name that `words` end in, and holds the result to every check. */
  async function rename(file, words, to) {
    const { endLine: line, endColumn: column } = positionOf(read(file), words);
    const plan = await transact(dir, () => planRename(dir, { file, line, column }, to, options));
    expect((await compile(dir, options)).diagnostics).toEqual([]);
    return plan.revisions.map((each) => each.file);
  }
  return { dir, read, rename };
}

test.each([
  [SCRIPT, 'id: talk.ferry', SCRIPT, 'id: next\npreviousIds: [talk.ferry]\n'],
  [SCRIPT, 'people.odo', 'docs/wiki/people/odo.md', 'id: next\npreviousIds: [people.odo]\n'],
  [EVENTS, 'seen: ferry', EVENTS, 'id: next\npreviousIds: [ferry]\n'],
  [EVENTS, 'next: hub', EVENTS, 'choices: [close]\n    previousIds: [hub]\n'],
  [EVENTS, 'node: won', EVENTS, 'next: { outcomes: [ferry/discount], previousIds: [won] }'],
  [SCRIPT, '{#lost', EVENTS, '\n  next: { previousIds: [lost] }\n'],
  [SCRIPT, '{#bank', EVENTS, '- { id: next, previousIds: [bank] }'],
  [OBJECTIVES, 'ferry/secret', EVENTS, '{ id: next, previousIds: [secret], requires'],
  [EVENTS, '[close', EVENTS, '[{ id: next, previousIds: [close], labelKey: choices.close }]'],
  [OBJECTIVES, 'id: find', OBJECTIVES, '{ id: next, previousIds: [find], anyOf'],
  [OBJECTIVES, 'id: oar', OBJECTIVES, 'id: next\npreviousIds: [oar]\n'],
  [SCRIPT, 'flag.favours', RENAMES, 'flags:\n  favours: next\n'],
])(
  'in %s, renaming "%s" records the former ID only once it is released',
  async (file, words, holder, record) => {
    const released = await project(FERRY);
    await released.rename(file, words, 'next');
    expect(released.read(holder)).toContain(record);

    const fresh = await project(FERRY, { released: false });
    const changed = await fresh.rename(file, words, 'next');
    expect(changed).toContain(file);
    expect(changed).not.toContain(RENAMES);
    expect(changed.map(fresh.read).join()).not.toContain('previousIds');
  },
);

test('a section is renamed in links, unlocks and translations, and again, and back', async () => {
  const { read, rename } = await project({
    ...WOLF,
    'waylore.config.js': "export default { locales: ['en', 'de'], sources: ['game.html'] }",
    'game.html': '<b data-wiki-id="wolf">',
    'docs/wiki/wolf.de.md': 'Ein Wolf.\n## Bau {#den}\n',
    'docs/wiki/pack.md': '[den](wolf.md#den) and the den',
    'assets/data/unlocks.yaml': 'contentId: "wolf#den"\nwhen: brave',
    [RENAMES]: '# Former names\nsections:\n',
  });
  await rename('docs/wiki/pack.md', '#den', 'lair');
  expect(read('docs/wiki/pack.md')).toBe('[den](wolf.md#lair) and the den');
  expect(read('docs/wiki/wolf.de.md')).toContain('{#lair}');
  await rename('docs/wiki/pack.md', '#lair', 'cave');
  await rename('game.html', '"wolf', 'beast');
  expect(read('game.html')).toBe('<b data-wiki-id="beast">');
  expect(read(RENAMES)).toBe('# Former names\nsections:\n  beast#den: cave\n');
  await rename('docs/wiki/pack.md', '#cave', 'den');
  expect(read(RENAMES)).not.toContain('den');
});

test.each([
  [
    '\uFEFFid: howl # why\r\ncontentId: wolf\r\n',
    '\uFEFFid: cry # why\r\npreviousIds: [howl]\r\ncontentId: wolf\r\n',
  ],
  ['- contentId: wolf\n  id: "howl"', '- contentId: wolf\n  id: "cry"\n  previousIds: [howl]'],
  ['- id: howl\n  contentId: wolf', '- id: cry\n  previousIds: [howl]\n  contentId: wolf'],
  ['id: howl\ncontentId: wolf\nprevious_ids: a', 'id: cry\ncontentId: wolf\nprevious_ids: [a, howl]'],
  ['id: howl\npreviousIds:\ncontentId: wolf', 'id: cry\npreviousIds: [howl]\ncontentId: wolf'],
  ['id: howl\npreviousIds: []\ncontentId: wolf', 'id: cry\npreviousIds: [howl]\ncontentId: wolf'],
  [
    'id: howl\npreviousIds:\n  - a # old\ncontentId: wolf',
    'id: cry\npreviousIds:\n  - a # old\n  - howl\ncontentId: wolf',
  ],
  ['id: howl\npreviousIds: [a, cry]\ncontentId: wolf', 'id: cry\npreviousIds: [a, howl]\ncontentId: wolf'],
  [
    '{\n  "id": "howl",\n  "contentId": "wolf"\n}',
    '{\n  "id": "cry",\n  "previousIds": ["howl"],\n  "contentId": "wolf"\n}',
  ],
])('%j keeps its manner', async (before, after) => {
  const file = `assets/data/events/wolf.${before.startsWith('{') ? 'json' : 'yaml'}`;
  const { read, rename } = await project({ ...WOLF, [file]: before });
  await rename(file, 'howl', 'cry');
  expect(read(file)).toBe(after);
});

test('a node that is typed nowhere follows its section, and the name of its script stays', async () => {
  const { read, rename } = await project({
    'docs/wiki/bark.md': '---\nid: talk.bark\nspeakers: []\n---\n## Woof {#bark}\nWoof.',
    [EVENTS]: 'id: dog\ncontentId: talk.bark\n',
  });
  await rename('docs/wiki/bark.md', '{#bark', 'woof');
  expect(read(EVENTS)).toBe('id: dog\ncontentId: talk.bark\nnodes: { woof: { previousIds: [bark] } }\n');
});

test("an encounter of one map leaves another map's alone", async () => {
  const [fen, hill] = ['fen', 'hill'].map((map) => `assets/${map}/events.yaml`);
  const sign = 'id: sign\ncontentId: wolf\ntrigger: { type: step, when: { not: { seen: sign } } }';
  const { rename } = await project({ ...WOLF, [fen]: sign, [hill]: sign });
  expect(await rename(fen, 'id: sign', 'post')).toEqual([fen]);
});

test.each([
  [EVENTS, '- bank', 'praise', `"praise" is already in use at`],
  [EVENTS, '- bank', 'far bank', '"far bank" cannot be an ID.'],
  [EVENTS, 'plus: charm', 'wit', 'Only the ID of'],
  ['docs/wiki/wolf.md', '## Tracks', 'prints', 'Nothing is given the ID "tracks"'],
])('in %s, "%s" cannot become "%s"', async (file, words, to, reason) => {
  const { rename } = await project({ ...FERRY, ...WOLF });
  await expect(rename(file, words, to)).rejects.toThrow(reason);
});

test('nothing is renamed while a file that may name it cannot be read', async () => {
  const { rename } = await project({ ...FERRY, [OBJECTIVES]: 'when: { flag: favours' }, { released: false });
  await expect(rename(SCRIPT, 'flag.favours', 'debts')).rejects.toThrow(`${OBJECTIVES}:1 has an error`);
});

test('a save made in the middle of a conversation goes on after every name in it has changed', async () => {
  const { dir, rename } = await project(FERRY);
  async function game() {
    const bundle = createBundle(await compile(dir, options));
    const read = async (url) => JSON.parse(await bundle.get(url.slice(1))());
    const lore = createRuntime({ content: await loadContent('/', { read }) });
    await lore.ready;
    return lore;
  }
  const before = await game();
  before.encounters.open('ferry');
  for (const choice of ['continue', 'praise', 'continue', 'secret'])
    expect(before.encounters.choose(choice)).toBe(true);
  const save = before.save();

  await rename(SCRIPT, 'id: talk.ferry', 'talk.boat');
  await rename(SCRIPT, '{#secret', 'hood');
  await rename(SCRIPT, '{#praise', 'flatter');
  await rename(SCRIPT, '{#hub', 'jetty');
  await rename(SCRIPT, 'flag.favours', 'debts');
  await rename(EVENTS, 'id: ferry', 'boat');
  await rename(OBJECTIVES, 'id: find', 'seek');
  await rename(OBJECTIVES, 'id: oar', 'paddle');
  const after = await game();
  expect(after.restore(save).missing).toEqual([]);
  expect(after.encounters.active).toMatchObject({ id: 'boat', node: 'hood' });
  expect(after.objectives.get('paddle')).toMatchObject({ status: 'active', step: 'seek' });
  expect(after.flags.get('debts')).toBe(1);
  after.encounters.choose('continue');
  expect(after.encounters.active.choices.map(({ id }) => id)).toEqual(['bank', 'haggle', 'close']);
});
