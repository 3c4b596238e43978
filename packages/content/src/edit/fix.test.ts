import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchProject } from '../../test/scratch.ts';
import { inspect, withId } from '../../test/wiki.ts';
import { compile, fix } from '../index.ts';

const OTHERS = {
  'places/Old Well (dry).md': withId('places.well', '## Food & Water\n\n## 水源\n\nDeep. ^depth'),
  'art/map.png': '',
};
const WELL = '../places/Old%20Well%20%28dry%29.md';

async function fixed(text, others = {}) {
  const dir = scratchProject({ ...OTHERS, ...others, 'notes/a.md': text });
  const before = inspect(await compile(dir));
  await fix(dir);
  expect(await fix(dir)).toEqual({ files: [], edits: 0 });
  return { text: readFileSync(join(dir, 'notes/a.md'), 'utf8'), before, after: inspect(await compile(dir)) };
}

test.each([
  ['[[old well (dry)]]', `[old well (dry)](${WELL})`],
  ['[[Old Well (dry)#Food & Water|a *b* snake_case]]', `[a \\*b\\* snake_case](${WELL}#food-water)`],
  ['[[Old Well (dry)#水源]]', `[Old Well (dry) > 水源](${WELL}#水源)`],
  ['[[Old Well (dry)#^depth|x]]', `[x](${WELL}#^depth)`],
  ['[[#Here]]\n\n## Here', '[Here](#here)\n\n## Here'],
  ['![[map.png]]', '![map.png](../art/map.png)'],
  ['| a |\n|---|\n| ![[map.png\\|90]] |', '| a |\n|---|\n| ![map.png\\|90](../art/map.png) |'],
  ['![[Old Well (dry)#水源]]', `![Old Well (dry)](${WELL}#水源)`],
  ['[x](places.well#food-water "Title")', `[x](${WELL}#food-water "Title")`],
  ['[x][w] [y][w]\n\n[w]: places.well', `[x][w] [y][w]\n\n[w]: ${WELL}`],
  ['> [!tip]\n> - [[map.png|x]] `[[map.png]]`', '> [!tip]\n> - [x](../art/map.png) `[[map.png]]`'],
])('mends %j, and the page looks the same', async (typed, mended) => {
  const { text, before, after } = await fixed(withId('a', typed));
  expect(text).toBe(withId('a', mended));
  expect(after.faults).toEqual([]);
  expect(await after.html('a')).toBe(await before.html('a'));
});

test('quotes values, and keeps the BOM and the line ends', async () => {
  const saved = (title, link) =>
    `\uFEFF${withId('a', `😀 ${link}\n`, `title: ${title}`).replaceAll('\n', '\r\n')}`;
  const { text } = await fixed(saved('Act Two: The Well', '[[map.png]]'));
  expect(text).toBe(saved('"Act Two: The Well"', '[map.png](../art/map.png)'));
});

test.each([
  ['a page without an ID', '[[map.png]]', {}],
  ['a broken wikilink', withId('a', '[[gone]]'), {}],
  ['an ambiguous one', withId('a', '[[map.png]]'), { 'more/map.png': '' }],
  [
    'a silenced one',
    withId('a', '[[map.png]]'),
    { 'waylore.config.ts': "export default { silence: { wikilink: ['**'] } }" },
  ],
])('leaves %s alone', async (_, typed, others) => {
  expect((await fixed(typed, others)).text).toBe(typed);
});

test('quotes the words of a structural file, and keeps its BOM and line ends', async () => {
  const file = 'assets/data/strings/en.yaml';
  const dir = scratchProject({ 'docs/wiki/a.md': '', [file]: '\uFEFFa: b\r\ndoor: Open door #3\r\n' });
  await fix(dir);
  expect(readFileSync(join(dir, file), 'utf8')).toBe('\uFEFFa: b\r\ndoor: "Open door #3"\r\n');
});
