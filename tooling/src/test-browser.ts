import type { Browser } from 'playwright';
import { launchChromium } from './chromium.ts';

let launched: Promise<Browser> | undefined;

/** The browser of the running test file. It starts on first use, and `close-browser.ts` ends it with the file. */
export function testBrowser(): Promise<Browser> {
  launched ??= launchChromium();
  return launched;
}

export async function closeTestBrowser(): Promise<void> {
  const browser = launched;
  launched = undefined;
  await (await browser)?.close();
}
