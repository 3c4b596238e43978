import { expect, test } from 'vitest';
import { openGame, PHONE } from './browser.ts';
import { advance, onScreen, runOf, setOut } from './player.ts';

const coach = (page, words) => page.locator('coach-line').getByText(words).waitFor();

test('a thumb walks and sprints, and the coach speaks of thumbs', async () => {
  const page = await openGame(PHONE);
  await page.getByRole('button', { name: 'Begin the trials' }).tap();
  await coach(page, 'Walk with a drag of your thumb');
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, y) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x: 90, y }] });
  await touch('touchStart', 460);
  await touch('touchMove', 410);
  await coach(page, 'Use a long drag to sprint');
  await touch('touchMove', 330);
  await coach(page, 'The waygate has woken');
});

test('on a phone, a tap opens a chest, and a notice stays behind the player', async () => {
  const page = await openGame(PHONE);
  await page.getByRole('button', { name: 'Trial 4: Heard' }).tap();
  await coach(page, 'Open the chest with a tap');
  await page.evaluate(() => Object.assign(wickwood.app.game.state.run.player, { x: 5.5, y: 17.5 }));
  const { x, y } = await onScreen(page, { x: 4.5, y: 17.3 });
  await page.evaluate(() => wickwood.app.lore.time.setPlayerSpeed(0));
  await page.touchscreen.tap(x, y);
  const bark = page.locator('notice-toasts [data-kind=bark]');
  await bark.getByText('Husk').waitFor();
  expect((await runOf(page)).area.chests[0].open).toBe(true);
  expect((await page.locator('notice-toasts [part~=toast]').first().boundingBox()).y).toBeGreaterThan(y);
});

test('on a phone, no control of the expedition is off the screen or under another', async () => {
  const page = await openGame(PHONE);
  await setOut(page);
  const covered = await page.locator('.hud button').evaluateAll((buttons) =>
    buttons.flatMap((button) => {
      const { left, right, top, bottom } = button.getBoundingClientRect();
      const reached = [left + 4, right - 4].every((x) =>
        button.contains(document.elementFromPoint(x, (top + bottom) / 2)),
      );
      return reached ? [] : button.dataset.uiTarget;
    }),
  );
  expect(covered).toEqual([]);
  await page.getByRole('button', { name: 'Inspect' }).tap();
  await advance(page, 100);
  expect((await runOf(page)).expedition.woodcraft).toBe(1);
});

test('a gamepad works the title screen, walks and pauses', async () => {
  const page = await openGame();
  await page.evaluate(() => {
    window.pad = { connected: true, index: 0, mapping: 'standard', axes: [0, 0, 0, 0], buttons: [] };
    pad.buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    navigator.getGamepads = () => [pad];
  });
  const tap = (button) =>
    page.evaluate(async (button) => {
      for (const pressed of [true, false]) {
        pad.buttons[button].pressed = pressed;
        for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      }
    }, button);

  await tap(13);
  await tap(0);
  await coach(page, 'Walk with the left stick');
  await page.evaluate(() => pad.axes.splice(0, 2, 0, -1));
  await coach(page, 'Use RT to sprint');
  await tap(9);
  await page.getByRole('heading', { name: 'Paused' }).waitFor();
});
