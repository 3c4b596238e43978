import { compile, createBundle } from '@waylore/content';
import { createScratch } from '@waylore/content/scratch';
import { loadContent } from '@waylore/runtime';
import { afterAll, expect, test } from 'vitest';
import { searchBundle } from './bundled.ts';

const filler = Array.from({ length: 200 }, (_, n) => [`day-${n}.md`, `Water on day${n}.`]);
const project = createScratch({
  ...Object.fromEntries(filler),
  'travel.md': '# Travel\n\nWolves follow.\n\n## At night\n\nCarry a lantern.',
  'water.md': '# Water\n\nHydration falls in the Höhle. constructor',
  'spring.md': '# 森の水源\n\n旅の前に水源で休みましょう。',
});
const bundle = createBundle(await compile(project.dir, { cache: false }));
afterAll(project.remove);

async function found(query, shows = () => true, requests = []) {
  const read = async (url) => {
    requests.push(url);
    return JSON.parse(await bundle.get(url.slice(1))());
  };
  const hits = await searchBundle(await loadContent('/', { read }), query, shows);
  return hits.map(({ passage }) => passage.id);
}

test.each([
  ['hydr', ['water']],
  ['vydration', ['water']],
  ['yhdration', ['water']],
  ['wolves lantern', ['travel']],
  ['HOHLE', ['water']],
  ['constructor', ['water']],
  ['休みま', ['spring']],
  ['源', ['spring']],
  ['lantern hydration', []],
  ['?!', []],
])('%s finds %j', async (query, ids) => {
  expect(await found(query)).toEqual(ids);
});

test('the best of many articles comes first', async () => {
  const ids = await found('water');
  expect([ids[0], ids.length]).toEqual(['water', 20]);
});

test('withheld text neither matches nor crowds out what shows', async () => {
  expect(await found('lantern', ({ anchor }) => anchor !== 'at-night')).toEqual([]);
  expect(await found('water', ({ id, text }) => text === undefined || id === 'day-99')).toEqual(['day-99']);
});

test('a query loads the terms, one chunk of postings and one of passages', async () => {
  const requests = [];
  await found('lantern', undefined, requests);
  expect(requests.slice(2).map((url) => /(\w+)(?:-\d+)?\.json$/.exec(url)[1])).toEqual([
    'terms',
    'postings',
    'passages',
  ]);
});
