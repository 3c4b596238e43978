import { expect, test } from 'vitest';
import { button, expectAccessible, openGame, PHONE, state } from '../../test/game.ts';

test('in a game it loads on use, plays on its own, and gives the game no command, key, event or change', async () => {
  const page = await openGame();
  const hasLoaded = `performance.getEntriesByType('resource').some(({ name }) => name.includes('/lab-'))`;
  await state(page, hasLoaded).toBe(false);
  const before = await page.evaluate(`game.facts.armed = true, lore.flags.set('wyrm', true), lore.save()`);
  await page.evaluate(`document.body.prepend(document.createElement('encounter-lab'))`);
  await page.evaluate(`addEventListener('waylore-open', ({ type }) => game.heard.push(type))`);
  const lab = page.locator('encounter-lab');
  await lab.getByLabel('Filter').pressSequentially('wolf');
  await page.keyboard.press('Enter');
  await lab.getByText('Needs armed; it is not set.').waitFor();
  await expectAccessible(page);

  await button(lab, 'Copy the game').click();
  await button(lab.locator('encounter-panel'), 'Hunt').click();
  await lab.getByRole('region', { name: 'What happened' }).getByText('game/hunt').waitFor();
  await button(lab, 'Save').click();
  await lab.getByText('"wyrm": true').waitFor();
  expect(
    await page.evaluate(`[${hasLoaded}, lore.save(), game.commands, game.heard, localStorage.length]`),
  ).toEqual([true, before, [], [], 0]);
});

test('with no game it plays the content that it is given, in any language, on a phone', async () => {
  const page = await openGame({ ...PHONE, tags: ['encounter-lab'], bundle: false });
  const lab = page.locator('encounter-lab');
  await lab.evaluate(async (element) => {
    element.setAttribute('stage', 'first');
    element.content = await waylore.loadContent('./content/');
  });
  await lab.locator('coach-line').getByText('Hold Shift to run.').waitFor();
  await lab.getByLabel('ran').check();
  await lab.locator('notice-toasts').getByText('Running is loud.').waitFor();
  await button(lab, 'oath').click();
  await lab.getByLabel('Language').selectOption('ja');
  await lab.locator('encounter-panel').getByText('旅の前に').waitFor();
  await button(lab, 'hostile').click();
  await lab.getByRole('group', { name: 'Graph of hostile' }).getByText('<img src=x').first().waitFor();
  expect(await lab.evaluate((element) => [element.scrollWidth - element.clientWidth, window.hacked])).toEqual(
    [0, undefined],
  );
});
