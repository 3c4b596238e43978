import { join } from 'node:path';
import { serveFolder } from '@waylore/tooling/serve';
import { testBrowser } from '@waylore/tooling/test-browser';
import type { BrowserContextOptions, Page } from 'playwright';
import { expect, onTestFinished } from 'vitest';

const SMALL_LAPTOP = { viewport: { width: 1280, height: 640 } };
export const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };

async function hostedGame(): Promise<string> {
  const server = await serveFolder(join(import.meta.dirname, '..', 'dist'), { base: '/wiki/play/' });
  onTestFinished(server.close);
  return server.url;
}

/** The title screen of the built game, below a base path, for a new player. An error in the page fails the test. */
export async function openGame(options: BrowserContextOptions = SMALL_LAPTOP, url?: string): Promise<Page> {
  const address = url ?? (await hostedGame());
  const context = await (await testBrowser()).newContext({ locale: 'en', ...options });
  const errors: string[] = [];
  onTestFinished(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });
  const page = await context.newPage();
  page.setDefaultTimeout(90_000);
  page.on('pageerror', (error) => errors.push(String(error)));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.goto(address);
  await page.getByRole('heading', { name: 'Wickwood' }).waitFor();
  return page;
}
