import { expect, test } from 'vitest';
import { expectAccessible, link, openGame, PHONE, state } from '../../test/game.ts';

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

test.each([
  ['an encounter', `lore.encounters.open('wolf')`, 'lore.encounters.close()'],
  ['the wiki on a phone', `lore.wiki.open('rest')`, 'lore.wiki.close()'],
  [
    "the game's own dialog",
    `(window.menu = document.body.appendChild(document.createElement('dialog'))).showModal()`,
    'menu.close()',
  ],
])('a notice that arrives behind %s has its full time once it can be seen', async (_, cover, uncover) => {
  const page = await openGame({ tags: ['notice-toasts'], ...PHONE });
  await page.clock.install();
  await page.evaluate(`${cover}; lore.encounters.open('thirst')`);
  await page.locator('[part~=toast]').waitFor();
  await page.locator('dialog [part=body], dialog:modal').waitFor({ state: 'attached' });
  await page.clock.pauseAt(await page.evaluate('Date.now() + 60_000'));
  await page.clock.runFor(13_500);
  await page.evaluate(uncover);
  await page.clock.runFor(6900);
  expect(await page.evaluate('lore.notices.current.length')).toBe(1);
  await page.clock.runFor(300);
  expect(await page.evaluate('lore.notices.current.length')).toBe(0);
});

test('a bark shows its speaker, and goes sooner than a notice', async () => {
  const page = await openGame({ bundle: 'talk', tags: ['notice-toasts'] });
  await page.clock.install();
  await page.clock.pauseAt(await page.evaluate('Date.now() + 60_000'));
  await page.evaluate(`lore.encounters.open('call')`);
  const toast = page.locator('[part~=toast]');
  await toast.getByText('Hot iron!').waitFor();
  await link(toast, 'Ada').waitFor();
  expect(await toast.locator('img').getAttribute('src')).toMatch(/ada.*\.svg$/);
  await page.clock.runFor(2000);
  expect(await page.evaluate('[lore.notices.current.length, lore.inputCaptured]')).toEqual([1, false]);
  await page.clock.runFor(1000);
  expect(await page.evaluate('lore.notices.current')).toEqual([]);
});

test('notices past the limit wait, and a bark does not wait behind them', async () => {
  const page = await openGame({ bundle: 'talk', tags: ['notice-toasts'] });
  await page.evaluate(`
    Object.assign(document.querySelector('notice-toasts'), { limit: 1, duration: 0 });
    lore.flags.set('met_pip', true);
    lore.encounters.open('forge');
    for (const choice of ['continue', 'mend']) lore.encounters.choose(choice);
    lore.encounters.close();
    lore.encounters.open('call')`);
  const toasts = page.locator('[part~=toast]');
  await toasts.getByText('Hot iron!').waitFor();
  expect([await toasts.count(), await page.evaluate('lore.notices.current.length')]).toEqual([2, 3]);
});
