import { join } from 'node:path';
import { waylore } from '@waylore/tooling/command';
import { expect, test } from 'vitest';
import { openGame, PHONE } from './browser.ts';

const REPO = join(import.meta.dirname, '../../..');

const button = (page, name) => page.getByRole('button', { name, exact: true });
const heading = (page) => page.locator('.mystery h2').textContent();
const enter = (page) => page.getByRole('button', { name: 'The Lamp at Harrow Sound' }).click();

test('the longest printed walkthrough, pressed button by button, ends the mystery', async () => {
  const { stdout } = await waylore(REPO, 'check', '--walkthrough');
  const printed = stdout.split('\n\n').find((block) => block.includes('Ending "two-lights"'));
  const page = await openGame();
  await enter(page);
  for (const [, label] of printed.matchAll(/^ *\d+\. (.+?)(?: \(.*\))?$/gm))
    await button(page, label).click();
  expect(await heading(page)).toBe('Two Lights');

  await button(page, 'Begin again').click();
  expect(await heading(page)).toBe('The Landing');
  await button(page, 'Title screen').click();
  await page.getByRole('heading', { name: 'Wickwood' }).waitFor();
});

test('on a phone, a double click is one move, a lock answers, and a reload keeps the place and what is carried', async () => {
  const page = await openGame(PHONE);
  await enter(page);
  for (const label of ['Go east', 'Take a storm lantern', 'Go west']) await button(page, label).tap();
  await button(page, 'Go north').dblclick();
  expect(await heading(page)).toMatch(/Yard/);
  await button(page, 'Go north').click();
  await button(page, 'Go down').tap();
  await page.getByText('The iron door is locked.').waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);

  await page.reload();
  await enter(page);
  expect(await heading(page)).toBe('The Foot of the Tower');
  await button(page, 'Go up').tap();
  expect(await heading(page)).toBe('The Watch Room');
});

test('prose shows its emphasis, and its link opens the article', async () => {
  const page = await openGame();
  await enter(page);
  await page.locator('.mystery em', { hasText: 'Merrow' }).waitFor();
  await page.getByRole('link', { name: 'Greyfen Beacon' }).click();
  await page.locator('wiki-panel').getByRole('heading', { name: 'The Greyfen Beacon' }).waitFor();
});
