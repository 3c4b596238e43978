import { join } from 'node:path';
import { scratchProject } from '@waylore/content/scratch';
import { buildManual } from '@waylore/tooling/manual/build';
import { expect, test } from 'vitest';
import { hosted, newPage } from '../browser.ts';

test('the manual builds with no diagnostic, is searched, and plays its examples', async () => {
  const out = join(scratchProject({}), 'manual');
  expect(await buildManual(out)).toEqual([]);

  const page = await newPage();
  await page.goto(await hosted(out, '/manual/'));
  await page.keyboard.press('/');
  await page.keyboard.insertText('bestiary');
  await page.locator('dialog a[href*="/recipes/"]').first().click();

  await page.getByRole('button', { name: 'Play inn' }).click();
  const panel = page.locator('encounter-lab encounter-panel');
  await panel.getByRole('button', { name: 'Heard any rumours?' }).waitFor();
  await page.getByRole('button', { name: 'Back to the manual' }).click();
  await panel.waitFor({ state: 'detached' });
});
