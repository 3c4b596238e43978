import { compile, createBundle } from '@waylore/content';
import { createScratch } from '@waylore/content/scratch';
import { loadContent } from '@waylore/runtime';
import { searchBundle } from '@waylore/runtime/search';
import { afterAll, expect, test } from 'vitest';

const filler = Array.from({ length: 200 }, (_, n) => [`day-${n}.md`, `Water on day${n}.`]);
const project = createScratch({
  ...Object.fromEntries(filler),
  'travel.md': '---\nid: travel\n---\n# Travel\n\nWolves follow.\n\n## At night {#night}\n\nCarry a lantern.',
  'water.md': '# Water\n\nHydration falls.',
  'assets/data/unlocks.yaml': '- { contentId: travel#night, when: { flag: dusk } }',
});
const bundle = createBundle(await compile(project.dir, { cache: false }));
afterAll(project.remove);

async function found(query, shows = () => true, requests = []) {
  const read = async (url) => {
    requests.push(url);
    return JSON.parse(await bundle.get(url.slice(1))());
  };
  return searchBundle(await loadContent('/', { read }), query, shows);
}

test('the best of many articles comes first', async () => {
  const { pages } = await found('water');
  expect([pages[0], pages.length]).toEqual(['water', 201]);
});

test('a withheld section is neither found nor offered as a correction', async () => {
  expect(await found('lantren')).toMatchObject({ pages: ['travel'], corrected: 'lantern' });
  for (const query of ['lantern', 'lantren', 'lant']) {
    expect(await found(query, ({ gates }) => !gates)).toMatchObject({ pages: [], corrected: undefined });
  }
});

test('a query loads the terms and its own postings, and passages only for a hit', async () => {
  const requests = [];
  const kinds = () => requests.slice(2).map((url) => /(\w+)(?:-\d+)?\.json$/.exec(url)[1]);
  const answer = await found('lantern', undefined, requests);
  expect(kinds()).toEqual(['terms', 'postings']);
  await answer.hits('travel');
  expect(kinds()).toEqual(['terms', 'postings', 'passages']);
});
