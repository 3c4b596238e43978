import axe from 'axe-core';
import { expect, test } from 'vitest';
import { build, config, open, PHONE, useSite } from './sites.ts';
import { PICTURE } from './wiki.ts';

const room = (frontmatter: string, prose: string) =>
  `---\n${frontmatter}\n---\n## first-visit\n${prose}\n## revisit\nAgain.\n## examined\nClose.\n`;

const PROJECT = {
  'index.md': '# Home\n',
  'vault/game.md': '---\ntitle: Gull House\nstarting_room: hall\n---\n',
  'vault/rooms/hall.md': room(
    'title: Hall\nexit_n: loft\nexit_n_requires: "[[key]]"\nexit_n_locked_text: Shut.\nitems: [key]',
    'A **quenched** fire. %% PRIVATE %% See [[plans]], [[key|the key]], [above](loft.md), [lore](../../lore.md). ![[fire.svg|40]] %% ![[unused.svg]] %% <img src=x onerror=alert(1)>',
  ),
  'vault/rooms/loft.md': room('id: ../loft\ntitle: <b>Loft</b>', 'Rafters.'),
  'vault/items/key.md': '---\nshort: a key\n---\nIron.\n',
  'vault/art/fire.svg': PICTURE,
  'vault/art/unused.svg': PICTURE,
  'lore.md': '# Lore\n',
  'vault/plans.md': 'PRIVATE\n',
};
const PUBLISHED = { ...PROJECT, ...config({ world: { folder: 'vault', publish: true } }) };

const site = useSite(PUBLISHED, { base: '/wiki/' });

test('a world that is not published is nowhere on the site', async () => {
  const { list, read } = await build({ ...PROJECT, ...config({ world: 'vault' }) });
  expect(list()).toContain('index.html');
  expect(
    list().filter((path) => /world|vault/.test(path) || /Gull|quenched|PRIVATE/.test(read(path))),
  ).toEqual([]);
});

test("a published world's prose is on its own page only, and its notes and comments on none", async () => {
  const { list, read } = await build(PUBLISHED);
  expect(list().filter((path) => /quenched/.test(read(path)))).toEqual(['gull-house/rooms/hall/index.html']);
  expect(list().filter((path) => /PRIVATE|onerror=alert/.test(read(path)))).toEqual([]);
});

test('prose links to entries and articles and shows its images, but never leads to a note', async () => {
  const page = await open(`${site.url}gull-house/rooms/hall/`);
  await page.locator('article summary').click();
  const links = await page
    .locator('article p a')
    .evaluateAll((all) => all.map((link) => [link.text, link.pathname]));
  expect(links).toEqual([
    ['the key', '/wiki/gull-house/items/key/'],
    ['above', '/wiki/gull-house/rooms/loft/'],
    ['lore', '/wiki/lore/'],
  ]);
  const image = page.locator('article img');
  await expect
    .poll(() => image.evaluate(({ naturalWidth, width }) => [naturalWidth, width]))
    .toEqual([80, 40]);
  expect((await fetch(`${site.url}_files/vault/art/unused.svg`)).status).toBe(404);
});

test("a world's headings are in the reader's language, at the same URL", async () => {
  const world = { folder: 'vault', publish: true };
  const { read } = await build({ ...PROJECT, ...config({ world, locales: ['en', 'de'] }) });
  expect(read('de/gull-house/index.html')).toMatch(/Karte der Räume[\s\S]*<h2>Gegenstände/);
  expect(read('de/gull-house/rooms/hall/index.html')).toMatch(/<dt>Norden[\s\S]*<h2>Bei der Rückkehr/);
});

test('a site that is only a world opens on it', async () => {
  const { 'index.md': _home, 'lore.md': _lore, ...vault } = PUBLISHED;
  expect((await build(vault)).read('index.html')).toContain('wl-card-title" href="/gull-house/"');
});

test('a reader unfolds the map, and follows it from room to room', async () => {
  const page = await open(site.url);
  await page.getByRole('link', { name: 'Gull House' }).first().click();
  const map = page.getByRole('group', { name: 'Map of the rooms' });
  await page.getByRole('heading', { name: 'Gull House' }).waitFor();
  expect(await map.isVisible()).toBe(false);
  await page.locator('article summary').click();
  const [hall, loft] = ['Hall', '<b>Loft</b>'].map((name) => map.getByRole('link', { name }));
  expect((await loft.boundingBox()).y).toBeLessThan((await hall.boundingBox()).y);

  await hall.click();
  await page.waitForURL('**/wiki/gull-house/rooms/hall/');
  expect(await page.getByText('quenched').isVisible()).toBe(false);
  await page.locator('article summary').click();
  expect(await page.locator('article strong').innerText()).toBe('quenched');
  expect(await page.locator('article dd').first().innerText()).toBe('<b>Loft</b> (unlocked by: A key)');
  await page.getByRole('link', { name: '<b>Loft</b>' }).click();
  await page.getByRole('heading', { name: '<b>Loft</b>' }).waitFor();
  expect(page.url()).toContain('/wiki/gull-house/rooms/');
});

test('the map fits a phone, and axe finds nothing', async () => {
  const page = await open(`${site.url}gull-house/`, PHONE);
  await page.locator('article summary').click();
  await page.evaluate(axe.source);
  expect((await page.evaluate('axe.run()')).violations).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
});
