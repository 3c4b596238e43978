import { join } from 'node:path';
import { REPO } from '@waylore/tooling/repo';
import { expect, test } from 'vitest';
import { answer, hosted, newPage } from '../browser.ts';

test('one HTML file plays with a single script and no bundler', async () => {
  const page = await newPage();
  const scripts: string[] = [];
  page.on('request', (request) => request.resourceType() === 'script' && scripts.push(request.url()));
  await page.goto(await hosted(join(REPO, 'examples/html'), '/night/'));

  await answer(page, 'You keep the light', () => page.keyboard.press('Escape'));
  await answer(page, 'A bell sounds', () => page.keyboard.press('1'));
  await page.getByText('Ships guided: 1').waitFor();

  await page.getByRole('button', { name: "Keeper's notes" }).click();
  await page.locator('wiki-panel').getByRole('link', { name: 'oil', exact: true }).click();
  await page
    .locator('wiki-panel')
    .getByText(/has \d+ now/)
    .waitFor();
  expect(scripts).toHaveLength(1);
});
