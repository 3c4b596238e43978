import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { brokenLinks } from '../../e2e/crawl.ts';
import { build, config } from '../../e2e/sites.ts';
import { article, PICTURE } from '../../e2e/wiki.ts';

const PROJECT = {
  'assets/data/unlocks.yaml':
    '- { contentId: king, when: { flag: a } }\n- { contentId: "town#cellar", when: { flag: a } }',
  'docs/wiki/index.md': '[King](king.md) [Town](town.md) [Well](well.md)',
  'docs/wiki/king.md': article(
    {
      id: 'king',
      previousIds: ['prince'],
      title: 'King',
      summary: 'SECRET',
      cover: 'crown.svg',
      tags: ['royal'],
    },
    'SECRET\n\n## SECRET\n\n[Well](well.md) ![](map.svg)',
  ),
  'docs/wiki/town.md': article(
    { id: 'town', related: ['king'] },
    '## SECRET {#cellar}\n\nSECRET [Well](well.md) ![](key.svg)\n\n## Square\n\n![](map.svg)',
  ),
  'docs/wiki/well.md': article({ id: 'well' }, '![](king.md)\n\n![](town.md#cellar)\n\nDeep.'),
  'docs/wiki/crown.svg': PICTURE,
  'docs/wiki/key.svg': PICTURE,
  'docs/wiki/map.svg': PICTURE,
};

function textOf({ out }, path) {
  const bytes = readFileSync(join(out, path));
  return (/\.pf_/.test(path) ? gunzipSync(bytes) : bytes).toString();
}

/** A page without what stands in its folds. */
function unfolded(html) {
  const rest = html.replace(/<details class="wl-spoiler">((?!<details)[\s\S])*?<\/details>/g, '');
  return rest === html ? html : unfolded(rest);
}

test.each([{}, { offline: true }])('a spoiler is nowhere but behind a fold, with %j', async (options) => {
  const site = await build(PROJECT, options);
  for (const page of ['king', 'town', 'well']) expect(site.read(`${page}/index.html`)).toContain('SECRET');
  expect(
    site
      .list()
      .filter((path) => /secret|crown\.svg"/i.test(unfolded(textOf(site, path))) && !path.startsWith('.')),
  ).toEqual([]);
  expect(/<section class="wl-backlinks">.*?<\/section>/s.exec(site.read('well/index.html'))[0]).not.toMatch(
    /king|town/i,
  );
});

test('`spoilers: omit` names no folder of spoilers, and no section after its locked index', async () => {
  const site = await build({
    ...config({ site: { spoilers: 'omit' } }),
    'assets/data/unlocks.yaml': '- { contentId: [king, caves], when: { flag: a } }',
    'docs/wiki/index.md': 'Hello',
    'docs/wiki/secret/deeper/king.md': article({ id: 'king' }),
    'docs/wiki/caves/index.md': article({ id: 'caves', title: 'SECRET' }),
    'docs/wiki/caves/bats.md': '# Bats',
  });
  expect(site.list().filter((path) => /secret/i.test(path + textOf(site, path)))).toEqual([]);
  expect(site.read('index.html')).toMatch(/caves<.*Bats/s);
  expect(brokenLinks(site.out)).toEqual([]);
});

test('`spoilers: omit` leaves spoilers, their files and the links to them out', async () => {
  const site = await build({ ...PROJECT, ...config({ site: { spoilers: 'omit' } }) });
  expect(site.list().filter((path) => /secret/i.test(textOf(site, path)))).toEqual([]);
  expect(site.list().filter((path) => /king|prince|royal|crown|key\.svg/.test(path))).toEqual([]);
  expect(site.list()).toContain('map.svg');
  expect(brokenLinks(site.out)).toEqual([]);
});
