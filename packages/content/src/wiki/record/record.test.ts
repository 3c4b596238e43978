import { expect, test } from 'vitest';
import { compiled, withId } from '../../../test/wiki.ts';

/** Each occurrence in a file as `role kind id: the text in its range`. */
async function occurrencesIn(file, files) {
  const references = await (await compiled(files)).references();
  const lines = files[file].replace(/^\uFEFF/, '').split(/\r?\n/);
  return references.in(file).map(({ role, kind, id, place }) => {
    const typed = lines[place.line - 1].slice(place.column - 1, place.endColumn - 1);
    return `${role} ${kind} ${id}: ${typed}`;
  });
}

const REST = withId('play.rest', '## Fresh water {#water}\n## Warm fire', 'previousIds: [sleep]');

test('an article is defined by its ID, and a section by its mark or its line', async () => {
  expect(await occurrencesIn('rest.md', { 'rest.md': REST })).toEqual([
    'definition article play.rest: play.rest',
    'definition section play.rest#water: water',
    'definition section play.rest#warm-fire: ## Warm fire',
  ]);
});

test.each([
  ['as typed', (text) => text],
  ['with a BOM and CRLF', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
])('a page saved %s has each name at its exact range', async (_, save) => {
  const page = `---
id: "from"
related: sleep, rest.md
cover: "[[map.png]]"
title: Day {{fact.day}}
---
🌲 [a](<rest.md?x#water> "T") [[ rest#Warm fire | b]] [c][d] [e](gone.md) \`[f](rest.md)\`
{{ data.gear.items.rope.price }} {{fact.hunger|0}}

--8<-- "rest.md:5:5"

[d]: play.rest`;
  const files = {
    'rest.md': REST,
    'map.png': '',
    'assets/data/tables/gear/items.yaml': 'rope: {price: 1}',
    'from.md': save(page),
  };
  expect((await occurrencesIn('from.md', files)).filter((each) => !each.includes('from#'))).toEqual([
    'definition article from: from',
    'use article play.rest: sleep',
    'link article play.rest: rest.md',
    'link file map.png: map.png',
    'use fact day: day',
    'link article play.rest: rest.md',
    'use section play.rest#water: water',
    'link article play.rest: rest',
    'link section play.rest#warm-fire: Warm fire',
    'link file gone.md: gone.md',
    'use table gear.items: gear.items',
    'use fact hunger: hunger',
    'link file rest.md: rest.md',
    'use article play.rest: play.rest',
  ]);
});

test('an MDX page names articles, sections and encounters', async () => {
  const files = {
    'waylore.config.ts': 'export default { mdx: true }',
    'rest.md': REST,
    'index.mdx': '🌲 [rest](./rest.md#water) <b data-encounter="wolf" data-open-article="sleep">wolf</b>',
  };
  expect((await occurrencesIn('index.mdx', files)).slice(1)).toEqual([
    'link article play.rest: ./rest.md',
    'use section play.rest#water: water',
    'use encounter wolf: wolf',
    'use article play.rest: sleep',
  ]);
});

test.each([
  [
    'mkdocs.yml',
    'a: !!python/name:b.c\nsite_name: !ENV [A, b]\n# rest.md\nnav:\n  - rest.md: "rest.md#water"',
  ],
  ['zensical.toml', '[project]\n# "rest.md"\nnav = [{ "rest.md" = \'rest.md#water\' }]'],
])('%s names a page in its values, not in its keys or comments', async (file, text) => {
  expect(await occurrencesIn(file, { [file]: text, 'docs/rest.md': REST })).toEqual([
    'link article play.rest: rest.md',
  ]);
});

test('from a cursor to the definition and every use', async () => {
  const wiki = await compiled({ 'rest.md': REST, 'b.md': '[[rest]]', 'a.md': 'See [it](rest.md).' });
  const references = await wiki.references();
  const name = references.at('a.md', { line: 1, column: 17 });
  const starts = (found) => found.map(({ place }) => `${place.file}:${place.line}:${place.column}`);
  expect(starts(references.definitionsOf(name))).toEqual(['rest.md:2:5']);
  expect(starts(references.usesOf(name))).toEqual(['a.md:1:10', 'b.md:1:3']);
  expect(references.at('a.md', { line: 1, column: 6 })).toBeUndefined();
});
