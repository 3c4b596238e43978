import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { scratchProject } from '@waylore/content/scratch';
import { build } from 'vite';
import { expect, inject, test } from 'vitest';
import { openGame } from '../test/game.ts';

const MAX_GZIP_BYTES = 40_000;

const built = (path) => JSON.stringify(join(import.meta.dirname, '../../../dist', path));

test('all the code that a game loads to show a first line, Lit included, is at most 40 kB gzip', async () => {
  const root = scratchProject({
    'game.js': `
      import { createRuntime, loadContent, localStorageStore } from ${built('runtime/index.js')};
      import { provideRuntime } from ${built('widgets/index.js')};
      const lore = createRuntime({ content: await loadContent('./talk/'), store: localStorageStore('game') });
      provideRuntime(lore);
      lore.encounters.open('forge');`,
  });
  await build({
    root,
    base: './',
    configFile: false,
    logLevel: 'warn',
    resolve: { conditions: ['module', 'browser', 'production'] },
    build: {
      assetsDir: '',
      rolldownOptions: { input: join(root, 'game.js'), output: { entryFileNames: 'game.js' } },
    },
  });

  // The test game's page, with these scripts in place of its own.
  const page = await openGame({ bundle: false });
  const loaded = new Map();
  await page.route('**/*.js', (route) => {
    const name = route.request().url().includes('/assets/index-')
      ? 'game.js'
      : route.request().url().split('/').pop();
    loaded.set(name, readFileSync(join(root, 'dist', name)));
    return route.fulfill({ contentType: 'text/javascript', body: loaded.get(name) });
  });
  // Time stands still, so that nothing is fetched merely because the page is idle.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.goto(inject('gameUrl'));
  await page.getByText('Sparks drift').waitFor();
  await page.evaluate('window.game = { violations: [] }');

  const sizes = [...loaded].map(([name, code]) => [name, gzipSync(code).length]);
  const total = sizes.reduce((sum, [, bytes]) => sum + bytes, 0);
  console.log(`${total} bytes gzip: ${sizes.join('; ')}`);
  expect([...loaded.values()].join()).toMatch(/litHtmlVersions/);
  expect(total).toBeLessThanOrEqual(MAX_GZIP_BYTES);
});
