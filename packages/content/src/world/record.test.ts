import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchProject } from '../../test/scratch.ts';
import { compileVault, file, room, SECTIONS, start } from '../../test/vaults.ts';
import { compile, move } from '../index.ts';

const HALL = room(
  'id: "great"\nexit_n: "[[rooms/hall|Back]]"\nexit_n_requires: key\nexit_n_locked_text: Shut.\nitems: [[key]]',
  SECTIONS.replace('New.', '🌲 [A den](../../docs/wiki/wolf.md#den), [[key]], ![[map.png]] %% [[wolf]] %%'),
);
const FILES = {
  'waylore.config.ts': "export default { world: 'world' };",
  'docs/wiki/wolf.md': file('id: wolf', '# Wolf\n\n## The den {#den}\nDark.'),
  'world/map.png': '',
  'world/game.md': start('great', 'flags: [won]'),
  'world/rooms/hall.md': HALL,
  'world/items/key.md': file('short: a key'),
  'world/endings/end.md': file('when_flags: { won: true, lost: false }'),
};

const typedAt = (files, { file, line, column, endColumn }) =>
  files[file].split('\n')[line - 1].slice(column - 1, endColumn - 1);

test.each([
  ['as typed', HALL],
  ['with a BOM and CRLF', `\uFEFF${HALL.replaceAll('\n', '\r\n')}`],
])('a world saved %s has each name in the index, at its exact range', async (_, saved) => {
  const registry = await compile(scratchProject({ ...FILES, 'world/rooms/hall.md': saved }), {
    cache: false,
  });
  const references = await registry.references();
  const namesIn = (file) =>
    references.in(file).map(({ role, kind, id, place }) => `${role} ${kind} ${id}: ${typedAt(FILES, place)}`);
  expect(['game', 'rooms/hall', 'endings/end'].flatMap((name) => namesIn(`world/${name}.md`))).toEqual([
    'use worldEntry rooms#great: great',
    'definition flag won: won',
    'definition worldEntry rooms#great: great',
    'link worldEntry rooms#great: rooms/hall',
    'use worldEntry items#key: key',
    'use worldEntry items#key: key',
    'link article wolf: ../../docs/wiki/wolf.md',
    'use section wolf#den: den',
    'use worldEntry items#key: key',
    'link file world/map.png: map.png',
    'definition worldEntry endings#end: ',
    'use flag won: won',
    'use flag lost: lost',
  ]);
});

test("moving an article mends a world's link to it", async () => {
  const dir = scratchProject({ ...FILES, 'world/endings/end.md': file('when_flags: [won]') });
  await move(dir, 'docs/wiki/wolf.md', 'docs/wiki/wild beasts/wolf.md');
  expect(readFileSync(join(dir, 'world/rooms/hall.md'), 'utf8')).toBe(
    HALL.replace('wiki/wolf.md', 'wiki/wild%20beasts/wolf.md'),
  );
});

test("a world's diagnostics cover what they are about", async () => {
  const files = {
    'game.md': start('hall'),
    'rooms/hall.md': room('exit_n: "[[nowhere]]"', `Stray words.\n\n${SECTIONS}## revisit\n%% open`),
    'rooms/note.md': 'A note.\nMore.',
  };
  const { diagnostics } = await compileVault(files);
  expect(Object.fromEntries(diagnostics.map((each) => [each.code, typedAt(files, each)]))).toEqual({
    'world-unknown-reference': '"[[nowhere]]"',
    'world-stray-prose': 'Stray words.',
    'world-duplicate-section': '## revisit',
    'comment-unclosed': '%% open',
    'world-note': 'A note.',
  });
});
