import { expect, test } from 'vitest';
import { button, encounter, expectAccessible, link, openGame, state } from '../../test/game.ts';

test('announces a notice in a live region that was there before it, and links to its article', async () => {
  const page = await openGame({ tags: ['notice-toasts'] });
  const region = page.getByRole('status', { name: 'Notices' });
  await region.waitFor();
  await page.evaluate(`lore.encounters.open('thirst')`);
  await region.getByText('Springs let you').waitFor();
  expect(await page.evaluate('[lore.inputCaptured, document.activeElement.localName]')).toEqual([
    false,
    'body',
  ]);
  await expectAccessible(page);
  await link(region, 'Water').click();
  await state(page, '[lore.wiki.currentId, lore.notices.current]').toEqual(['water', []]);
});

test('a notice goes by itself, but not while an encounter covers it', async () => {
  const page = await openGame({ tags: ['notice-toasts'] });
  await page.clock.install();
  await encounter(page, 'wolf');
  await page.evaluate(`lore.encounters.open('thirst')`);
  await button(page, 'Dismiss').waitFor();
  await page.clock.runFor(8000);
  expect(await page.evaluate('lore.notices.current.length')).toBe(1);
  await page.keyboard.press('Escape');
  await page.clock.runFor(8000);
  expect(await page.evaluate('lore.notices.current.length')).toBe(0);
});
