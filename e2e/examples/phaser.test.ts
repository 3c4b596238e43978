import { join } from 'node:path';
import { REPO } from '@waylore/tooling/repo';
import { expect, test } from 'vitest';
import { answer, hosted, newPage } from '../browser.ts';

/** Chromium has no way to attach a gamepad, so the page gets one that the test moves. */
function attachGamepad() {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false, touched: false, value: 0 }));
  window.pad = { id: 'test', index: 0, connected: true, mapping: 'standard', axes: [0, 0, 0, 0], buttons };
  navigator.getGamepads = () => [window.pad];
}

async function startDive() {
  const page = await newPage();
  await page.addInitScript(attachGamepad);
  await page.goto(await hosted(join(REPO, 'examples/phaser/dist')));
  await page.evaluate(() => dispatchEvent(new Event('gamepadconnected')));
  await answer(page, 'Swim with the arrow keys', () => page.keyboard.press('Escape'));
  return page;
}

const frames = (page, count = 5) =>
  page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  }, count);

async function holdButton(page, pressed) {
  await page.evaluate(
    (pressed) => Object.assign(window.pad.buttons[0], { pressed, value: Number(pressed) }),
    pressed,
  );
  await frames(page);
}

async function swimToClam(page) {
  await page.evaluate(() => (window.pad.axes[0] = 1));
  await page.getByText('The shell stands open').waitFor();
  await page.evaluate(() => (window.pad.axes[0] = 0));
}

test('the press that confirms a choice never reaches a game that polls the gamepad', async () => {
  const page = await startDive();
  await swimToClam(page);
  await answer(page, 'The shell stands open', async () => {
    await holdButton(page, false);
    await holdButton(page, true);
  });
  await frames(page);
  expect(await page.locator('#status').textContent()).toBe('Pearls: 1. Pings: 0.');

  await holdButton(page, false);
  await holdButton(page, true);
  await page.getByText('Pearls: 1. Pings: 1.').waitFor();
});

test("the game's own slots hold the state of encounters", async () => {
  const page = await startDive();
  await page.getByRole('button', { name: 'Save' }).click();
  await swimToClam(page);
  await answer(page, 'The shell stands open', () => page.keyboard.press('1'));
  await page.getByLabel('Save slot').selectOption('2');
  await page.getByRole('button', { name: 'Save' }).click();

  await page.getByLabel('Save slot').selectOption('1');
  await page.getByRole('button', { name: 'Load' }).click();
  await page.getByText('Pearls: 0.').waitFor();
  await swimToClam(page);
  await answer(page, 'The shell stands open', () => page.keyboard.press('2'));

  await page.getByLabel('Save slot').selectOption('2');
  await page.getByRole('button', { name: 'Load' }).click();
  await expect.poll(() => page.locator('#status').textContent()).toContain('Pearls: 1.');
});
