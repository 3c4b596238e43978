import { expect, test } from 'vitest';
import { button, encounter, frames, link, openGame, state, wiki } from '../../test/game.ts';

const SECRETS = /Wyrm|hoards|Secrets|quicksilver|Hidden spring|data-article="lair"/i;

/** All the markup on the page, shown or not. */
const MARKUP = `document.body.getHTML({ shadowRoots: [...document.querySelectorAll('*')].flatMap((host) => host.shadowRoot ?? []) })`;

test('no route leads to a locked article or section', async () => {
  const page = await openGame({ tags: ['coach-line', 'notice-toasts', 'content-health'] });
  const expectNoLeak = async () => expect(await page.evaluate(MARKUP)).not.toMatch(SECRETS);

  // The contents, a link and a related list, then an embed, a section and backlinks.
  for (const id of [undefined, 'travel', 'water']) {
    await wiki(page, id);
    await expectNoLeak();
  }
  const panel = await wiki(page, 'travel');
  expect(await panel.locator('[part~=backlinks] a').allTextContents()).not.toContain('Water');

  for (const query of ['wyrm', 'hoards', 'quicksilver', 'quicksilvre']) {
    await panel.getByRole('searchbox').fill(query);
    await panel.getByText('Nothing found.').waitFor();
  }

  await page.evaluate(
    `lore.wiki.open('lair'); lore.wiki.open('water#spring'); lore.wiki.open('water', 'spring')`,
  );
  await panel.getByText('Springs let you').waitFor();
  await expectNoLeak();
  await button(panel, 'Close').click();

  await page.locator('#water').evaluate((control) => control.setAttribute('data-wiki-id', 'lair'));
  await page.locator('#water').hover();
  await page.evaluate('new Promise((resolve) => setTimeout(resolve, 1000))');
  await expectNoLeak();
  await page.keyboard.press('F1');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Tab');
  await expectNoLeak();
  await page.locator('#water').click();
  await state(page, 'lore.wiki.currentId').toBe('home');

  await page.evaluate(`lore.tutorial.startStage(); lore.tutorial.latch('ran')`);
  await page.getByText('Reach the gate.').waitFor();
  await encounter(page, 'wolf');
  await expectNoLeak();

  await page.evaluate(`lore.flags.set('wyrm', true)`);
  await state(page, MARKUP).toMatch(SECRETS);
});

test('an unlock raises a notice, marks the article unread and counts towards completion', async () => {
  const page = await openGame();
  const panel = await wiki(page);
  await panel.getByText('Discovered 0 of 2').waitFor();
  await page.evaluate(`lore.flags.set('wyrm', true)`);
  await panel.getByText('Discovered 1 of 2').waitFor();
  await link(page.locator('notice-toasts'), 'Wyrm Lair').waitFor();
  await panel.locator('li', { hasText: 'Wyrm Lair' }).getByLabel('Unread').waitFor();
  await link(panel, 'Wyrm Lair').click();
  await button(panel, 'Back').click();
  await link(panel, 'Wyrm Lair').waitFor();
  expect(await panel.getByLabel('Unread').count()).toBe(0);
});

test('a section appears in the open article when unlocked, and a new game withholds it again', async () => {
  const page = await openGame();
  const panel = await wiki(page, 'water');
  await page.evaluate(`lore.flags.set('spring', true)`);
  await panel.getByText('quicksilver').waitFor();
  await page.evaluate(`lore.reset(); lore.wiki.open('water')`);
  await frames(page, 1);
  expect(await page.evaluate(MARKUP)).not.toMatch(SECRETS);
});

test('an unlock elsewhere leaves the open article as the player had it', async () => {
  const page = await openGame();
  const panel = await wiki(page, 'rich');
  await panel.getByText('Folded').click();
  await page.evaluate(`lore.flags.set('wyrm', true)`);
  await page.locator('[part~=toast]').waitFor();
  expect(await panel.locator('#inside').isVisible()).toBe(true);
});
