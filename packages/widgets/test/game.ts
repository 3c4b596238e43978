import { testBrowser } from '@waylore/tooling/test-browser';
import axe from 'axe-core';
import type { BrowserContextOptions, Locator, Page } from 'playwright';
import { expect, inject, onTestFinished } from 'vitest';

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

interface GameOptions extends BrowserContextOptions {
  /** Elements to add to the four that the page has. */
  readonly tags?: readonly string[];
  /** The bundle to start with. With false, the page has no runtime yet. */
  readonly bundle?: string | false;
}

/**
 * The test game, under `default-src 'self'` with Trusted Types required. Its scripts see `lore`, `waylore`
 * and `game`. A violation of that policy or an uncaught error fails the test.
 */
export async function openGame({
  tags = [],
  bundle = 'content',
  ...options
}: GameOptions = {}): Promise<Page> {
  const page = await (await testBrowser()).newPage({ viewport: { width: 1280, height: 720 }, ...options });
  const uncaught: Error[] = [];
  page.on('pageerror', (error) => uncaught.push(error));
  onTestFinished(async () => {
    const violations = await page.evaluate('game.violations');
    await page.close();
    expect({ violations, uncaught }).toEqual({ violations: [], uncaught: [] });
  });
  await page.goto(inject('gameUrl'));
  await page.evaluate(
    (names) => document.body.append(...names.map((tag) => document.createElement(tag))),
    tags,
  );
  if (bundle) await page.evaluate(`start('${bundle}')`);
  return page;
}

/** Waits for an expression in the page to pass an assertion. */
export function state(page: Page, expression: string) {
  return expect.poll(() => page.evaluate(expression), { message: expression });
}

/** The button whose name starts so. A choice's goes on with its consequence. */
export function button(scope: Page | Locator, name: string | RegExp): Locator {
  return scope.getByRole('button', { name: typeof name === 'string' ? new RegExp(`^${name}`) : name });
}

export function link(scope: Page | Locator, name: string | RegExp): Locator {
  return scope.getByRole('link', { name, exact: true });
}

export function hasFocus(target: Locator): Promise<boolean> {
  return target.evaluate((element) => (element.getRootNode() as Document).activeElement === element);
}

export async function expectFocus(target: Locator): Promise<void> {
  await expect.poll(() => hasFocus(target)).toBe(true);
}

export async function frames(page: Page, count = 3): Promise<void> {
  for (let frame = 0; frame < count; frame++) await page.evaluate(() => new Promise(requestAnimationFrame));
}

/** Opens an encounter, and waits until it can be answered. */
export async function encounter(page: Page, id: string): Promise<Locator> {
  await page.evaluate(`lore.encounters.open('${id}')`);
  await page.locator('[part=choices]').waitFor();
  return page.locator('encounter-panel');
}

/** Opens an article or the contents, and waits until it shows. */
export async function wiki(page: Page, id?: string): Promise<Locator> {
  const title = await page.evaluate(`lore.wiki.open(${JSON.stringify(id)}), lore.wiki.title('${id}')`);
  const panel = page.locator('wiki-panel');
  await panel.getByRole('heading', { level: 1, name: `${title ?? 'Contents'}` }).waitFor();
  return panel;
}

export async function boxOf(target: Locator) {
  await target.waitFor();
  return target.evaluate(async (element) => {
    await Promise.all(
      element
        .getAnimations()
        .filter(({ effect }) => effect?.getTiming().iterations === 1)
        .map(({ finished }) => finished),
    );
    return element.getBoundingClientRect().toJSON() as Omit<DOMRect, 'toJSON'>;
  });
}

export async function expectAccessible(page: Page): Promise<void> {
  if (!(await page.evaluate('window.axe !== undefined'))) await page.evaluate(`${axe.source};0`);
  const { violations } = await page.evaluate<axe.AxeResults>('axe.run({ preload: false })');
  expect(
    violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
  ).toEqual([]);
}

/** No browser can be given a real gamepad, so the Gamepad API's one source is replaced. */
export async function plugGamepad(page: Page) {
  await page.evaluate(`
    window.pad = { mapping: 'standard', axes: [0, 0, 0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
    pad.reads = 0;
    navigator.getGamepads = () => (pad.reads++, [null, pad]);
    dispatchEvent(new Event('gamepadconnected'));
  `);
  // Its code loads now, and reads the buttons for the first time.
  await state(page, 'pad.reads').toBeGreaterThan(2);
  async function set(index: number, pressed: boolean): Promise<void> {
    await page.evaluate(`pad.buttons[${index}].pressed = ${pressed}`);
    await frames(page);
  }
  /** Within the page, so that a slow machine cannot hold a direction until it repeats. */
  async function tap(index: number): Promise<void> {
    await page.evaluate(`(async () => {
      for (const pressed of [true, false, false]) {
        pad.buttons[${index}].pressed = pressed;
        await new Promise(requestAnimationFrame);
      }
    })()`);
  }
  return { set, tap };
}
