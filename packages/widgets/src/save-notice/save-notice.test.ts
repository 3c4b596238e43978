import { expect, test } from 'vitest';
import {
  boxOf,
  button,
  encounter,
  expectAccessible,
  openGame,
  PHONE,
  plugGamepad,
  state,
} from '../../test/game.ts';

const NOT_SAVING = 'Your progress is not being saved';

async function startSaving(page, store = `waylore.localStorageStore('game')`) {
  await state(page, 'typeof createLore').toBe('function');
  await page.evaluate(`createLore('content', { store: ${store} }).then((created) => {
    waylore.provideRuntime((window.lore = created));
  })`);
  return page.locator('save-notice');
}

async function reload(page) {
  await page.reload();
  return startSaving(page);
}

test('with only the four tags, a second tab’s save is told at once, and either game can be had', async () => {
  const first = await openGame({ bundle: false });
  const notice = await startSaving(first);
  await first.evaluate(`lore.flags.set('tab', 1)`);
  const [second] = await Promise.all([
    first.waitForEvent('popup'),
    first.evaluate('void open(location.href)'),
  ]);
  await second.waitForURL(first.url());
  await startSaving(second);
  expect(await notice.count()).toBe(0);

  await second.evaluate(`lore.flags.set('tab', 2)`);
  await notice.getByText('another tab').waitFor();
  await first.evaluate(`lore.flags.set('more', true)`);
  await expectAccessible(first);
  await button(notice, 'Keep this game').dblclick();
  await notice.getByText('was set aside').waitFor();
  expect(await notice.getByText(NOT_SAVING).count()).toBe(0);
  await second.getByText(NOT_SAVING).waitFor();
  await button(second, 'Load the other').click();
  await state(second, 'lore.save().flags').toEqual({ tab: 1, more: true });
  await second.close();

  await reload(first);
  await state(first, 'lore.save().flags').toEqual({ tab: 1, more: true });
  await button(notice, 'Bring it back').click();
  await reload(first);
  await state(first, 'lore.save().flags').toEqual({ tab: 2 });
  await button(notice, 'Delete').click();
  await notice.getByText('cannot be undone').waitFor();
  await state(first, 'lore.autosave.replaced.length').toBe(1);
  await button(notice, 'Delete').click();
  await notice.waitFor({ state: 'detached' });
});

test('a full store is told over an encounter on a phone, within the keyboard’s reach, until it has room', async () => {
  const page = await openGame({ bundle: false, ...PHONE });
  const notice = await startSaving(
    page,
    `{ read: () => game.stored, write(save) { if (!game.hasRoom) throw new Error('full'); game.stored = save; } }`,
  );
  await encounter(page, 'wolf');
  await button(notice, 'Try again').tap();
  const { left, right } = await boxOf(notice.getByRole('alert'));
  expect([left >= 0, right <= 360]).toEqual([true, true]);
  await button(notice, 'Show less').tap();
  await button(notice, 'Try again').waitFor({ state: 'detached' });
  await notice.getByText(NOT_SAVING).waitFor();

  await page.keyboard.press('Shift+Tab');
  await expect
    .poll(() => page.keyboard.press('Tab').then(() => page.evaluate('document.activeElement.localName')))
    .toBe('save-notice');
  await page.keyboard.press('Enter');
  await button(notice, 'Try again').waitFor();
  await page.evaluate('game.hasRoom = true');
  await notice.waitFor({ state: 'detached', timeout: 40_000 });
  await state(page, 'game.stored.active.id').toBe('wolf');
});

test('a save that is cut short is told, and can be had as a file once it is replaced', async () => {
  const page = await openGame({ bundle: false });
  await page.evaluate(`localStorage.game = '{"format":2,"enc'`);
  const notice = await startSaving(page);
  await notice.getByText('damaged').waitFor();
  await button(notice, 'Keep this game').click();
  const [file] = await Promise.all([page.waitForEvent('download'), button(notice, 'Download').click()]);
  expect((await (await file.createReadStream()).toArray()).join('')).toBe('{"format":2,"enc');
});

async function damagedSave(options) {
  const page = await openGame({ bundle: false, ...options });
  await page.evaluate(`localStorage.game = 'broken'`);
  const notice = await startSaving(page);
  await notice.getByText('damaged').waitFor();
  return { page, notice };
}

const FULLSCREEN = `document.querySelector('canvas').requestFullscreen()`;
const MENU = `document.body.appendChild(document.createElement('dialog')).showModal()`;

test.each([
  ['a click over a fullscreen canvas', FULLSCREEN, 'mouse.click'],
  ['a tap over a fullscreen canvas', FULLSCREEN, 'touchscreen.tap'],
  ['a click over a modal dialog of the game’s', MENU, 'mouse.click'],
])('it takes %s, and the game has the pointer elsewhere', async (_, setting, method) => {
  const { page, notice } = await damagedSave({ hasTouch: true });
  await page.evaluate(setting);
  const [device, press] = method.split('.');
  const { x, y, width, height } = await boxOf(button(notice, 'Keep this game'));
  await page[device][press](x + width / 2, y + height / 2);
  await notice.getByText('was set aside').waitFor();
  await page.mouse.move(600, 600);
  expect(await notice.locator(':modal').count()).toBe(0);
});

test('a gamepad answers it and closes it through help mode, over a fullscreen canvas too', async () => {
  const [A, VIEW, UP] = [0, 8, 12];
  const { page, notice } = await damagedSave();
  await page.evaluate(FULLSCREEN);
  const pad = await plugGamepad(page);
  await pad.tap(VIEW);
  await page.locator('help-mode [part~=hint]').waitFor({ state: 'attached' });
  for (const index of [UP, UP, A]) await pad.tap(index);
  await notice.getByText('was set aside').waitFor();
  for (const index of [UP, A]) await pad.tap(index);
  await notice.getByText('was set aside').waitFor({ state: 'detached' });
});

test('the player is told with the network cut, and not where the game has hidden the notice', async () => {
  const page = await openGame({ bundle: false });
  await page.evaluate(`localStorage.game = 'broken'`);
  await page.route('**/*.js', (route) => route.abort());
  await (await startSaving(page)).getByText(NOT_SAVING).waitFor();

  await page.evaluate(
    `document.body.append(Object.assign(document.createElement('save-notice'), { hidden: true }))`,
  );
  await startSaving(page);
  await page.getByText(NOT_SAVING).waitFor({ state: 'detached' });
});
