import { spawn } from 'node:child_process';
import { printedUrl } from '@waylore/tooling/command';
import { REPO, SAMPLE_SITE } from '@waylore/tooling/repo';
import { serveFolder } from '@waylore/tooling/serve';
import { expect, onTestFinished, test } from 'vitest';
import { brokenLinks } from '../apps/site/e2e/crawl.ts';
import { newPage } from './browser.ts';

test('the sample site has no broken link', () => {
  expect(brokenLinks(SAMPLE_SITE)).toEqual([]);
});

test("the sample site's search answers a thirsty player", async () => {
  const server = await serveFolder(SAMPLE_SITE);
  onTestFinished(server.close);
  const page = await newPage();
  for (const query of ['how not to die of thirst', 'thrist', 'dehydration', 'watr']) {
    await page.goto(server.url);
    await page.keyboard.press('/');
    await page.keyboard.insertText(query);
    const firstThree = page.locator('dialog li:nth-child(-n + 3) > a:first-child strong');
    await firstThree
      .getByText(/^(Hydration|Water)$/)
      .first()
      .waitFor();
  }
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
