import { expect, test } from 'vitest';
import { expectAccessible, openGame, PHONE } from '../../test/game.ts';

test('counts the content, and says what waits and why an encounter did not fire', async () => {
  const page = await openGame({ tags: ['content-health'] });
  const health = page.locator('content-health');
  await health.getByText('6 Encounters').waitFor();
  await page.evaluate(`lore.trigger('tracks', { strength: 0.1 })`);
  await health.getByText(/strength was 0.1/).waitFor();
  await expectAccessible(page);
  await health.getByRole('searchbox').fill('oath');
  await expect
    .poll(() => health.getByRole('list', { name: 'Encounters' }).getByRole('listitem').count())
    .toBe(1);
  await page.evaluate(`lore.encounters.open('wolf'); lore.encounters.open('oath')`);
  await health.getByText('wolf → oath').waitFor();
});

test('shows each diagnostic with its place', async () => {
  const page = await openGame({ ...PHONE, tags: ['content-health'], bundle: 'broken' });
  await page.getByText('1 Errors').waitFor();
  expect(await page.locator('[part=row]').first().innerText()).toMatch(/error.*index\.md:6:.*trvel/s);
  expect(await page.getByText('No problems').count()).toBe(0);
  await expectAccessible(page);
});

test('shows a failed load, with no runtime', async () => {
  const page = await openGame({ tags: ['content-health'], bundle: false });
  await page.evaluate(
    `start('missing').catch((error) => { document.querySelector('content-health').error = error; })`,
  );
  await page.getByRole('alert').getByText('missing/index.json could not be loaded').waitFor();
  await expectAccessible(page);
});
