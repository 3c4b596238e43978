import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { useBrowser, useSite } from './sites.ts';
import { WIKI } from './wiki.ts';

const open = useBrowser();
const titles = (page) => page.locator('dialog li > a:first-child strong').allTextContents();

describe('search in a wiki of hundreds', () => {
  const names = Array.from({ length: 300 }, (_, index) => `${index}.md`);
  const site = useSite(Object.fromEntries(names.map((name) => [name, 'A lantern.'])));

  test('shows its results a few at a time', async () => {
    const page = await open(site.url);
    await page.keyboard.press('/');
    await page.keyboard.insertText('lantern');
    await page.getByText('Results: 300').waitFor();
    await page.getByRole('button', { name: 'More results' }).click();
    await expect.poll(async () => new Set(await titles(page)).size).toBe(16);
  });
});

describe.each([
  ['at the root', {}],
  ['under a base', { base: '/games/wiki/' }],
  ['from file://', { offline: true }],
])('search %s', (_, options) => {
  const site = useSite(WIKI, options);
  const at = (path) => (options.offline ? `${pathToFileURL(site.out)}/${path}index.html` : site.url + path);

  async function search(query, path = 'gameplay/rest/') {
    const page = await open(at(path));
    await page.keyboard.press('/');
    await page.keyboard.insertText(query);
    await page.locator('dialog [role=status]:not(:empty)').waitFor();
    return page;
  }

  test('loads on first use, and Enter opens the best result', async () => {
    const page = await open(at(''));
    expect(page.asked.filter((url) => /pagefind|search|offline/.test(url))).toEqual([]);
    await page.keyboard.press('Control+k');
    await page.keyboard.type('hydration');
    await page.keyboard.press('Enter');
    await page.waitForURL(at('survival/water/'));
  });

  test('marks the match, and the arrow keys reach its section', async () => {
    const page = await search('shallow');
    expect(await page.locator('dialog mark').textContent()).toMatch(/^shallow/);
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    await page.waitForURL(`${at('gameplay/travel/')}#rivers`);
  });

  test('filters by category and tag', async () => {
    const page = await search('forest');
    await page.getByRole('combobox', { name: 'Tag' }).selectOption('Food & Drink');
    await page.getByRole('combobox', { name: 'Category' }).selectOption('Survival');
    await expect.poll(() => titles(page)).toEqual(['Water']);
    await page.getByRole('combobox', { name: 'Category' }).selectOption('');
    await page.getByRole('searchbox').fill('');
    await expect.poll(async () => (await titles(page)).sort()).toEqual(['Travel', 'Water']);
  });

  test.each([
    ['Wanderungen', 'de/', 'Reisen'],
    ['水源', 'ja/', '旅の心得'],
    ['水源', '', 'Q&A 100% notes'],
    ['الماء', 'ar/', 'السفر'],
  ])('finds %s from "%s"', async (query, path, title) => {
    const page = await search(query, path);
    expect(await titles(page)).toContain(title);
    expect(await titles(page)).not.toContain('休息');
    expect((await page.locator('dialog mark').allTextContents()).join('')).toContain(query);
  });

  test.each(['Wanderungen', 'grandfather', 'poisoned', 'moonwell'])(
    'does not give away "%s"',
    async (query) => {
      const page = await search(query);
      expect(await page.locator('dialog ol').textContent()).not.toContain(query);
      expect(await titles(page)).not.toContain('The Hermit');
    },
  );

  test('opens a page whose name needs encoding', async () => {
    const page = await search('zymurgy');
    await page.locator('dialog li a').click();
    await page.getByRole('heading', { name: 'Q&A 100% notes' }).waitFor();
  });

  test('shows markup in an excerpt as text, and Escape closes', async () => {
    const page = await search('signpost');
    expect(await page.locator('dialog li').textContent()).toContain('<b>&amp;</b>');
    await page.keyboard.press('Escape');
    expect(await page.getByRole('dialog').count()).toBe(0);
  });

  test('says when it cannot load, and tries again', async () => {
    const page = await open(at(''));
    await page.route(/pagefind\.js|offline\.js/, (route) => route.abort(), { times: 1 });
    await page.getByRole('button', { name: 'Search' }).click();
    await page.getByText('Search could not be loaded').waitFor();
    await page.keyboard.type('hydration');
    await expect.poll(() => titles(page)).toEqual(['Water']);
  });

  test('links, previews and permanent links work beside it', async () => {
    const page = await open(at('id/gameplay.rest/'));
    await page.locator('article a').hover();
    expect(await page.getByRole('tooltip').textContent()).toContain('Crossing the forest');
    await page.locator('article a').click();
    await page.waitForURL(at('gameplay/travel/'));
    expect(await page.locator('.wl-cover').evaluate((image) => image.naturalWidth)).toBe(80);
  });
});
