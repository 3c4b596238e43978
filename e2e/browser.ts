import { launchChromium } from '@waylore/tooling/chromium';
import { serveFolder } from '@waylore/tooling/serve';
import type { Browser, Page } from 'playwright';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';

/** Gives a file's tests pages in one Chromium. A test fails if its page throws. */
export function useBrowser(): () => Promise<Page> {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser.close());

  return async () => {
    const page = await browser.newPage();
    const errors: Error[] = [];
    page.on('pageerror', (error) => errors.push(error));
    onTestFinished(async () => {
      await page.close();
      expect(errors).toEqual([]);
    });
    return page;
  };
}

/** The address of a folder, served until the test ends. */
export async function hosted(folder: string, base = '/'): Promise<string> {
  const server = await serveFolder(folder, { base });
  onTestFinished(server.close);
  return server.url;
}

/** Does `act` as soon as `text` shows in the encounter panel, and waits for the text to leave. */
export async function answer(page: Page, text: string, act: () => Promise<unknown>): Promise<void> {
  const shown = page.locator('encounter-panel').getByText(text);
  await shown.waitFor();
  await act();
  await shown.waitFor({ state: 'hidden' });
}
