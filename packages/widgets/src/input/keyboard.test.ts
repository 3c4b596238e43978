import { expect, test } from 'vitest';
import { button, encounter, expectFocus, frames, openGame, state, wiki } from '../../test/game.ts';

const heard = (page) => page.evaluate('game.heard');

/** Presses a key with the time stamp given, in seconds from now, however slow the machine is. */
async function timedKey(page, key, code) {
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  return async (seconds) => {
    for (const type of ['keyDown', 'keyUp']) {
      await session.send('Input.dispatchKeyEvent', { type, key, code, timestamp: start + seconds });
    }
  };
}

test.each(['Space', 'Enter', 'Escape'])(
  'the game sees nothing of the %s that closes an encounter',
  async (key) => {
    const page = await openGame();
    await page.locator('#travel').focus();
    await encounter(page, 'intro');
    await page.keyboard.down(key);
    if (key !== 'Space') await page.keyboard.down(key);
    await page.keyboard.up(key);
    await state(page, 'lore.encounters.active').toBeUndefined();
    await expectFocus(page.locator('#travel'));
    expect(await heard(page)).toEqual([]);
    await page.keyboard.press('w');
    expect(await heard(page)).toEqual(['keydown KeyW', 'keyup KeyW']);
  },
);

test('the game sees nothing that is typed into search, and "?" is no shortcut there', async () => {
  const page = await openGame();
  const panel = await wiki(page, 'rest');
  await page.keyboard.press('/');
  await page.keyboard.type('wasd ?');
  expect(await panel.getByRole('searchbox').inputValue()).toBe('wasd ?');
  await state(page, 'lore.inputCaptured').toBe(true);
  await page.keyboard.press('Escape');
  await state(page, '[lore.wiki.current, lore.inputCaptured, game.heard]').toEqual([undefined, false, []]);
});

test('play goes on beside an open wiki once the player clicks the game', async () => {
  const page = await openGame();
  await wiki(page, 'rest');
  await page.locator('canvas').click();
  await page.keyboard.press('w');
  expect(await heard(page)).toContain('keydown KeyW');
  await state(page, '[lore.wiki.currentId, lore.inputCaptured]').toEqual(['rest', false]);
});

test('the game sees the release of a key that was held as an encounter opened', async () => {
  const page = await openGame();
  await page.keyboard.down('w');
  await encounter(page, 'wolf');
  await page.keyboard.down('w');
  await page.keyboard.up('w');
  expect(await heard(page)).toEqual(['keydown KeyW', 'keyup KeyW']);
});

test.each(['Enter', 'Space', '1'])('%s, held as an encounter opens, chooses nothing', async (key) => {
  const page = await openGame();
  await page.keyboard.down(key);
  await encounter(page, 'wolf');
  await page.keyboard.down(key);
  await page.keyboard.up(key);
  await frames(page);
  expect(await page.evaluate('lore.encounters.history')).toEqual([]);
});

test('a key that is held down makes one choice', async () => {
  const page = await openGame();
  const modal = await encounter(page, 'wolf');
  await page.keyboard.down('2');
  await button(modal, 'Flee').waitFor();
  await page.keyboard.down('2');
  expect(await page.evaluate('lore.encounters.history.length')).toBe(1);
});

test('a key that is being mashed as an encounter opens chooses nothing, until the player pauses', async () => {
  const page = await openGame();
  const pressAt = await timedKey(page, '1', 'Digit1');
  await pressAt(0);
  await encounter(page, 'wolf');
  for (const seconds of [0.15, 0.3, 0.45]) await pressAt(seconds);
  expect(await page.evaluate('game.commands')).toEqual([]);
  await pressAt(1);
  await state(page, 'game.commands').toEqual(['map/mark']);
});

test('a click on the journal leaves the keyboard with the game, and does not reach it', async () => {
  const page = await openGame();
  await button(page, 'Journal').click();
  await page.keyboard.press('Space');
  expect(await heard(page)).toEqual(['keydown Space', 'keyup Space']);
});

test('an element can be given a shortcut', async () => {
  const page = await openGame();
  await page.locator('wiki-panel').evaluate((panel) => panel.setAttribute('keys', 'k F2'));
  await page.keyboard.press('Shift+K');
  await page.getByRole('heading', { name: 'Contents' }).waitFor();
  await page.keyboard.press('F2');
  await state(page, 'lore.wiki.current').toBeUndefined();
});

test('the wiki takes the keys, and Escape closes it, while its code is still loading', async () => {
  const page = await openGame({ bundle: false });
  await page.route('**/assets/dock-*', () => {});
  await page.evaluate(`start().then(() => lore.wiki.open('rest'))`);
  await page.keyboard.press('w');
  await page.getByText('Loading…').waitFor();
  await page.keyboard.press('Escape');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await state(page, '[lore.wiki.current, game.heard]').toEqual([undefined, []]);
});

test("Escape closes a modal dialog of the game's before the wiki behind it", async () => {
  const page = await openGame();
  await wiki(page, 'rest');
  await page.evaluate(
    `(window.menu = document.body.appendChild(document.createElement('dialog'))).showModal()`,
  );
  await page.keyboard.press('Escape');
  await state(page, '[menu.open, lore.wiki.currentId]').toEqual([false, 'rest']);
});

test('an Escape that closely follows one for the game still closes an encounter', async () => {
  const page = await openGame();
  const press = await timedKey(page, 'Escape', 'Escape');
  await press(0);
  await encounter(page, 'intro');
  await press(0.1);
  await state(page, 'lore.encounters.active').toBeUndefined();
});

test('the game gets F11 and the keys that it lists, unless they are typed into a field', async () => {
  const page = await openGame();
  await page.evaluate(`void waylore.provideRuntime(lore, document.body, { gameKeys: ['M', 'Backquote'] })`);
  await encounter(page, 'wolf');
  for (const key of ['F11', 'm', 'Backquote', 'w']) await page.keyboard.press(key);
  await (await wiki(page, 'rest')).getByRole('searchbox').press('m');
  expect(await heard(page)).toEqual(
    ['F11', 'KeyM', 'Backquote'].flatMap((code) => [`keydown ${code}`, `keyup ${code}`]),
  );
});
