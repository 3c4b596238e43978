import { expect, test } from 'vitest';
import { boxOf, expectAccessible, link, openGame, PHONE, state } from '../../test/game.ts';

test('follows the steps, with live keys, a link, rings, and hints apart from it', async () => {
  const page = await openGame({ tags: ['coach-line'] });
  const coach = page.locator('coach-line');
  await page.evaluate('lore.tutorial.startStage()');
  await coach.getByText('Hold Shift to run.').waitFor();
  await page.locator('[part=ring]').waitFor();
  await expectAccessible(page);
  await page.evaluate(`game.keys.sprint = 'LB'; lore.update()`);
  await coach.getByText('Hold LB to run.').waitFor();
  await link(coach, 'Learn more').click();
  await state(page, 'lore.wiki.currentId').toBe('travel');

  await page.evaluate(`lore.tutorial.latch('ran')`);
  await coach.getByText('Reach the gate.').waitFor();
  await page.locator('notice-toasts').getByText('Running is loud.').waitFor();
  await page.evaluate('lore.tutorial.completeStage()');
  await coach.locator('[part=panel]').waitFor({ state: 'detached' });
});

test('on a phone it is clear of the notices, and lets a touch through to the game', async () => {
  const page = await openGame({ ...PHONE, tags: ['coach-line'] });
  await page.evaluate(`lore.tutorial.startStage(); lore.tutorial.latch('ran')`);
  const coach = await boxOf(page.locator('coach-line [part=panel]'));
  expect((await boxOf(page.locator('[part~=toast]'))).top).toBeGreaterThan(coach.bottom);
  await page.touchscreen.tap(coach.x + coach.width / 2, coach.y + coach.height / 2);
  await state(page, 'game.heard').toContain('pointerdown rest');
});

test('on a phone it moves off a ringed control, and back once that is clear', async () => {
  const page = await openGame({ ...PHONE, tags: ['coach-line'] });
  await page.evaluate(`document.querySelector('#travel').style.width = '100%'; lore.tutorial.startStage()`);
  const control = await boxOf(page.locator('#travel'));
  const top = async () => (await boxOf(page.locator('coach-line [part=panel]'))).top;
  await expect.poll(top).toBeGreaterThan(control.bottom);
  await page.evaluate(`document.querySelector('main').style.paddingTop = '300px'`);
  await expect.poll(top).toBeLessThan(control.top);
});
