import { expect, test } from 'vitest';
import {
  boxOf,
  button,
  encounter,
  expectAccessible,
  expectFocus,
  link,
  openGame,
  PHONE,
  state,
  wiki,
} from '../../test/game.ts';

const scrollOf = (panel) => panel.locator('[part=body]').evaluate((body) => body.scrollTop);

test('shows an article with its cover, related articles and backlinks', async () => {
  const page = await openGame();
  const panel = await wiki(page, 'travel');
  await expect
    .poll(() => panel.locator('[part=cover]').evaluate((image) => image.naturalWidth))
    .toBeGreaterThan(0);
  expect(await panel.locator('[part~=related] a').allTextContents()).toEqual(['Rest']);
  expect(await panel.locator('[part~=backlinks] a').allTextContents()).toEqual(['Field Guide', 'Rest']);
  expect(await link(panel, 'elsewhere').getAttribute('target')).toBe('_blank');
  expect(await boxOf(panel)).toMatchObject({ right: 1280, top: 0, height: 720 });
  await expectAccessible(page);
});

test('follows links, and goes back and forward to where the player had scrolled', async () => {
  const page = await openGame();
  const panel = await wiki(page, 'travel');
  await link(panel, 'rest').scrollIntoViewIfNeeded();
  const scrolled = await scrollOf(panel);
  expect(scrolled).toBeGreaterThan(300);
  await link(panel, 'rest').click();
  await panel.getByText('Sleep before').waitFor();
  await expectFocus(panel);
  await button(panel, 'Back').click();
  await expect.poll(() => scrollOf(panel)).toBe(scrolled);
  await button(panel, 'Forward').click();
  await state(page, '[lore.wiki.currentId, location.hash]').toEqual(['rest', '']);
});

test('scrolls to an anchor, opening the fold or tab that hides it', async () => {
  const page = await openGame();
  const panel = await wiki(page, 'travel');
  for (const name of ['the far end', 'a long way']) {
    await link(panel, name).click();
    await expect.poll(async () => (await boxOf(panel.locator('#far'))).top).toBeLessThan(120);
  }
  await panel.locator('sup a').click();
  await expect.poll(async () => (await boxOf(panel.getByText('A footnote.'))).top).toBeLessThan(720);
  for (const anchor of ['inside', 'loud']) {
    await page.evaluate(`lore.wiki.open('rich', '${anchor}')`);
    await panel.locator(`#${anchor}`).waitFor();
  }
});

test('lists the contents by category, and folds a long one into ranges', async () => {
  const page = await openGame();
  const panel = await wiki(page);
  expect(await panel.locator('[part=fold] [part=label]').allTextContents()).toEqual(
    expect.arrayContaining(['Gameplay', 'Survival', 'General']),
  );
  await expectAccessible(page);

  await page.evaluate(`start('large')`);
  await wiki(page);
  await link(panel, 'Entry 00000').waitFor();
  expect(await panel.getByRole('link').count()).toBeLessThan(110);
  await button(panel, /Entry 00449$/).click();
  await link(panel, 'Entry 00449').click();
  await state(page, 'lore.wiki.currentId').toBe('a449');
});

test('loads search on first use, forgives a typo, and opens the hit at its section', async () => {
  const page = await openGame();
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  const panel = await wiki(page, 'rest');
  expect(requests.join()).not.toMatch(/terms|postings|passages/);
  await panel.getByRole('searchbox').fill('glnit');
  await link(panel, 'Wolf Sign › The den').waitFor();
  expect(await panel.locator('mark').textContent()).toBe('glint');
  await panel.getByText('Showing results for “glint”.').waitFor();
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await state(page, 'lore.wiki.current').toEqual({ id: 'wolf', anchor: 'den' });
  await panel.locator('.prose mark', { hasText: 'glint' }).waitFor();

  await button(panel, 'Back').click();
  await link(panel, 'Wolf Sign › The den').waitFor();
  expect(await panel.getByRole('searchbox').inputValue()).toBe('glnit');
  await button(panel, 'Forward').click();
  await panel.getByText('Fresh prints').waitFor();
  expect(await panel.locator('mark').count()).toBe(0);
  await panel.getByRole('searchbox').fill('zzzzzzzz');
  await panel.getByText('Nothing found.').waitFor();
});

test('marks a result that is not translated', async () => {
  const page = await openGame();
  await page.evaluate(`lore.setLocale('ja')`);
  const panel = await wiki(page, 'rest');
  await panel.getByRole('searchbox').fill('水源 glint');
  await link(panel, '休息').waitFor();
  const marked = panel.locator('[part=result]', { hasText: '未翻訳' });
  expect(await marked.getByRole('link').allTextContents()).toEqual(['Wolf Sign › The den']);
});

test('shows results a few at a time, and says when search could not be loaded', async () => {
  const page = await openGame({ bundle: 'large' });
  const panel = await wiki(page, 'a1');
  await page.route(/postings/, (route) => route.abort());
  await panel.getByRole('searchbox').fill('first');
  await panel.getByRole('alert').waitFor();
  await page.unroute(/postings/);
  await panel.getByRole('alert').getByRole('button').click();
  await panel.locator('[part=more]').click();
  await expect.poll(() => panel.locator('[part=result]').count()).toBe(16);
});

test('opens beside an encounter, and both take clicks', async () => {
  const page = await openGame();
  const modal = await encounter(page, 'wolf');
  await link(modal, 'water').click();
  const panel = page.locator('wiki-panel');
  await link(panel, 'rest').click();
  await panel.getByText('Sleep before').waitFor();
  expect((await boxOf(modal.getByRole('dialog'))).right).toBeLessThanOrEqual((await boxOf(panel)).left);
  await expectAccessible(page);
  await button(modal, 'Follow it').click();
  await state(page, '[lore.encounters.active.node, lore.wiki.currentId]').toEqual(['den', 'rest']);
});

test('covers an encounter on a phone, and gives it back', async () => {
  const page = await openGame(PHONE);
  const modal = await encounter(page, 'wolf');
  await link(modal, 'water').tap();
  const panel = page.locator('wiki-panel');
  await panel.getByText('Springs let you').waitFor();
  expect(await boxOf(panel)).toMatchObject({ left: 0, width: 360 });
  await button(panel, 'Close').tap();
  await button(modal, 'Mark it').tap();
  await state(page, 'game.commands').toEqual(['map/mark']);
});

test('shows an error with a retry when a chunk fails to load', async () => {
  const page = await openGame();
  await page.route('**/bodies-*', (route) => route.abort());
  await page.evaluate(`lore.wiki.open('rest')`);
  await page.getByRole('alert').waitFor();
  await expectAccessible(page);
  await page.unrouteAll();
  await button(page, 'Retry').click();
  await page.getByText('Sleep before').waitFor();
});

test('recovers when its own code failed to load', async () => {
  const page = await openGame({ bundle: false });
  await page.route('**/assets/*.js*', (route) => route.abort());
  await page.evaluate(`start().then(() => lore.wiki.open('rest'))`);
  await button(page, 'Retry').waitFor();
  await page.unrouteAll();
  await page.getByText('Sleep before').waitFor();
});

test('shows the last of several links clicked faster than they load', async () => {
  const page = await openGame({ bundle: 'large' });
  const panel = await wiki(page, 'a0');
  const held = [];
  await page.route('**/bodies-*', (route) => held.push(route));
  const [slow, fast] = await page.evaluate(
    '[200, 400].map((position) => lore.content.index.articles[position])',
  );
  for (const id of [slow, fast]) await page.evaluate(`lore.wiki.open('${id}')`);
  await expect.poll(() => held.length).toBe(2);
  await held[1].continue();
  const title = await page.evaluate(`lore.wiki.title('${fast}')`);
  await panel.getByRole('heading', { name: title }).waitFor();
  await held[0].continue();
  await page.evaluate(`lore.wiki.load('${slow}').then(() => new Promise(requestAnimationFrame))`);
  expect(await panel.getByRole('heading', { level: 1 }).textContent()).toBe(title);
});
