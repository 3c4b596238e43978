import { expect, test } from 'vitest';
import { openGame } from './browser.ts';
import { press, skipTrials } from './player.ts';

const NOT_SAVING = 'Your progress is not being saved';
const cleared = (page) => expect.poll(() => page.locator('.stages .cleared').count());
const profile = (page) => page.evaluate(() => wickwood.app.game.state.profile);

test('in two tabs the player is told, chooses a game, and a reload keeps it and the other', async () => {
  const first = await openGame();
  await skipTrials(first, 1);
  const second = await first.context().newPage();
  await second.goto(first.url());
  await cleared(second).toBe(1);
  await first.getByText('No problems').waitFor();

  await skipTrials(second, 2);
  await first.getByText(NOT_SAVING).waitFor();
  await first.getByText('No problems').waitFor({ state: 'detached' });
  const profileOfTwo = await profile(second);
  await skipTrials(first, 4);
  const profileOfFour = await profile(first);
  expect(profileOfFour).not.toEqual(profileOfTwo);
  await press(first, 'Keep this game');
  await first.getByText('No problems').waitFor();

  await press(second, 'Load the other');
  await cleared(second).toBe(4);
  expect(await profile(second)).toEqual(profileOfFour);
  await second.close();

  await first.reload();
  await cleared(first).toBe(4);
  await press(first, 'Bring it back');
  await cleared(first).toBe(2);
  await first.reload();
  await cleared(first).toBe(2);
  expect(await profile(first)).toEqual(profileOfTwo);
});
