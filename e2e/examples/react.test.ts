import { join } from 'node:path';
import { REPO } from '@waylore/tooling/repo';
import { expect, test } from 'vitest';
import { answer, hosted, newPage } from '../browser.ts';

test('React renders what a choice changed in the game and in the journal', async () => {
  const page = await newPage();
  await page.goto(await hosted(join(REPO, 'examples/react/dist'), '/stall/'));
  await answer(page, 'You have a kettle', () => page.keyboard.press('Escape'));
  await page.getByText('Coins: 0. Notes: 1.').waitFor();

  for (let cups = 0; cups < 3; cups++) await page.getByRole('button', { name: 'Sell a cup for 1' }).click();
  await answer(page, 'A merchant sets down', () => page.keyboard.press('1'));
  await page.getByText('Coins: 0. Notes: 2.').waitFor();

  await page.getByRole('button', { name: 'Sell a cup for 3' }).click();
  await page.getByRole('button', { name: 'About tea' }).click();
  await expect.poll(() => page.locator('wiki-panel').getByText('You have 3 coins.').isVisible()).toBe(true);
});
