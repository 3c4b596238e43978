import { expect, test } from 'vitest';
import { boxOf, button, expectAccessible, expectFocus, openGame, PHONE, state } from '../../test/game.ts';

const ENTRIES = `
  lore.journal.addEntry({ contentId: 'travel', category: 'Tutorial', tags: ['basics'], timeTick: 5 });
  lore.journal.addEntry({ contentId: 'water', category: 'Warning', tags: ['needs'] });
  lore.journal.addEntry({ contentId: 'rest', category: 'Tutorial', tags: ['needs'] });
`;

async function openJournal(options?) {
  const page = await openGame(options);
  await page.evaluate(ENTRIES);
  const list = page.locator('journal-list');
  await list.getByText('Getting about.').waitFor();
  return { page, list, titles: () => expect.poll(() => list.locator('[part=entry] b').allTextContents()) };
}

test('lists entries newest first, and a click opens one and marks it read', async () => {
  const { page, list, titles } = await openJournal();
  await titles().toEqual(['Rest', 'Water', 'Travel']);
  expect(await button(list, /^Travel/).innerText()).toMatch(/Time 5.*Getting about.*Tutorial.*#basics/is);
  await expectAccessible(page);
  await list.evaluate((element) => {
    element.formatTime = (tick) => `Day ${tick}`;
  });
  await list.getByText('Day 5').click();
  await state(page, '[lore.wiki.currentId, lore.journal.unreadCount]').toEqual(['travel', 2]);
  await button(list, 'Mark all read').click();
  await expect.poll(() => list.locator('[part=unread], [part=badge]').count()).toBe(0);
});

test('filters by category, tag and unread, also as entries arrive', async () => {
  const { page, list, titles } = await openJournal();
  await button(list, 'Tutorial').click();
  await titles().toEqual(['Rest', 'Travel']);
  await list.getByRole('combobox').selectOption('needs');
  await page.evaluate(
    `for (const category of ['Tutorial', 'Decision']) lore.journal.addEntry({ contentId: 'wolf', category, tags: ['needs'] })`,
  );
  await titles().toEqual(['Wolf Sign', 'Rest']);
  await page.evaluate(`lore.journal.markRead('journal_003')`);
  await button(list, 'Unread').click();
  await titles().toEqual(['Wolf Sign']);
  await button(list, 'All').click();
  await titles().toHaveLength(5);
});

test("an entry for a section has that section's heading and opening words", async () => {
  const { page, list } = await openJournal();
  await page.evaluate(`lore.journal.addEntry({ contentId: 'wolf#den' })`);
  await button(list, /^The den.*Eyes glint/).waitFor();
});

test('shows only the slot that was loaded last', async () => {
  const { page, list, titles } = await openJournal();
  await button(list, 'Warning').click();
  await page.evaluate(
    `lore.reset(); lore.journal.addEntry({ contentId: 'wolf' }); lore.journal.addEntry({ contentId: 'gone' })`,
  );
  await titles().toEqual(['This page is lost', 'Wolf Sign']);
  expect(await button(list, 'Warning').count()).toBe(0);
});

test('draws a few dozen rows of 10,000, and reaches the oldest by scrolling or by keys', async () => {
  const { page, list } = await openJournal();
  await page.evaluate(
    `for (let tick = 3; tick < 10000; tick++) lore.journal.addEntry({ contentId: 'wolf', timeTick: tick })`,
  );
  await list.getByRole('button', { name: 'Time 9999' }).focus();
  for (let press = 0; press < 45; press++) await page.keyboard.press('ArrowDown', { delay: 20 });
  await expectFocus(list.getByRole('button', { name: 'Time 9954' }));
  const row = list.getByRole('button', { name: 'Time 9954' });
  const { top } = await boxOf(row);
  await page.evaluate(`lore.journal.addEntry({ contentId: 'rest' })`);
  expect(Math.abs((await boxOf(row)).top - top)).toBeLessThan(2);
  await list.locator('[part=body]').evaluate((body) => body.scrollTo(0, body.scrollHeight));
  await button(list, /^Travel/).waitFor();
  expect((await boxOf(button(list, /^Travel/))).bottom).toBeCloseTo(
    (await boxOf(list.locator('[part=body]'))).bottom,
    -1,
  );
  expect(await list.locator('[part=entry]').count()).toBeLessThan(50);
  await button(list, /^Journal/).click();
  await button(list, /^Journal/).click();
  await list.getByText('Time 9999').waitFor();
});

test('fits a phone, and collapses to a button with the unread count', async () => {
  const { page, list } = await openJournal(PHONE);
  expect((await boxOf(list)).right).toBeLessThanOrEqual(360);
  await button(list, 'Journal 3').tap();
  await expect.poll(() => list.getByRole('button').count()).toBe(1);
  await expectAccessible(page);
});

test("closes on a second tap of the game's button, and on Escape once the player has opened it", async () => {
  const { page, list } = await openJournal(PHONE);
  const collapsed = () => state(page, 'list.collapsed');
  await page.evaluate(`
    window.list = document.querySelector('journal-list');
    document.querySelector('#travel').onclick = () => list.toggle();
  `);
  await page.keyboard.press('Escape');
  expect(await page.evaluate('game.heard')).toContain('keydown Escape');
  for (const wanted of [true, false, true, false]) {
    await page.locator('#travel').tap();
    await collapsed().toBe(wanted);
  }
  await page.keyboard.press('Escape');
  await collapsed().toBe(true);
  await expectFocus(page.locator('#travel'));
  await button(list, /^Journal/).click();
  await collapsed().toBe(false);
  await page.keyboard.press('Escape');
  await collapsed().toBe(true);
});

test('a repeated entry comes to the top with its count, and the filter stays', async () => {
  const { page, list, titles } = await openJournal();
  const add = (id) =>
    page.evaluate(`lore.journal.addEntry({ contentId: '${id}', category: 'Warning', tags: ['needs'] })`);
  await button(list, 'Warning').click();
  for (const id of ['wolf', 'water', 'water']) await add(id);
  await titles().toEqual(['Water', 'Wolf Sign']);
  expect(await list.locator('[part=count]').allTextContents()).toEqual(['×3']);
});

test('shows an objective with its steps ticked, and folds it once it is done', async () => {
  const page = await openGame({ bundle: 'talk', ...PHONE });
  const objective = page.locator('journal-list').getByRole('group');
  await page.evaluate(
    `lore.encounters.open('forge'); ['continue', 'mend'].map(lore.encounters.choose); lore.encounters.close()`,
  );
  await objective.getByText('Dig coal').waitFor();
  expect(await objective.innerText()).not.toContain('Carry');
  await page.evaluate(`lore.flags.set('dug', true)`);
  await objective.getByText('She waits at the forge.').waitFor();
  expect(await objective.getByRole('list').ariaSnapshot()).toMatch(
    /img "Completed"\s+- text: Dig coal\s+- listitem: Carry it home/,
  );
  await page.locator('[part~=toast]').getByText('Carry it home').waitFor();
  await expectAccessible(page);
  await page.evaluate(`lore.flags.set('carried', true)`);
  await expect.poll(() => objective.innerText()).toMatch(/^Coal for Ada\s+Completed$/);
});

test('an objective links to its article, unless that is a script', async () => {
  const page = await openGame({ bundle: 'talk' });
  await page.evaluate(
    `lore.encounters.open('forge'); ['continue', 'mend'].map(lore.encounters.choose); lore.flags.set('cat', true)`,
  );
  const objective = (title) => page.locator('journal-list').getByRole('group').filter({ hasText: title });
  await objective('Coal for Ada').getByRole('link').waitFor();
  await objective('The Cat').waitFor();
  expect(await objective('The Cat').getByRole('link').count()).toBe(0);
});

test('shows a noted section of a script in place, and Escape goes back to its entry', async () => {
  const page = await openGame({ bundle: 'talk' });
  const list = page.locator('journal-list');
  await page.evaluate(`lore.journal.addEntry({ contentId: 'forge#greet' })`);
  await button(list, 'At the Forge').press('Enter');
  await list.getByText('Pip: She says that to the cat.').waitFor();
  expect(await list.getByText('What do you need').count()).toBe(0);
  expect(await page.evaluate('[lore.wiki.current, lore.journal.unreadCount]')).toEqual([undefined, 0]);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expectFocus(button(list, 'At the Forge'));
});
