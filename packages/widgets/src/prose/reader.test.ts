import { expect, test } from 'vitest';
import { boxOf, button, encounter, expectAccessible, openGame, PHONE, state, wiki } from '../../test/game.ts';

const styleOf = (target, name) =>
  target.evaluate((element, property) => getComputedStyle(element)[property], name);

test('shows callouts, tabs, code, math and styles under a strict policy, within a phone', async () => {
  const page = await openGame(PHONE);
  const panel = await wiki(page, 'rich');
  await panel.getByRole('radio', { name: 'Bow' }).focus();
  await page.keyboard.press('ArrowRight');
  await panel.getByText('Loud').waitFor();
  expect(await panel.getByText('Quiet.').isVisible()).toBe(false);
  expect(await styleOf(panel.locator('.callout').first(), 'backgroundColor')).not.toBe('rgba(0, 0, 0, 0)');
  expect(await styleOf(panel.getByText('const', { exact: true }), 'color')).not.toBe(
    await styleOf(panel, 'color'),
  );
  expect(await panel.locator('msup').evaluate((node) => node instanceof MathMLElement)).toBe(true);
  expect(await styleOf(panel.getByText('Moonsilver'), 'fontWeight')).toBe('900');
  expect(await panel.locator('[part=body]').evaluate((body) => body.scrollWidth - body.clientWidth)).toBe(0);
  await expectAccessible(page);
});

test("the project's stylesheet reaches article bodies, and wins", async () => {
  const page = await openGame();
  await button(await wiki(page, 'rich'), 'Close').click();
  const panel = await wiki(page, 'rich');
  await expect.poll(() => styleOf(panel.getByText('Moonsilver'), 'color')).toBe('rgb(200, 220, 255)');
  expect(await styleOf(panel.getByRole('cell', { name: 'Rope' }), 'paddingTop')).toBe('21px');
});

test('live values follow the game', async () => {
  const page = await openGame();
  const panel = await wiki(page, 'travel');
  await panel.getByText('Hold Shift to run; hydration is unknown.').waitFor();
  await page.evaluate(`game.keys.sprint = 'LB'; game.facts.hydration = 42; lore.update()`);
  await panel.getByText('Hold LB to run; hydration is 42.').waitFor();
});

test('markup in a body, a title, a label or a live value stays text', async () => {
  const page = await openGame({ bypassCSP: true });
  await page.evaluate(
    `game.facts.name = '<img src=x onerror=window.hacked=1>'; lore.journal.addEntry({ contentId: 'hostile' })`,
  );
  const panel = await wiki(page, 'hostile');
  await panel.getByText('go', { exact: false }).first().click();
  await encounter(page, 'hostile');
  for (const part of [
    '[part=title]',
    '[part=choice]',
    '[part~=consequence]',
    '[part=entry]',
    '[data-live]',
  ]) {
    expect(await page.locator(part).first().textContent()).toContain('<img src=x onerror');
  }
  expect(await page.locator('body script, [onerror], [href^="javascript"]').count()).toBe(0);
  expect(await page.evaluate('window.hacked')).toBeUndefined();
});

test('switches language while running, right to left, and says where a page is not translated', async () => {
  const page = await openGame();
  const panel = await wiki(page, 'rest');
  await page.evaluate(`lore.setLocale('ar')`);
  await panel.getByRole('heading', { name: 'الراحة' }).waitFor();
  await button(page, 'اليوميات').waitFor();
  await button(panel, 'إغلاق').waitFor();
  expect((await boxOf(panel)).left).toBe(0);
  expect(await styleOf(panel.locator('.prose'), 'direction')).toBe('rtl');
  expect(await panel.locator('[part=untranslated]').count()).toBe(0);
  await expectAccessible(page);

  await panel.getByRole('link', { name: 'السفر' }).click();
  await panel.getByText('لغة العرض: English.').waitFor();
  expect(await styleOf(panel.locator('.prose'), 'direction')).toBe('ltr');

  await page.evaluate(`lore.setLocale('ja')`);
  await panel.getByRole('searchbox').fill('水源');
  await panel.getByRole('link', { name: '休息' }).click();
  await state(page, 'lore.wiki.currentId').toBe('rest');
  expect((await boxOf(panel)).right).toBe(1280);
});

test('an image for one theme follows the colour scheme', async () => {
  const page = await openGame();
  const images = (await wiki(page, 'rich')).getByRole('img');
  expect(await images.getAttribute('alt')).toBe('By night');
  await page.evaluate(`document.body.style.setProperty('--waylore-color-scheme', 'light')`);
  expect(await images.getAttribute('alt')).toBe('By day');
});

test('a click on an outside link reaches the window, where a shell such as Tauri opens it', async () => {
  const page = await openGame();
  await page.evaluate(`addEventListener('click', (event) => {
    game.heard = [event.composedPath()[0].href, event.defaultPrevented];
    event.preventDefault();
  })`);
  await (await wiki(page, 'travel')).getByRole('link', { name: 'elsewhere' }).click();
  expect(await page.evaluate('game.heard')).toEqual(['https://example.org/', false]);
});
