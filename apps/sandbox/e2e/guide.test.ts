import { expect, test } from 'vitest';
import { openGame } from './browser.ts';
import { press } from './player.ts';

const heading = (panel, name) => panel.getByRole('heading', { name, exact: true }).waitFor();

test('the field guide opens, follows a link and goes back', async () => {
  const page = await openGame();
  const panel = page.locator('wiki-panel');
  await press(page, 'Field guide');
  await heading(panel, "A Lamplighter's Field Guide");
  await expect.poll(() => panel.locator('[part=cover]').evaluate((image) => image.naturalWidth)).toBe(800);
  await panel.getByRole('link', { name: 'Stealth' }).click();
  await heading(panel, 'Stealth');
  await panel.getByRole('button', { name: 'Back' }).click();
  await heading(panel, "A Lamplighter's Field Guide");
});

test('the coach links to the guide, whose bestiary fills as creatures are met', async () => {
  const page = await openGame();
  const panel = page.locator('wiki-panel');
  await press(page, 'Trial 3: Unseen');
  await page.locator('coach-line').getByRole('link').click();
  await heading(panel, 'Stealth');
  await panel.getByRole('button', { name: 'Contents' }).click();
  await panel.getByRole('link', { name: 'Husk' }).waitFor();
  expect(await panel.getByRole('link', { name: 'The Gatekeeper' }).count()).toBe(0);
});

test('the language switches while the game runs, and lasts', async () => {
  const page = await openGame();
  await press(page, 'Deutsch');
  await press(page, 'Feldbuch');
  await heading(page.locator('wiki-panel'), 'Feldbuch der Lampenwärter');
  await page.reload();
  await press(page, 'Zur Expedition aufbrechen');
  await heading(page.locator('encounter-panel'), 'Das Land lesen');
  expect(await page.locator('html').getAttribute('lang')).toBe('de');
});
