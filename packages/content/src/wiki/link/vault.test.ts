import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { inspect } from '../../../test/wiki.ts';
import { compile } from '../../index.ts';

const VAULT = fileURLToPath(new URL('../../../fixtures/vault', import.meta.url));
const vault = inspect(await compile(VAULT, { cache: false }));

test('an Obsidian vault compiles unchanged, and wants one page', () => {
  expect(vault.faults).toEqual(['warning broken-link Marsh Almanac.md:8']);
  expect(vault.editions[0].wanted).toEqual([{ name: 'Bittern', from: ['Marsh Almanac'] }]);
  expect(vault.article('Marsh Almanac')).toMatchObject({
    cover: 'Attachments/heron.svg',
    related: ['Birds/Grey Heron'],
  });
  expect(vault.article('Birds/Grey Heron').tags).toEqual(['birds/waders']);
  expect(vault.article('Birds/Grey Heron').backlinks.map(({ id }) => id)).toEqual([
    'Marsh Almanac',
    'Places/Reed Beds',
    'العربية/المستنقع',
    '日本語/水辺',
  ]);
});

test.each([
  ['Marsh Almanac', '<a href="Birds/Grey Heron">Old Stilts</a>'],
  ['Marsh Almanac', '<a href="Places/Reed Beds#low-tide">the reeds at low tide</a>'],
  [
    'Marsh Almanac',
    /<details[^>]*>.*Before you set out.*<mark>dry socks<\/mark>.*If the frogs stop.*<\/details>/s,
  ],
  ['Marsh Almanac', '<p>Walk where the stems are brown.</p></div>'],
  ['Marsh Almanac', 'width="90" src="Attachments/heron.svg"'],
  ['Marsh Almanac', 'href="日本語/水辺#_2"'],
  ['Marsh Almanac', 'href="العربية/المستنقع#_2"'],
  ['Birds/Grey Heron', '<audio src="Attachments/call.wav"'],
  ['Birds/Grey Heron', 'alt="A heron" width="120" src="Attachments/heron.svg"'],
  ['Birds/Grey Heron', /class="footnotes".*Eleven, on one count/s],
  ['Birds/Grey Heron', 'speed: [[not a link]]'],
  ['Places/Reed Beds', /class="embed".*costs \$5 and a plume \$10.*<math/s],
  ['日本語/水辺', '<strong>水源。</strong>です'],
  ['العربية/المستنقع', '<a href="Birds/Grey Heron">مالك الحزين</a>'],
])('%s shows %s', async (id, expected) => {
  expect(await vault.html(id)).toMatch(expected);
});

test('its comments are in no page', async () => {
  for (const id of vault.editions[0].articles.keys())
    expect(await vault.html(id)).not.toMatch(/ferryman|Check this|%%/);
});
