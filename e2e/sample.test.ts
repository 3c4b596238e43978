import { spawn } from 'node:child_process';
import { printedUrl } from '@waylore/tooling/command';
import { REPO, SAMPLE_SITE } from '@waylore/tooling/repo';
import { expect, onTestFinished, test } from 'vitest';
import { brokenLinks } from '../apps/site/e2e/crawl.ts';
import { useBrowser } from './browser.ts';

const newPage = useBrowser();

test('the sample site has no broken link', () => {
  expect(brokenLinks(SAMPLE_SITE)).toEqual([]);
});

test('the sample site is served with the sandbox beside it', async () => {
  const server = spawn(process.execPath, ['tooling/src/sample/serve.ts'], {
    cwd: REPO,
    env: { ...process.env, PORT: '0' },
  });
  onTestFinished(() => server.kill());
  const url = await printedUrl(server);
  const page = await newPage();
  const missing: string[] = [];
  page.on('response', (response) => response.status() >= 400 && missing.push(response.url()));

  await page.goto(url);
  await page.locator('main a[href="/play/"]:visible').first().click();
  await page.waitForURL(`${url}play/`);
  await page
    .locator('content-health')
    .getByText(/articles/i)
    .first()
    .waitFor({ state: 'attached' });
  expect(missing).toEqual([]);
});
