import { expect, test } from 'vitest';
import {
  boxOf,
  encounter,
  expectAccessible,
  expectFocus,
  link,
  openGame,
  state,
  wiki,
} from '../../test/game.ts';

const tooltipOf = (page, title) =>
  page.getByRole('region', { name: title, exact: true }).getByRole('tooltip');

test('a control that opts in gets one, loaded on first use, whose links open further ones', async () => {
  const page = await openGame();
  expect(await page.evaluate(`customElements.get('wiki-tooltip') === undefined`)).toBe(true);
  await page.locator('#water').hover();
  await link(tooltipOf(page, 'Water'), 'rest').hover();
  await link(tooltipOf(page, 'Rest'), 'travel').hover();
  await tooltipOf(page, 'Travel').getByText('Getting about.').waitFor();
  expect(await page.getByRole('tooltip').count()).toBe(3);
  expect((await boxOf(tooltipOf(page, 'Travel'))).left).toBeGreaterThan(0);
  await expectAccessible(page);
  await link(tooltipOf(page, 'Rest'), 'travel').click();
  await state(page, 'lore.wiki.currentId').toBe('travel');
  await page.locator('#travel').hover();
  await expect.poll(() => page.getByRole('tooltip').count()).toBe(0);
});

test('one in the contents is beside the list, not over it', async () => {
  const page = await openGame();
  const source = link(await wiki(page), 'Rest');
  await source.hover();
  const { left } = await boxOf(source);
  await expect.poll(async () => Math.round(left - (await boxOf(page.locator('wiki-tooltip'))).right)).toBe(8);
});

test('they close when the pointer leaves', async () => {
  const page = await openGame();
  await link(await encounter(page, 'wolf'), 'water').hover();
  await tooltipOf(page, 'Water').waitFor();
  await expectAccessible(page);
  await page.mouse.move(5, 5);
  await page.locator('wiki-tooltip').waitFor({ state: 'detached' });
});

test('the keyboard goes into them and back, and Escape closes them before the encounter', async () => {
  const page = await openGame();
  const source = link(await encounter(page, 'wolf'), 'water');
  await source.focus();
  await tooltipOf(page, 'Water').getByText('Springs').waitFor();
  await page.keyboard.press('ArrowRight');
  await tooltipOf(page, 'Rest').waitFor();
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await expectFocus(source);
  expect(await page.getByRole('tooltip').count()).toBe(0);
  expect(await page.evaluate('[lore.encounters.active.id, game.heard]')).toEqual(['wolf', []]);
});
