import { expect, test } from 'vitest';
import { openGame } from './browser.ts';
import { advance, press, runOf, skipTrials, walkTo } from './player.ts';

const coach = (page, words) => page.locator('coach-line').getByText(words).waitFor();

test('the first trial is played by key presses alone, and a reload in the second keeps its reward', async () => {
  const page = await openGame();
  await page.keyboard.press('Enter');
  await coach(page, 'Walk with W A S D');
  await walkTo(page, { x: 7.5, y: 21.5 });
  await coach(page, 'Use Shift to sprint');
  await page.keyboard.down('Shift');
  await walkTo(page, { x: 7.5, y: 16.5 });
  await page.keyboard.up('Shift');
  await coach(page, 'The waygate has woken');

  for (const [x, y] of [
    [5, 13],
    [5, 9],
    [7.5, 6.5],
    [7.5, 3.5],
  ])
    await walkTo(page, { x, y });
  await advance(page, 90);

  await page.getByRole('heading', { name: 'Trial cleared' }).waitFor();
  const earned = (await runOf(page)).player.pack.gold + 25;
  await page.getByText(`+${earned} Gold`).waitFor();
  await page.keyboard.press('Enter');
  await coach(page, 'Find a chest');

  await page.reload();
  await press(page, /Continue the trials.*Loot & Explore/s);
  await coach(page, 'Find a chest');
  expect(await page.evaluate(() => wickwood.app.game.state.profile.gold)).toBe(earned);
});

test('the guided swap rings the dagger, and locks Descend until it is equipped, across a reload', async () => {
  const page = await openGame();
  await skipTrials(page, 6);
  await press(page, 'Continue the trials');
  await coach(page, 'Equip it from your stash');
  await page.reload();
  await press(page, 'Continue the trials');

  const dagger = page.getByRole('button', { name: 'Whisper Dagger' });
  const descend = page.getByRole('button', { name: 'Descend' });
  const centre = ({ x, y, width, height }) =>
    [x + width / 2, y + height / 2].map((n) => expect.closeTo(n, -1));
  const spotlight = page.locator('ui-spotlight [part~=ring]');
  await spotlight.waitFor();
  const ring = await spotlight.boundingBox();
  expect([ring.x + ring.width / 2, ring.y + ring.height / 2]).toEqual(centre(await dagger.boundingBox()));

  await press(page, 'Ironwood Vest');
  await page.getByRole('button', { name: 'Leaf Cuirass' }).waitFor();
  expect(await descend.isDisabled()).toBe(true);
  await dagger.click();
  await descend.click();
  await coach(page, 'Bring down the Gatekeeper');
  expect((await runOf(page)).player.loadout).toMatchObject({
    weapon: 'whisper_dagger',
    armor: 'ironwood_vest',
  });
});

test('the menu pauses a trial, and Reset progress starts over', async () => {
  const page = await openGame();
  await skipTrials(page, 2);
  await press(page, 'Trial 5: Open Combat');
  await coach(page, 'You are hurt');
  await page.keyboard.press('Escape');
  await page.getByRole('heading', { name: 'Paused' }).waitFor();
  expect(await page.evaluate(() => wickwood.app.game.speed)).toBe(0);
  await press(page, 'Title screen');
  page.once('dialog', (dialog) => dialog.accept());
  await press(page, 'Reset progress');
  await page.reload();
  await press(page, 'Begin the trials');
  await expect.poll(() => page.evaluate(() => wickwood.app.game.state.run?.tick)).toBeGreaterThan(0);
  expect((await runOf(page)).player.loadout).toEqual({});
});
