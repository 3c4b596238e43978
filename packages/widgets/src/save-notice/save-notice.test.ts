import { expect, test } from 'vitest';
import { boxOf, button, encounter, expectAccessible, openGame, PHONE, state } from '../../test/game.ts';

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
