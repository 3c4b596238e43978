import { expect, test } from 'vitest';
import { button, encounter, expectAccessible, openGame, state, wiki } from '../../test/game.ts';

const LAZY_TAGS = ['notice-toasts', 'ui-spotlight', 'coach-line', 'content-health'];

test('elements wait for a runtime, and go blank when it is taken back', async () => {
  const page = await openGame({ bundle: false, tags: LAZY_TAGS });
  expect(await button(page, 'Help').count()).toBe(0);
  await page.evaluate('start()');
  await button(page, 'Help').waitFor();
  await page.getByText('Content health').waitFor();
  await expectAccessible(page);
  await encounter(page, 'wolf');
  await page.evaluate('release()');
  await expect.poll(() => page.locator('[part]').count()).toBe(0);
});

test('an open panel can be moved', async () => {
  const page = await openGame();
  const modal = await encounter(page, 'wolf');
  await modal.evaluate((panel) => document.querySelector('main').append(panel));
  await button(modal, 'Mark it').click();
  await state(page, '[game.commands, lore.inputCaptured]').toEqual([['map/mark'], false]);
});

test('elements that are removed while busy let go of everything, and are collected', async () => {
  const page = await openGame({ tags: LAZY_TAGS });
  await page.evaluate(`(async () => {
    lore.tutorial.startStage();
    lore.encounters.open('thirst');
    lore.encounters.open('wolf');
    lore.wiki.open('rest');
    document.querySelector('help-mode').active = true;
  })()`);
  const drawn = `['choices', 'prose', 'entry', 'toast', 'ring', 'hint', 'counts'].every((part) =>
    [...document.body.children].some((host) => host.shadowRoot?.querySelector('[part~=' + part + ']')))`;
  await state(page, drawn).toBe(true);
  await page.evaluate(`{
    const elements = [...document.querySelectorAll('body > :not(main)')];
    window.removed = elements.map((element) => new WeakRef(element));
    for (const element of elements) element.remove();
    lore.encounters.close();
  }`);
  await state(page, '[lore.inputCaptured, document.adoptedStyleSheets.length]').toEqual([false, 0]);
  await page.locator('#travel').click();
  await page.keyboard.press('F1');
  expect(await page.evaluate('game.heard')).toEqual(expect.arrayContaining(['click travel', 'keydown F1']));
  async function survivors() {
    await page.requestGC();
    return page.evaluate('removed.flatMap((element) => element.deref()?.localName ?? [])');
  }
  await expect.poll(survivors).toEqual([]);
});

test('two runtimes share a page', async () => {
  const page = await openGame();
  await page.evaluate(`(async () => {
    const root = document.body.appendChild(document.createElement('aside'));
    root.append(document.createElement('encounter-panel'), document.createElement('wiki-panel'));
    window.other = await createLore();
    waylore.provideRuntime(other, root);
    other.encounters.open('wolf');
  })()`);
  await page.locator('aside').getByRole('link', { name: 'water' }).click();
  await page.locator('aside').getByText('Springs let you').waitFor();
  expect(await page.locator('body > wiki-panel, body > encounter-panel').getByRole('dialog').count()).toBe(0);
  expect(await page.evaluate('[lore.inputCaptured, lore.wiki.current]')).toEqual([false, undefined]);
});

test('a lazy element has drawn itself once updateComplete resolves', async () => {
  const page = await openGame();
  const text = await page.evaluate(async () => {
    const health = document.body.appendChild(document.createElement('content-health'));
    await health.updateComplete;
    return health.shadowRoot.textContent;
  });
  expect(text).toContain('Articles');
});

test('a second copy of the package is harmless, and can provide the runtime', async () => {
  const page = await openGame({ bundle: false });
  await page.route('**/copy/**', async (route) =>
    route.fulfill({ response: await route.fetch({ url: route.request().url().replace('/copy/', '/') }) }),
  );
  await page.evaluate(`import('./copy/' + document.scripts[0].getAttribute('src')).then(() => start())`);
  await wiki(page, 'rest');
});

test('is themed from the page or from one element, and takes other words', async () => {
  const page = await openGame();
  await page.evaluate(`
    document.documentElement.style.setProperty('--waylore-surface', 'rgb(1, 2, 3)');
    document.querySelector('wiki-panel').style.setProperty('--waylore-text', 'rgb(250, 251, 252)');
    void waylore.provideRuntime(lore, document.body, { strings: { close: 'Shut' } });
  `);
  const panel = await wiki(page, 'rest');
  const styleOf = (selector) =>
    panel.locator(selector).evaluate((element) => ({ ...getComputedStyle(element) }));
  expect((await styleOf('dialog')).backgroundColor).toBe('rgb(1, 2, 3)');
  expect((await styleOf('.prose')).color).toBe('rgb(250, 251, 252)');
  await button(panel, 'Shut').click();
});

test('nothing moves for a player who asks for reduced motion', async () => {
  const page = await openGame({ reducedMotion: 'reduce' });
  await encounter(page, 'intro');
  await page.locator('[part=ring]').waitFor();
  const names = await page
    .locator('[part]')
    .evaluateAll((all) => all.map((part) => getComputedStyle(part).animationName));
  expect([...new Set(names)]).toEqual(['none']);
});

test('writes what is unsaved when the page is hidden', async () => {
  const page = await openGame({ bundle: false });
  const saved = await page.evaluate(`(async () => {
    let stored;
    const lore = await createLore('content', { store: { read: () => stored, write: (save) => { stored = save; } } });
    await lore.ready;
    waylore.provideRuntime(lore);
    lore.flags.set('late', true);
    const before = JSON.stringify(stored ?? '');
    dispatchEvent(new Event('pagehide'));
    return [before, JSON.stringify(stored)].map((text) => text.includes('late'));
  })()`);
  expect(saved).toEqual([false, true]);
});
