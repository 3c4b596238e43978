import { expect, test } from 'vitest';
import {
  button,
  encounter,
  expectFocus,
  frames,
  link,
  openGame,
  plugGamepad,
  state,
  wiki,
} from '../../test/game.ts';

const [A, B, Y, LB, VIEW, DOWN] = [0, 1, 3, 4, 8, 13];

test('input stays captured until the button that confirmed a choice is released', async () => {
  const page = await openGame();
  const pad = await plugGamepad(page);
  const modal = await encounter(page, 'wolf');
  await pad.tap(DOWN);
  await expectFocus(button(modal, 'Follow it'));
  await pad.tap(A);
  await expectFocus(button(modal, 'Wait'));
  await pad.set(A, true);
  await state(page, '[game.commands, lore.encounters.active]').toEqual([['game/wait'], undefined]);
  await frames(page);
  expect(await page.evaluate('lore.inputCaptured')).toBe(true);
  await pad.set(A, false);
  expect(await page.evaluate('lore.inputCaptured')).toBe(false);
});

test('a button that is held as an encounter opens chooses nothing', async () => {
  const page = await openGame();
  const pad = await plugGamepad(page);
  await pad.set(A, true);
  expect(await page.evaluate('lore.inputCaptured')).toBe(false);
  await encounter(page, 'wolf');
  await frames(page);
  await pad.set(A, false);
  expect(await page.evaluate('lore.encounters.history')).toEqual([]);
  await pad.tap(B);
  await state(page, 'lore.encounters.active').toBeUndefined();
});

test('reads the wiki: follows a link, goes back, scrolls and closes', async () => {
  const page = await openGame();
  const pad = await plugGamepad(page);
  const panel = await wiki(page, 'travel');
  await page.evaluate('pad.axes[3] = 1');
  await expect.poll(() => panel.locator('[part=body]').evaluate((body) => body.scrollTop)).toBeGreaterThan(0);
  await page.evaluate('pad.axes[3] = 0');
  await pad.tap(DOWN);
  await expectFocus(link(panel, 'water'));
  await pad.tap(A);
  await state(page, 'lore.wiki.currentId').toBe('water');
  await pad.tap(LB);
  await state(page, 'lore.wiki.currentId').toBe('travel');
  await pad.tap(B);
  await state(page, '[lore.wiki.current, lore.inputCaptured]').toEqual([undefined, false]);
});

test('asks for help, and reads the journal', async () => {
  const page = await openGame();
  const pad = await plugGamepad(page);
  await encounter(page, 'intro');
  for (const index of [A, VIEW, DOWN, DOWN, A]) await pad.tap(index);
  await state(page, 'lore.wiki.currentId').toBe('water');
  await page.getByText('Springs let you').waitFor();
  await pad.tap(B);

  await page.locator('journal-list').evaluate((list, index) => list.setAttribute('gamepad-button', index), Y);
  await pad.tap(Y);
  await expectFocus(page.locator('[part=entry]'));
  await state(page, 'lore.inputCaptured').toBe(true);
  await pad.tap(A);
  await page.getByRole('heading', { name: 'Rest' }).waitFor();
  await pad.tap(B);
  await pad.tap(B);
  await state(page, 'lore.inputCaptured').toBe(false);
});

test('a device without the standard mapping is ignored', async () => {
  const page = await openGame();
  const pad = await plugGamepad(page);
  const modal = await encounter(page, 'wolf');
  await page.evaluate(`pad.mapping = ''; pad.axes = [0, -1, 0, -1]`);
  await pad.tap(A);
  await expectFocus(button(modal, 'Mark it'));
  expect(await page.evaluate('game.commands')).toEqual([]);
});
