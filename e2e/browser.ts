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

/** Does `act` until `text` has left the encounter panel, which ignores input that comes as it opens. */
export async function answer(page: Page, text: string, act: () => Promise<unknown>): Promise<void> {
  const shown = page.locator('encounter-panel').getByText(text);
  await shown.waitFor();
  await expect
    .poll(
      async () => {
        if (await shown.isVisible()) await act();
        return shown.isVisible();
      },
      { interval: 300 },
    )
    .toBe(false);
}
