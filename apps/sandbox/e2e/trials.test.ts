import { expect, test } from 'vitest';
import { openGame } from './browser.ts';
import { advance, choose, press, runOf, skipTrials, walkTo } from './player.ts';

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
  await page.locator('.result .primary:focus').waitFor();
  await page.keyboard.press('Enter');
  await coach(page, 'Find a chest');

  await page.reload();
  await press(page, /Continue the trials.*Loot & Explore/s);
  await coach(page, 'Find a chest');
  expect(await page.evaluate(() => wickwood.app.game.state.profile.gold)).toBe(earned);
});

test('the guided swap rings the dagger, and locks Descend while it is not worn, across a reload and a double click', async () => {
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

  await page.getByRole('button', { name: 'Ironwood Vest' }).dblclick({ delay: 60 });
  await page.getByRole('button', { name: 'Leaf Cuirass' }).waitFor();
  expect(await descend.isDisabled()).toBe(true);
  const worn = page.locator('div.item', { hasText: 'Whisper Dagger' });
  await dagger.dblclick({ delay: 60 });
  await worn.waitFor();
  expect(await descend.isDisabled()).toBe(false);

  await press(page, 'Oak Bow');
  await coach(page, 'Equip it from your stash');
  expect(await descend.isDisabled()).toBe(true);
  await dagger.click();
  await descend.click();
  await coach(page, 'Bring down the Gatekeeper');
  expect((await runOf(page)).player.loadout).toMatchObject({
    weapon: 'whisper_dagger',
    armor: 'ironwood_vest',
  });
});

test('a player who wears the bow can still do the backstab lesson', async () => {
  const page = await openGame();
  await skipTrials(page, 4);
  await page.evaluate(() => wickwood.app.flow.equip('oak_bow'));
  await press(page, 'Trial 3: Unseen');
  await page.getByText('this trial lends you a knife').waitFor();
  await walkTo(page, { x: 8.5, y: 25.2 });
  await coach(page, 'Creep up behind it');
  await page.evaluate(() => wickwood.app.lore.time.setPlayerSpeed(1));
  await page.keyboard.press('f');
  await coach(page, 'One scans and one patrols');
});

test('graduation is a conversation with Tansy, who then sells gear for the gold', async () => {
  const page = await openGame({ viewport: { width: 1280, height: 640 }, reducedMotion: 'reduce' });
  await skipTrials(page, 7);
  await page.evaluate(() => wickwood.app.game.dispatch({ type: 'gold/grant', amount: 50, grantId: 'loot' }));
  await press(page, 'Return to camp');
  const panel = page.locator('encounter-panel');
  async function answer(label) {
    await expect
      .poll(async () => {
        await page.keyboard.press('End');
        return panel.getByRole('button', { name: label }).count();
      })
      .toBe(1);
    await choose(page, label);
  }
  await answer('To be found');
  await expect
    .poll(() =>
      panel
        .locator('[part=portrait] img')
        .last()
        .evaluate((image) => image.naturalWidth),
    )
    .toBe(240);
  await panel.getByRole('button', { name: 'Deutsch' }).waitFor();
  for (const label of ['Continue', 'Look in the basket', 'The Heron Boots', 'Continue']) await answer(label);
  await panel.getByText('You have 25 gold').waitFor();
  await answer('Leave');
  await page.locator('div.item', { hasText: 'Heron Boots' }).waitFor();
  await page.locator('.loadout .primary:focus').waitFor();
});

test('no blow lands while the guide is open, and a held Space does not dismiss the death card', async () => {
  const page = await openGame();
  await press(page, 'Trial 5: Open Combat');
  await press(page, 'Field guide');
  await page.getByRole('status').getByText('Paused').waitFor();
  await page.mouse.click(300, 400);
  expect((await runOf(page)).player.sinceSwing).toBeGreaterThan(1);
  await page.evaluate(() => wickwood.app.lore.wiki.close());
  await page.locator('.paused').waitFor({ state: 'detached' });

  await page.keyboard.down('Space');
  await page.evaluate(() => wickwood.app.game.dispatch({ type: 'player/hurt', amount: 100 }));
  await page.locator('.result .primary:focus').waitFor();
  await page.keyboard.down('Space');
  await page.keyboard.up('Space');
  expect(await page.evaluate(() => wickwood.app.flow.screen.name)).toBe('result');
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
