import { expect, test } from 'vitest';
import { UI_TARGETS } from '../src/hud/targets.ts';
import { openGame } from './browser.ts';
import { advance, choose, onScreen, press, runOf, setOut, walkTo } from './player.ts';

const WOLF_SIGN = { x: 24.5, y: 36.5 };
const encounter = (page, name) => page.locator('encounter-panel').getByRole('dialog', { name });
const article = (page, name) =>
  page.locator('wiki-panel').getByRole('heading', { name, exact: true }).waitFor();
const speed = (page) => page.evaluate(() => wickwood.app.game.speed);

async function clickOn(page, place) {
  const { x, y } = await onScreen(page, place);
  await page.mouse.click(x, y);
}

test('first steps pauses, rings three controls, leads to the basic loop and is kept in the journal', async () => {
  const page = await openGame();
  await press(page, 'Set out on the expedition');
  await encounter(page, 'Read the Land').getByText('4 lumps of amber resin').waitFor();
  expect(await speed(page)).toBe(0);
  await expect.poll(() => page.locator('ui-spotlight [part~=ring]').count()).toBe(3);

  await choose(page, 'Close');
  for (const label of ['Continue', 'Continue', 'Continue']) await choose(page, label);
  await page.locator('encounter-panel').getByText('Your water stands at 65 now').waitFor();
  await choose(page, 'Finish');
  expect(await speed(page)).toBe(1);

  await page.keyboard.press('j');
  await page.locator('journal-list').getByText('Read the Land').click();
  await article(page, 'Read the Land');
});

test('help mode explains a control without pressing it, and terrain, tracks and a creature', async () => {
  const page = await openGame();
  await setOut(page);
  async function ask(pick, title) {
    await page.keyboard.press('F1');
    await pick();
    await article(page, title);
    await page.evaluate(() => wickwood.app.lore.wiki.close());
  }

  await ask(
    () => page.locator('[data-ui-target="hud.activity.pathfinding"]').click({ force: true }),
    'Travel',
  );
  expect((await runOf(page)).expedition.plan).toBeUndefined();
  await ask(() => page.locator('journal-list').click({ force: true }), 'The Journal');
  await page.evaluate(() =>
    Object.assign(
      wickwood.app.game.state.run.area.sites.find(({ kind }) => kind === 'caps'),
      { x: 22.5, y: 42.5 },
    ),
  );
  await ask(() => clickOn(page, { x: 22.5, y: 42.1 }), 'Not Discovered Yet');
  await ask(() => clickOn(page, { x: 22.5, y: 44.5 }), 'Terrain');
  await ask(() => clickOn(page, { x: 18.5, y: 44.5 }), 'Water');

  await walkTo(page, WOLF_SIGN);
  await choose(page, 'Walk on');
  await ask(() => clickOn(page, { x: WOLF_SIGN.x + 0.4, y: WOLF_SIGN.y - 0.2 }), 'Tracks');

  await page.evaluate(() =>
    Object.assign(wickwood.app.game.state.run.area.creatures[0], { x: 26.5, y: 39.5 }),
  );
  await advance(page, 7);
  const [wolf] = (await runOf(page)).area.creatures;
  await ask(() => clickOn(page, { x: wolf.x, y: wolf.y - 0.4 }), 'Wolf');
});

test('every HUD control has an article and a target, and shows its summary on hover', async () => {
  const page = await openGame();
  await setOut(page);
  const controls = await page
    .locator('.hud :is(button, .gauge, .tally)')
    .evaluateAll((elements) =>
      elements.map(({ dataset }) => [wickwood.app.lore.content.title(dataset.wikiId), dataset.uiTarget]),
    );
  expect(controls.length).toBeGreaterThan(20);
  expect(controls.filter(([title, target]) => !title || !UI_TARGETS.includes(target))).toEqual([]);
  await page.locator('[data-ui-target="hud.hydration"]').hover();
  await page.locator('wiki-tooltip').getByText('It falls by 7 an hour').waitFor();
});

test('a journey is previewed and committed, and marking the wolf sign puts a cross on the map', async () => {
  const page = await openGame();
  await setOut(page);
  await walkTo(page, { x: 24.5, y: 41.5 });
  await page.keyboard.press('p');
  await clickOn(page, { x: 24.5, y: 37.5 });
  await page
    .locator('.journey')
    .getByText(/^\d+ min$/)
    .waitFor();
  await press(page, 'Go');
  await press(page, '2×');
  await encounter(page, 'Fresh Wolf Sign').waitFor();

  const colourOfSign = () =>
    page
      .locator('.map canvas')
      .evaluate(
        (map, { x, y }) => [...map.getContext('2d').getImageData(x * 10, y * 10, 1, 1).data],
        WOLF_SIGN,
      );
  const cross = [0xff, 0x5a, 0x44, 0xff];
  expect(await colourOfSign()).not.toEqual(cross);
  await choose(page, 'Mark it on the map');
  expect(await speed(page)).toBe(2);
  await walkTo(page, { x: 24.5, y: 40.5 });
  await expect.poll(colourOfSign).toEqual(cross);
});

test('a reload in mid-dialog comes back to the same choice, and following the sign starts a hunt', async () => {
  const page = await openGame();
  await setOut(page);
  await walkTo(page, WOLF_SIGN);
  await encounter(page, 'Fresh Wolf Sign').waitFor();
  const before = await runOf(page);

  await page.reload();
  await press(page, 'Resume the expedition');
  await encounter(page, 'Fresh Wolf Sign').getByText('as broad as your palm').waitFor();
  expect(await runOf(page)).toMatchObject({
    tick: before.tick,
    player: { x: before.player.x, y: before.player.y },
  });
  await choose(page, 'Follow it');
  await page.getByText('Hunting…').waitFor();
});

test('the ford leads to the second map, with its own encounters and a health check', async () => {
  const page = await openGame();
  await setOut(page);
  await page.evaluate(() => Object.assign(wickwood.app.game.state.run.player, { x: 24.5, y: 5.5 }));
  await walkTo(page, { x: 24.5, y: 2.5 });
  await advance(page, 90);
  await encounter(page, 'The Greyfen').getByText('The trees thin and turn grey').waitFor();
  await choose(page, 'Close');
  await page.getByRole('heading', { name: 'The Greyfen' }).waitFor();
  await page.locator('.map-health').getByText('No problems').waitFor({ state: 'attached' });
  const { ids } = await page.evaluate(() => ({ ids: wickwood.app.lore.encounters.ids }));
  expect([ids.includes('greyfen.beacon'), ids.includes('fernhollow.hermit')]).toEqual([true, false]);
});

test('the lab plays a copy of the expedition, and leaves the expedition as it was', async () => {
  const page = await openGame();
  await setOut(page);
  await press(page, 'Menu');
  await press(page, 'Encounter lab');
  const lab = page.locator('encounter-lab');
  const read = () => page.evaluate(() => JSON.stringify([wickwood.app.lore.save(), wickwood.app.game.state]));
  const before = await read();

  await lab.getByRole('button', { name: /^warning\.thirst/ }).click();
  await lab.getByRole('button', { name: 'Copy the game' }).click();
  const hydration = await page.evaluate(() => wickwood.app.game.fact('hydration'));
  await expect
    .poll(async () => Number(await lab.getByLabel('hydration').inputValue()))
    .toBeCloseTo(hydration, 1);
  await lab.getByRole('button', { name: /^tracks\.fresh_wolf_sign/ }).click();
  await lab.getByRole('button', { name: /^Mark it on the map/ }).click();
  await lab.getByText('map/addMarker markerType: tracks').waitFor();
  expect(await read()).toBe(before);
});
