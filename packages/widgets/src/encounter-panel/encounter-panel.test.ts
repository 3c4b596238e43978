import { expect, test } from 'vitest';
import {
  boxOf,
  button,
  encounter,
  expectAccessible,
  expectFocus,
  frames,
  openGame,
  PHONE,
  state,
} from '../../test/game.ts';

test('plays an article: pauses, closes, and writes the journal', async () => {
  const page = await openGame();
  const modal = await encounter(page, 'intro');
  const { left, right } = await boxOf(modal.getByRole('dialog', { name: 'Rest' }));
  expect(left).toBeCloseTo(1280 - right, 0);
  await state(page, '[lore.time.speed, lore.inputCaptured]').toEqual([0, true]);
  await expectAccessible(page);
  await button(modal, 'Close').click();
  await page.locator('journal-list').getByText('Rest').waitFor();
  await state(page, '[lore.time.speed, lore.inputCaptured]').toEqual([1, false]);
});

test('shows each choice with what the player may know of it', async () => {
  const page = await openGame();
  const modal = await encounter(page, 'wolf');
  const text = await modal.getByRole('dialog').innerText();
  expect(text).toMatch(/Adds a marker.*It may be close.*You need a bow/s);
  expect(text).not.toMatch(/Starts a fight|Eyes glint/);
  expect(await button(modal, 'Hunt').isDisabled()).toBe(true);
  await expectAccessible(page);
  await page.keyboard.press('3');
  await page.evaluate('game.facts.armed = true; lore.update()');
  await button(modal, 'Hunt').click();
  await state(page, 'game.commands').toEqual(['game/hunt']);
});

test('is played by number keys, arrows and Enter', async () => {
  const page = await openGame();
  const modal = await encounter(page, 'wolf');
  await page.keyboard.press('2');
  await expectFocus(button(modal, 'Wait'));
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await state(page, 'game.commands').toEqual(['game/flee']);
});

test('Escape closes it, unless it demands a choice', async () => {
  const page = await openGame();
  await encounter(page, 'wolf');
  await page.keyboard.press('Escape');
  await state(page, 'lore.encounters.active').toBeUndefined();
  const modal = await encounter(page, 'oath');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  expect(await modal.getByRole('button').count()).toBe(1);
  await button(modal, 'Swear').click();
});

test('shows a refused choice, and a failed command after the encounter has ended', async () => {
  const page = await openGame();
  const modal = await encounter(page, 'wolf');
  await page.evaluate('game.refuses = true');
  await button(modal, 'Mark it').click();
  await modal.getByRole('alert').getByText('cannot be done').waitFor();
  await expectAccessible(page);
  await page.evaluate('game.refuses = false');
  await button(modal, 'Kick the stone').click();
  await modal.getByRole('alert').getByText('failed').waitFor();
  await state(page, 'lore.inputCaptured').toBe(false);
  await page.locator('#travel').click();
  await expectAccessible(page);
  await button(modal, 'Dismiss').click();
  await modal.getByRole('alert').waitFor({ state: 'detached' });
});

test('takes no choice until its text has shown or failed', async () => {
  const page = await openGame();
  const held = [];
  await page.route('**/bodies-*', (route) => held.push(route));
  await page.evaluate(`lore.encounters.open('wolf')`);
  await page.getByText('Loading…').waitFor();
  await expectAccessible(page);
  for (const key of ['1', 'Enter', 'Space']) await page.keyboard.press(key);
  expect(await page.evaluate('[lore.encounters.history, game.heard]')).toEqual([[], []]);
  await held[0].abort();
  await button(page, 'Retry').waitFor();
  await button(page, 'Follow it').waitFor();
  await page.unrouteAll();
  await button(page, 'Retry').click();
  await page.getByText('Fresh prints').waitFor();
});

test('a double click makes one choice, though another comes under the pointer', async () => {
  const page = await openGame();
  await encounter(page, 'wolf');
  // Sent within the page, where a slow machine cannot pull the two halves apart.
  await page.locator('encounter-panel').evaluate(async ({ shadowRoot }) => {
    for (const [index, id] of ['follow', 'flee'].entries()) {
      while (!shadowRoot.querySelector(`[data-choice=${id}]`)) await new Promise(requestAnimationFrame);
      shadowRoot
        .querySelector(`[data-choice=${id}]`)
        .dispatchEvent(new MouseEvent('click', { detail: index + 1 }));
    }
  });
  expect(await page.evaluate('lore.encounters.history.map(({ choice }) => choice)')).toEqual(['follow']);
});

test('the second half of a double click that ends it does not reach the game', async () => {
  const page = await openGame();
  await button(await encounter(page, 'wolf'), 'Mark it').dblclick();
  await frames(page);
  expect(await page.evaluate('[game.commands, game.heard]')).toEqual([['map/mark'], []]);
});

test('a quick second click counts where a new encounter has opened for it', async () => {
  const page = await openGame();
  for (let round = 0; round < 2; round++) await button(await encounter(page, 'wolf'), 'Mark it').click();
  await state(page, 'game.commands').toEqual(['map/mark', 'map/mark']);
});

test('follows a load in mid-dialog, and leaves nothing after a new game', async () => {
  const page = await openGame();
  const modal = await encounter(page, 'wolf');
  await page.evaluate(
    `lore.encounters.choose('follow'); window.slot = lore.save(); lore.wiki.open('rest'); lore.reset()`,
  );
  await expect.poll(() => page.getByRole('dialog').count()).toBe(0);
  await state(page, 'lore.inputCaptured').toBe(false);
  await page.evaluate('lore.restore(slot)');
  await modal.getByText('Eyes glint').waitFor();
});

test.each([
  ['a phone', PHONE, 15],
  ['a phone on its side', { viewport: { width: 640, height: 360 } }, 15],
  ['a 4K screen', { viewport: { width: 3840, height: 2160 } }, 30],
])('fits %s, in type that can be read', async (_, options, fontSize) => {
  const page = await openGame(options);
  const modal = await encounter(page, 'wolf');
  const { left, top, right, bottom } = await boxOf(modal.getByRole('dialog'));
  expect(
    Math.min(left, top, options.viewport.width - right, options.viewport.height - bottom),
  ).toBeGreaterThan(0);
  const size = await modal
    .locator('.prose')
    .evaluate((prose) => Number.parseFloat(getComputedStyle(prose).fontSize));
  expect(size).toBeGreaterThanOrEqual(fontSize);
  await button(modal, 'Kick the stone').click();
});

test('inline, it leaves the page and its keys alone', async () => {
  const page = await openGame();
  await page.evaluate(`document.querySelector('encounter-panel').inline = true`);
  const modal = await encounter(page, 'wolf');
  await page.locator('#travel').click();
  await page.keyboard.press('1');
  await state(page, 'game.heard').toEqual(expect.arrayContaining(['click travel', 'keydown Digit1']));
  await button(modal, 'Mark it').click();
  await state(page, 'game.commands').toEqual(['map/mark']);
});

test('stands in for toasts and rings until the game adds its own, or says not to', async () => {
  const page = await openGame();
  await page.evaluate(`lore.encounters.open('thirst'); lore.encounters.open('intro')`);
  await page.locator('[part~=toast]').waitFor();
  await page.locator('[part=ring]').waitFor();
  await page.evaluate(`document.body.append(document.createElement('notice-toasts'))`);
  await expect.poll(() => page.locator('notice-toasts[stand-in]').count()).toBe(0);
  await expect.poll(() => page.locator('[part~=toast]').count()).toBe(1);
  await page.evaluate(`document.querySelector('encounter-panel').noStandIns = true`);
  await page.locator('ui-spotlight').waitFor({ state: 'detached' });
});

test('with a cover and eight choices, the cover gives way before the words or any choice', async () => {
  const page = await openGame();
  const modal = await encounter(page, 'crossroads');
  const overflow = (part) =>
    modal.locator(`[part=${part}]`).evaluate((box) => box.scrollHeight - box.clientHeight);
  expect([await overflow('body'), await overflow('choices'), await overflow('panel')]).toEqual([0, 0, 0]);
  const squeezed = (await boxOf(modal.locator('[part=cover]'))).height;
  expect(squeezed).toBeLessThan(100);

  await page.setViewportSize({ width: 640, height: 360 });
  expect((await boxOf(modal.locator('[part=body]'))).height).toBeGreaterThan(80);
  await button(modal, 'Way 7').click();
});
