import { join } from 'node:path';
import { waylore } from '@waylore/tooling/command';
import { createServer } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { answer, newPage } from './browser.ts';
import { gameProject } from './installation.ts';

test('`waylore init` leads to an encounter in a game', async () => {
  const dir = gameProject({});
  await waylore(dir, 'init');
  const server = await createServer({
    root: join(dir, 'waylore-demo'),
    logLevel: 'silent',
    server: { host: '127.0.0.1', port: 0 },
  });
  onTestFinished(() => server.close());
  await server.listen();
  const page = await newPage();
  await page.goto(server.resolvedUrls.local[0]);

  await answer(page, 'The road is long', () => page.keyboard.press('Escape'));
  for (let steps = 0; steps < 3; steps++)
    await page.getByRole('button', { name: 'Walk', exact: true }).click();
  expect(await page.locator('#status').textContent()).toBe('Steps: 3. Water: 2.');
  await answer(page, 'Cold water runs', () => page.keyboard.press('1'));
  expect(await page.locator('#status').textContent()).toBe('Steps: 3. Water: 5.');
});
