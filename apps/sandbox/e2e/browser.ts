import { join } from 'node:path';
import { launchChromium } from '@waylore/tooling/chromium';
import { type StaticServer, serveFolder } from '@waylore/tooling/serve';
import type { Browser, BrowserContextOptions, Page } from 'playwright';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';

const SMALL_LAPTOP = { viewport: { width: 1280, height: 640 } };
export const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };

let browser: Browser;
let server: StaticServer;
const errors: string[] = [];

beforeAll(async () => {
  server = await serveFolder(join(import.meta.dirname, '..', 'dist'), { base: '/wiki/play/' });
  browser = await launchChromium();
});

afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  expect(errors.splice(0)).toEqual([]);
});

afterAll(async () => {
  await browser.close();
  await server.close();
});

/** The title screen of the built game, below a base path, for a new player. An error in the page fails the test. */
export async function openGame(
  options: BrowserContextOptions = SMALL_LAPTOP,
  url = server.url,
): Promise<Page> {
  const page = await (await browser.newContext({ locale: 'en', ...options })).newPage();
  page.setDefaultTimeout(90_000);
  page.on('pageerror', (error) => errors.push(String(error)));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.goto(url);
  await page.getByRole('heading', { name: 'Wickwood' }).waitFor();
  return page;
}
