import { describe, expect, test } from 'vitest';
import { button, encounter, expectFocus, hasFocus, link, openGame, state, wiki } from '../../test/game.ts';

const SETTINGS = {
  'under an overlay of the highest z-index': `
    const cover = document.body.appendChild(document.createElement('div'));
    cover.style.cssText = 'position: fixed; inset: 0; z-index: 2147483647'`,
  'with its canvas fullscreen': `await document.querySelector('canvas').requestFullscreen()`,
  'with the page fullscreen': 'await document.documentElement.requestFullscreen()',
  'with pointer lock': `await document.querySelector('canvas').requestPointerLock()`,
  'in a modal dialog of its own': `
    const menu = document.body.appendChild(document.createElement('dialog'));
    menu.append(document.querySelector('main'));
    menu.showModal()`,
  'in a clipped and scaled shadow root': `
    const frame = document.createElement('div');
    frame.style.cssText = 'transform: scale(0.5); overflow: hidden; height: 200px';
    frame.attachShadow({ mode: 'open' }).append(...document.body.children);
    document.body.append(frame);
    release();
    waylore.provideRuntime(lore, frame.shadowRoot)`,
};

describe.each(Object.entries(SETTINGS))('a game %s', (_, setting) => {
  test('gets panels on top that take clicks, keep Tab and give the focus back', async () => {
    const page = await openGame();
    const canvas = page.locator('canvas');
    await canvas.evaluate((element) => element.setAttribute('tabindex', '0'));
    await canvas.click();
    await page.evaluate(`(async () => { ${setting} })()`);
    await canvas.focus();

    const modal = await encounter(page, 'wolf');
    await state(page, 'document.pointerLockElement').toBeNull();
    for (const key of [...Array(9).fill('Tab'), ...Array(9).fill('Shift+Tab')]) {
      await page.keyboard.press(key);
      expect(await hasFocus(modal)).toBe(true);
    }
    await link(modal, 'water').click();
    const panel = page.locator('wiki-panel');
    await link(panel, 'rest').click();
    await panel.getByText('Sleep before').waitFor();

    const { x, y } = await button(modal, 'Follow it').boundingBox();
    await page.mouse.move(x + 20, y + 10);
    await button(modal, 'Follow it').click();
    await button(modal, 'Wait').waitFor();
    await page.mouse.move(1200, 300);
    await button(panel, 'Close').click();
    await expectFocus(modal);
    await button(modal, 'Wait').click();
    await expectFocus(canvas);
    expect(await page.evaluate('game.commands')).toEqual(['game/wait']);
  });
});

test('an open encounter stays on top when the game goes fullscreen, and when it comes back', async () => {
  const page = await openGame();
  const modal = await encounter(page, 'wolf');
  await page.evaluate(`document.querySelector('canvas').requestFullscreen()`);
  await button(modal, 'Follow it').click();
  await page.evaluate('document.exitFullscreen()');
  await button(modal, 'Flee').click();
  await page.locator('#travel').click();
});

test('an encounter keeps clicks from the game behind it', async () => {
  const page = await openGame();
  await encounter(page, 'wolf');
  await page.locator('#travel').click({ force: true });
  expect(await page.evaluate('game.heard')).toEqual([]);
  await page.keyboard.press('1');
  await state(page, 'game.commands').toEqual(['map/mark']);
});

test('Tab goes round an encounter and the wiki beside it, and Escape closes one at a time', async () => {
  const page = await openGame();
  const modal = await encounter(page, 'wolf');
  await link(modal, 'water').press('Enter');
  await page.getByText('Springs let you').waitFor();
  await expectFocus(page.locator('wiki-panel'));
  await page.keyboard.press('Escape');
  await expectFocus(link(modal, 'water'));
  await wiki(page, 'rest');
  const visited = new Set();
  for (let press = 0; press < 24; press++) {
    await page.keyboard.press('Tab');
    visited.add(await page.evaluate('document.activeElement.localName'));
  }
  expect([...visited].sort()).toEqual(['encounter-panel', 'wiki-panel']);
});

test('tells the game when it opens and closes', async () => {
  const page = await openGame();
  await page.evaluate(`for (const type of ['waylore-open', 'waylore-close'])
    addEventListener(type, (event) => game.heard.push(type + ' ' + event.target.localName))`);
  await encounter(page, 'wolf');
  await page.keyboard.press('Escape');
  await state(page, 'game.heard').toEqual(['waylore-open encounter-panel', 'waylore-close encounter-panel']);
});

test('a panel that the game has hidden takes no input', async () => {
  const page = await openGame();
  await page.evaluate(`
    const drawer = document.body.appendChild(document.createElement('div'));
    drawer.hidden = true;
    drawer.append(document.querySelector('encounter-panel'));
    document.querySelector('wiki-panel').hidden = true;
    lore.encounters.open('wolf');
    lore.wiki.open('rest');
  `);
  await page.locator('#travel').click();
  await page.keyboard.press('1');
  expect(await page.evaluate('game.heard')).toEqual(
    expect.arrayContaining(['click travel', 'keydown Digit1']),
  );
});
