import { readFileSync } from 'node:fs';
import { stripTypeScriptTypes } from 'node:module';
import { join } from 'node:path';
import { REPO } from '@waylore/tooling/repo';
import { expect, test } from 'vitest';
import {
  boxOf,
  button,
  encounter,
  expectAccessible,
  expectFocus,
  link,
  openGame,
  PHONE,
  plugGamepad,
  state,
} from '../../test/game.ts';

const [A, DOWN] = [0, 13];

async function openForge(options = {}, attributes = {}) {
  const page = await openGame({ bundle: 'talk', ...options });
  await page
    .locator('encounter-panel')
    .evaluate((panel, values) => Object.assign(panel, values) && 0, attributes);
  const panel = await encounter(page, 'forge');
  const lines = () =>
    expect.poll(() =>
      panel
        .locator('[part~=line]')
        .allInnerTexts()
        .then((all) => all.map((text) => text.replace(/\s+/g, ' ').trim())),
    );
  return { page, panel, lines };
}

test('shows one line a press, with its speaker, and keeps the earlier ones and what was asked', async () => {
  const { page, panel, lines } = await openForge();
  await lines().toEqual(['Sparks drift out of the door.']);
  await page.keyboard.press('1');
  await page.keyboard.press('Enter');
  await link(panel.getByRole('log'), 'Ada').waitFor();
  await page.keyboard.press('Space');
  await lines().toEqual([
    'Sparks drift out of the door.',
    'Ada Mind the anvil.',
    'Pip cheeky She says that to the cat.',
  ]);
  expect(await panel.locator('[part=portrait] img').getAttribute('src')).toMatch(/cheeky.*\.svg$/);
  expect(await link(panel, 'Pip').count()).toBe(0);
  await page.evaluate(`lore.flags.set('met_pip', true)`);
  await link(panel, 'Pip').waitFor();
  await expectAccessible(page);

  // A screen reader hears what enters the log, so a line that has been said must stay the same node.
  const said = await panel.getByText('Mind the anvil.').elementHandle();
  await page.keyboard.press('Enter');
  await expectFocus(button(panel, 'Where is the ore'));
  await page.keyboard.press('1');
  await lines().toEqual(
    expect.arrayContaining(['Ada Mind the anvil.', 'Where is the ore?', 'Ada Down the old mine.']),
  );
  expect(await said.evaluate((node) => node.isConnected)).toBe(true);
  const [log, newest] = [await boxOf(panel.getByRole('log')), await boxOf(panel.locator('[part~=present]'))];
  expect(newest.bottom).toBeLessThanOrEqual(log.bottom);
});

test('a player who hurries through the lines makes no choice until they pause', async () => {
  const { page, panel } = await openForge();
  await page.clock.install();
  await page.clock.pauseAt(await page.evaluate('Date.now() + 60_000'));
  for (let press = 0; press < 8; press++) {
    await page.keyboard.press('Enter');
    await page.clock.runFor(150);
  }
  expect(await page.evaluate('lore.encounters.active.node')).toBe('hub');
  await page.clock.runFor(300);
  await page.keyboard.press('Enter');
  await panel.getByText('old mine').waitFor();
});

test('is played by gamepad, which can skip', async () => {
  const { page, panel, lines } = await openForge();
  const pad = await plugGamepad(page);
  await pad.tap(DOWN - 1);
  await expectFocus(button(panel, 'Skip'));
  await pad.tap(A);
  await lines().toHaveLength(3);
  await expectFocus(button(panel, 'Continue'));
  await pad.tap(A);
  await expectFocus(button(panel, 'Where is the ore'));
  await pad.tap(DOWN);
  await expectFocus(button(panel, 'Can you mend'));
});

test('sits at the bottom of a phone, goes on at a tap on the words, and turns right to left', async () => {
  const { page, panel, lines } = await openForge(PHONE, { placement: 'bottom' });
  await panel.getByRole('log').tap();
  await lines().toHaveLength(2);
  const { left, right, bottom } = await boxOf(panel.getByRole('dialog'));
  expect([left > 0, right < 360, bottom > 620 && bottom < 640]).toEqual([true, true, true]);
  expect((await boxOf(panel.locator('[part=portrait]'))).right).toBeLessThan(180);
  await page.evaluate(`lore.setLocale('ar')`);
  await lines().toEqual(['يتطاير الشرر من الباب.', 'Ada Mind the anvil.']);
  expect((await boxOf(panel.locator('[part=portrait]'))).left).toBeGreaterThan(180);
  await button(panel, 'متابعة').tap();
  await lines().toHaveLength(3);
});

test.each([
  ['types a line out, and a press finishes it', 'no-preference', true],
  ['types nothing out for a player who asks for reduced motion', 'reduce', false],
])('%s', async (_, reducedMotion, isTyped) => {
  const page = await openGame({ bundle: 'talk', reducedMotion });
  const unsaid = () => state(page, `[...(CSS.highlights.get('waylore-unsaid') ?? [])].join()`);
  await Promise.all([
    page.waitForEvent('requestfinished', (request) => request.url().includes('/typing-')),
    page.evaluate(`document.querySelector('encounter-panel').setAttribute('typewriter', '0.01')`),
  ]);
  const panel = await encounter(page, 'forge');
  await unsaid().toBe(isTyped ? 'parks drift out of the door.' : '');
  await page.keyboard.press('Enter');
  await unsaid().toBe('');
  await expect.poll(() => panel.locator('[part~=line]').count()).toBe(isTyped ? 1 : 2);
  await page.keyboard.press('End');
  await panel.getByText('to the cat').waitFor();
  await unsaid().toBe('');
});

test("the manual's own view plays a conversation with the panel's input", async () => {
  const [, example] = /```ts\n(.*?)```/s.exec(readFileSync(join(REPO, 'docs/own-view.md'), 'utf8'));
  const page = await openGame({ bundle: 'talk' });
  await page.evaluate(`{
    const { drawTree } = waylore;
    ${stripTypeScriptTypes(example.replace(/^(import .*|export )/gm, ''))}
    const panel = Object.assign(document.querySelector('encounter-panel'), { custom: true });
    showEncounters(lore, panel.appendChild(Object.assign(document.createElement('div'), { slot: 'view' })));
    lore.encounters.open('forge');
  }`);
  const view = page.locator('[slot=view]');
  const pad = await plugGamepad(page);
  await view.getByText('Sparks drift').waitFor();
  await page.keyboard.press('Enter');
  await view.getByText('Mind the anvil.').waitFor();
  await pad.tap(A);
  await button(view, 'Continue').click();
  await expectFocus(button(view, 'Where is the ore'));
  await page.keyboard.press('ArrowDown');
  await expectFocus(button(view, 'Can you mend'));
  await page.keyboard.press('1');
  await link(view, 'old mine').press('Enter');
  await state(page, 'lore.wiki.currentId').toBe('mine');
  for (const key of ['Escape', 'w', 'Escape']) await page.keyboard.press(key);
  await state(
    page,
    `[lore.encounters.active, game.heard.filter((event) => event.startsWith('key'))]`,
  ).toEqual([undefined, []]);
});

test('in a short inline panel, the portrait gives way to the buttons', async () => {
  const page = await openGame({ bundle: 'talk' });
  await page.locator('encounter-panel').evaluate((panel) => {
    panel.inline = true;
    panel.style.maxHeight = '12em';
  });
  const panel = await encounter(page, 'forge');
  await boxOf(panel.locator('dialog'));
  const [portrait, buttons] = await Promise.all(
    ['portrait', 'choices'].map((part) => boxOf(panel.locator(`[part=${part}]`))),
  );
  expect(portrait.bottom).toBeLessThanOrEqual(buttons.top);
  expect([portrait.height > 40, Math.round(portrait.width - portrait.height)]).toEqual([true, 0]);
});

test('the present line stays in view when the box changes size', async () => {
  const { page, panel } = await openForge();
  await page.evaluate(`lore.encounters.choose('continue')`);
  const present = panel.locator('[part~=present]', { hasText: 'What do you need?' });
  await present.waitFor();
  await page.setViewportSize({ width: 320, height: 380 });
  const bottom = (locator) => locator.evaluate((element) => element.getBoundingClientRect().bottom);
  await expect
    .poll(async () => (await bottom(panel.locator('[part=body]'))) - (await bottom(present)))
    .toBeGreaterThanOrEqual(0);
});
