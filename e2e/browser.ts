import { serveFolder } from '@waylore/tooling/serve';
import { testBrowser } from '@waylore/tooling/test-browser';
import type { Page } from 'playwright';
import { expect, onTestFinished } from 'vitest';

/** A test fails if its page throws. */
export async function newPage(): Promise<Page> {
  const page = await (await testBrowser()).newPage();
  const errors: Error[] = [];
  page.on('pageerror', (error) => errors.push(error));
  onTestFinished(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
  return page;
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
