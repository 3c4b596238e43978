import { appendFile, cp, mkdtemp, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { waylore } from '@waylore/tooling/command';
import { REPO } from '@waylore/tooling/repo';
import { createServer } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { openGame } from './browser.ts';
import { advance, press, runOf, setOut, skipTrials } from './player.ts';

const GAME = 'apps/sandbox';
const FILES = [
  'docs',
  'assets',
  'tsconfig.base.json',
  'waylore.config.ts',
  `${GAME}/src`,
  `${GAME}/index.html`,
  `${GAME}/vite.config.ts`,
];

/** A copy of the project to edit, which borrows the checkout's packages. */
async function copyProject() {
  const dir = await mkdtemp(join(tmpdir(), 'wickwood-'));
  onTestFinished(() => rm(dir, { recursive: true, force: true, maxRetries: 5 }));
  for (const path of FILES) await cp(join(REPO, path), join(dir, path), { recursive: true });
  for (const folder of ['', GAME])
    await symlink(join(REPO, GAME, 'node_modules'), join(dir, folder, 'node_modules'), 'junction');
  await writeFile(join(dir, 'package.json'), '{ "type": "module" }');
  return dir;
}

async function develop(dir) {
  const server = await createServer({
    root: join(dir, GAME),
    cacheDir: join(dir, '.vite'),
    configLoader: 'native',
    logLevel: 'silent',
    server: { host: '127.0.0.1', port: 0, fs: { allow: [dir, REPO] } },
  });
  onTestFinished(() => server.close());
  await server.listen();
  return openGame(undefined, server.resolvedUrls.local[0]);
}

test('a broken link shows on the title screen in development, and stays up on a map', async () => {
  const dir = await copyProject();
  const page = await develop(dir);
  await page.locator('content-health').getByText('No problems').waitFor();
  await appendFile(join(dir, 'docs/wiki/gameplay/rest.md'), '\nSee [sleep](slepe.md).\n');
  await page.locator('.title content-health').getByText('docs/wiki/gameplay/rest.md').waitFor();
  await page.locator('.title content-health').getByText('slepe.md').first().waitFor();

  await setOut(page);
  await page.locator('.curtain').waitFor({ state: 'hidden' });
  expect(await page.locator('.map-health').getByText('docs/wiki/gameplay/rest.md').isVisible()).toBe(true);
});

test("changing the dagger's damage in one file changes the game, the panel and the site", async () => {
  const dir = await copyProject();
  const table = join(dir, 'assets/data/tables/items.json');
  const items = JSON.parse(await readFile(table, 'utf8'));
  items.whisper_dagger.damage = 23;
  await writeFile(table, JSON.stringify(items));

  const page = await develop(dir);
  await skipTrials(page, 6);
  await press(page, 'Continue the trials');
  await page.locator('coach-line').getByRole('link').click();
  await page.locator('wiki-panel').getByText('deals 23 damage').waitFor();
  await page.locator('wiki-panel').getByRole('button', { name: 'Close' }).click();
  await press(page, /Whisper Dagger.*Damage 23/s);
  await press(page, 'Descend');
  await advance(page, 1);
  await page.evaluate(() => Object.assign(wickwood.app.game.state.run.player, { y: 12.5 }));
  await page.evaluate(() => wickwood.app.lore.time.setPlayerSpeed(1));
  await page.keyboard.press('f');
  const [boss] = (await runOf(page)).area.creatures;
  expect(boss.maxHealth - boss.health).toBe(23);
  await page.close();

  expect(await waylore(dir, 'build')).toMatchObject({ status: 0 });
  expect(await readFile(join(dir, 'site/gear/whisper-dagger/index.html'), 'utf8')).toContain('23 damage');
});
