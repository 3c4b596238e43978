import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { scratchProject } from '@waylore/content/scratch';
import { build } from 'vite';
import { expect, test } from 'vitest';

const MAX_GZIP_BYTES = 29_000;

const built = (path) => join(import.meta.dirname, '../../../dist', path);

test('the runtime and the elements, Lit included, start in at most 29 kB gzip', async () => {
  const root = scratchProject({
    'game.js': `
      import { createRuntime, loadContent, localStorageStore } from ${JSON.stringify(built('runtime/index.js'))};
      import { provideRuntime } from ${JSON.stringify(built('widgets/index.js'))};
      provideRuntime(createRuntime({ content: await loadContent('/content/'), store: localStorageStore('game') }));`,
  });
  const { output } = await build({
    root,
    configFile: false,
    logLevel: 'warn',
    resolve: { conditions: ['module', 'browser', 'production'] },
    build: { write: false, rolldownOptions: { input: join(root, 'game.js') } },
  });
  const atStart = new Set(output.filter(({ isEntry }) => isEntry));
  for (const chunk of atStart) {
    for (const other of output) if (chunk.imports.includes(other.fileName)) atStart.add(other);
  }
  const code = [...atStart].map((chunk) => chunk.code);
  expect(code.join()).toMatch(/litHtmlVersions/);
  expect(code.reduce((bytes, text) => bytes + gzipSync(text).length, 0)).toBeLessThanOrEqual(MAX_GZIP_BYTES);
});
