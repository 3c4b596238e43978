import { expect, test } from 'vitest';
import { button, encounter, expectAccessible, openGame, PHONE, state } from '../../test/game.ts';

const cursorOf = (target) => target.evaluate((element) => getComputedStyle(element).cursor);

const SHADOW_CONTROL = `{
  const gauge = document.querySelector('main').appendChild(document.createElement('div'));
  gauge.dataset.wikiId = 'wolf';
  const needle = gauge.attachShadow({ mode: 'open' }).appendChild(document.createElement('button'));
  needle.id = needle.textContent = 'needle';
  needle.onclick = () => game.heard.push('needle');
}`;

test.each([
  ['a button', '#travel', 'travel'],
  ['a disabled button', '#rest', 'rest'],
  ['an icon in a button', '#water i', 'water'],
  ['a shadow child', '#needle', 'wolf'],
])('a click on %s opens its article, and the game sees nothing', async (_, selector, id) => {
  const page = await openGame();
  await page.evaluate(SHADOW_CONTROL);
  await page.keyboard.press('F1');
  await expect.poll(() => cursorOf(page.locator(selector))).toBe('help');
  await page.locator(selector).click({ force: true });
  await state(page, 'lore.wiki.currentId').toBe(id);
  expect(await page.evaluate('game.heard')).toEqual([]);
  expect(await cursorOf(page.locator(selector))).not.toBe('help');
  await page.locator('#travel').click();
  expect(await page.evaluate('game.heard')).toContain('click travel');
});

test('asks the game about its canvas, then falls back to the context and the general article', async () => {
  const page = await openGame();
  async function askAt(x) {
    await page.keyboard.press('F1');
    await page.getByText('Pick anything').waitFor();
    await page.locator('canvas').click({ position: { x, y: 10 } });
    return page.evaluate('lore.wiki.currentId');
  }
  expect(await askAt(10)).toBe('home');
  await page.locator('help-mode').evaluate((help) => {
    help.context = () => 'rest';
    help.resolver = ({ x, target }) => (target.localName === 'canvas' && x < 100 ? 'water' : undefined);
  });
  expect([await askAt(10), await askAt(300)]).toEqual(['water', 'rest']);
  expect(await page.evaluate('game.heard')).toEqual([]);
});

test('is toggled by its button, "?" and Escape, and can be rebound', async () => {
  const page = await openGame();
  const isActive = () => state(page, `document.querySelector('help-mode').active`);
  await button(page, 'Help').click();
  await page.getByText('Pick anything').waitFor();
  await state(page, 'lore.inputCaptured').toBe(true);
  await expectAccessible(page);
  await button(page, 'Help').click();
  await isActive().toBe(false);
  await page.keyboard.press('?');
  await isActive().toBe(true);
  await page.keyboard.press('Escape');
  await page.locator('help-mode').evaluate((help) => help.setAttribute('keys', 'h'));
  await page.keyboard.press('F1');
  await isActive().toBe(false);
  await page.keyboard.press('h');
  await isActive().toBe(true);
});

test('works by keyboard, from the focus, and reaches a disabled control', async () => {
  const page = await openGame();
  await page.locator('#water').focus();
  for (const key of ['F1', 'Tab', 'Enter']) await page.keyboard.press(key);
  await state(page, '[lore.wiki.currentId, game.heard]').toEqual(['rest', []]);
});

test('reaches a control behind an encounter, which stays open', async () => {
  const page = await openGame();
  await encounter(page, 'intro');
  await page.keyboard.press('F1');
  await page.locator('#travel').click();
  await state(page, '[lore.wiki.currentId, lore.encounters.active.id, game.heard]').toEqual([
    'travel',
    'intro',
    [],
  ]);
});

test('works by touch', async () => {
  const page = await openGame(PHONE);
  await button(page, 'Help').tap();
  await page.locator('#travel').tap();
  await page.getByRole('heading', { name: 'Travel' }).waitFor();
  expect(await page.evaluate('game.heard')).toEqual([]);
});

test('a double click asks for help once, and does not fire the button', async () => {
  const page = await openGame();
  await page.keyboard.press('F1');
  await page.locator('#travel').dblclick();
  await state(page, 'lore.wiki.currentId').toBe('travel');
  expect(await page.evaluate('game.heard')).not.toContain('click travel');
});

test('keeps every key from the game, but for the release of one that was held', async () => {
  const page = await openGame();
  await page.keyboard.down('w');
  await page.keyboard.press('F1');
  await page.keyboard.down('w');
  await page.keyboard.up('w');
  for (const key of ['e', '1', 'Control+e']) await page.keyboard.press(key);
  expect(await page.evaluate('game.heard')).toEqual(['keydown KeyW', 'keyup KeyW']);
});

test("the keyboard reaches things on a canvas, and Waylore's own buttons", async () => {
  const page = await openGame();
  await page.locator('help-mode').evaluate((help) => {
    const near = ({ x, y }, left) => Math.hypot(x - left, y - 200) < 10;
    help.resolver = (point) =>
      near(point, 90) ? 'wolf' : near(point, 200) ? 'lair' : near(point, 300) ? 'rich' : null;
  });
  const visit = async (key, title) => {
    await page.keyboard.press(key);
    await expect.poll(() => page.locator('[part~=hint] b').innerText()).toMatch(title);
  };
  await page.keyboard.press('F1');
  for (const title of ['Help', 'Journal', 'Fieldcraft', 'Wolf Sign']) await visit('ArrowUp', title);
  const { x, width } = await page.locator('[part=marker]').boundingBox();
  expect(Math.abs(x + width / 2 - 90)).toBeLessThan(10);
  await page.keyboard.press('Enter');
  await state(page, 'lore.wiki.currentId').toBe('wolf');

  await page.keyboard.press('Escape');
  for (const key of ['F1', 'Shift+Tab', 'Enter']) await page.keyboard.press(key);
  await state(page, `[document.querySelector('help-mode').active, lore.wiki.current]`).toEqual([
    false,
    undefined,
  ]);
});

test("the game's own button turns it off again, and an exempt control works as usual", async () => {
  const page = await openGame();
  await page.evaluate(`
    window.help = document.querySelector('help-mode');
    document.querySelector('#water').onclick = () => help.toggle();
    document.querySelector('#travel').toggleAttribute('data-help-exempt');
  `);
  await page.locator('#water i').click();
  await page.locator('#travel').click();
  await state(page, `[help.active, game.heard.at(-1)]`).toEqual([true, 'click travel']);
  await page.locator('#water').click({ position: { x: 3, y: 3 } });
  await state(page, '[help.active, lore.wiki.current]').toEqual([false, undefined]);
});

test('a pick that is made while its code is still loading is kept from the game, and answered', async () => {
  const page = await openGame({ bundle: false });
  const held = [];
  await page.route('**/assets/guide-*', (route) => held.push(route));
  await page.evaluate('start()');
  await page.keyboard.press('F1');
  await page.locator('#travel').click();
  await held[0].continue();
  await state(page, '[lore.wiki.currentId, game.heard]').toEqual(['travel', []]);
});
