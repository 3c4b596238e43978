import { expect, test } from 'vitest';
import { open, useSite } from './sites.ts';
import { article } from './wiki.ts';

const site = useSite(
  {
    'big.md': article({ id: 'Wölf' }),
    'small.md': article({ id: 'wölf' }),
    'tales/arabic.md': article({ title: '«الذئب» في الغابة!' }, 'نص.'),
  },
  { base: '/wiki/' },
);

test.each([
  ['Wölf/', 'big'],
  ['wölf/', 'small'],
  ['wölf/index.html', 'small'],
])('of two IDs that differ only in case, id/%s leads to its own article', async (path, url) => {
  const page = await open(`${site.url}id/${path}#part`);
  await expect.poll(() => page.url()).toBe(`${site.url}${url}/#part`);
});

test('an Arabic page runs right to left in a wiki that does not', async () => {
  const page = await open(`${site.url}tales/arabic/`);
  const directionOf = (selector) =>
    page.locator(selector).evaluate((node) => getComputedStyle(node).direction);
  expect(await Promise.all(['h1', 'article p', 'body'].map(directionOf))).toEqual(['rtl', 'rtl', 'ltr']);
});

test("a folder's card says how many pages it holds", async () => {
  const page = await open(site.url);
  expect(await page.locator('.wl-card-list li', { hasText: 'Tales' }).locator('.wl-badge').innerText()).toBe(
    '1',
  );
});
