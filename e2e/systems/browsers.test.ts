import { join } from 'node:path';
import { waylore as command } from '@waylore/tooling/command';
import { build } from 'vite';
import { expect, test, vi } from 'vitest';
import { waylore } from 'waylore/vite';
import { hosted } from '../browser.ts';
import { gameProject } from '../installation.ts';
import { type Driver, firefox, webKit } from './drivers.ts';
import { CONTENT, GAME } from './project.ts';

const PATIENCE = { timeout: 90_000, interval: 100 };

/** Runs in the page. The middle of an element, in any shadow root, that has this text and that a click would reach. */
function reachable(selector, text) {
  const within = (root) =>
    [...root.querySelectorAll('*')].flatMap((each) => [
      each,
      ...(each.shadowRoot ? within(each.shadowRoot) : []),
    ]);
  for (const element of within(document)) {
    if (!element.matches(selector) || !element.textContent.includes(text)) continue;
    const { left, top, width, height } = element.getBoundingClientRect();
    const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
    if (element.contains(element.getRootNode().elementFromPoint(x, y)))
      return { x, y, pixels: element.naturalWidth };
  }
}

function playerOf(driver: Driver) {
  const find = (selector, text = '') =>
    driver.evaluate(`(${reachable})(...${JSON.stringify([selector, text])})`);

  /** Waits until it shows, and has come to rest. */
  function see(selector, text = '') {
    let last: unknown;
    return vi.waitFor(async () => {
      const [before, now] = [last, await find(selector, text)];
      last = now;
      expect(now, `${selector} ${text}`).not.toBeNull();
      expect(now).toEqual(before);
      return now;
    }, PATIENCE);
  }

  async function click(selector, text = '') {
    const { x, y } = await see(selector, text);
    const presses = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
    await driver.perform({
      id: 'mouse',
      type: 'pointer',
      actions: [{ type: 'pointerMove', x, y }, ...presses],
    });
  }

  function type(keys) {
    const actions = [...keys].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value })));
    return driver.perform({ id: 'keyboard', type: 'key', actions });
  }

  const until = (read) => expect.poll(read, PATIENCE);
  return { find, see, click, type, until };
}

test.each([
  ['WebKit', webKit],
  ['Firefox', firefox],
])('a game and its website work in %s', { timeout: 900_000 }, async (_, launch) => {
  const dir = gameProject({ ...CONTENT, ...GAME });
  const { status, stderr } = await command(dir, 'build', '--strict');
  expect(status, stderr).toBe(0);
  await build({ root: dir, configFile: false, logLevel: 'silent', plugins: [waylore()] });
  const [game, site] = await Promise.all(['dist', 'site'].map((folder) => hosted(join(dir, folder))));
  const driver = await launch();
  const { find, see, click, type, until } = playerOf(driver);

  await driver.goto(game);
  await see('p', 'A heron stands');
  await click('[part=choice]', 'Wait for the ferry');

  await click('#talk');
  await see('[part~=line]', 'Crossing, are you?');
  await click('[part=continue]');
  await see('[part~=line]', 'That is two coins.');
  await click('[part=choice]', 'Pay her');
  await see('[part~=line]', 'Sit in the middle.');
  await click('[part=finish]');
  await see('output', 'The Ferry, crossings: 1');

  await click('button[aria-pressed=false][part~=panel]');
  await until(() => driver.evaluate("document.querySelector('help-mode').active")).toBe(true);
  await click('[data-wiki-id=river]');
  await see('p', 'The current is swift.');
  await until(() => find('img[alt=Ripple]')).toMatchObject({ pixels: 1 });

  await click('input[type=search]');
  await type('planks');
  await click('[part=results] li', 'The Jetty');
  await until(() => find('[part=results]')).toBeNull();
  await see('p', 'A heron stands');
  expect(await driver.evaluate('faults')).toEqual([]);

  await until(() => driver.evaluate('JSON.stringify({ ...localStorage })')).toContain('crossings');
  await driver.goto(game);
  await see('output', 'The Ferry, crossings: 1');
  expect(await find('[part=choice]')).toBeNull();
  expect(await driver.evaluate('faults')).toEqual([]);

  await driver.goto(site);
  await click('h1', 'The Ferry');
  await type('/');
  await click('dialog input[type=search]');
  await type('heron');
  await click('dialog li > a', 'The Jetty');
  await see('h1', 'The Jetty');
});
