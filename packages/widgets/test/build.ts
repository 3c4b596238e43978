import { join } from 'node:path';
import { compile, writeBundle } from '@waylore/content';
import { createScratch, type Files } from '@waylore/content/scratch';
import { build } from 'vite';

/** Builds the test game as a studio would: for production, with its lazy parts as files of their own. */
export async function buildGame(outDir: string): Promise<void> {
  await build({
    root: join(import.meta.dirname, 'page'),
    base: './',
    configFile: false,
    logLevel: 'warn',
    resolve: { conditions: ['module', 'browser', 'production'] },
    // As in the package, where CSS is text that no bundler lowers.
    build: { outDir, emptyOutDir: true, cssTarget: 'esnext' },
  });
}

export async function buildBundle(files: Files, out: string): Promise<void> {
  const { dir, remove } = createScratch(files);
  try {
    await writeBundle(await compile(dir, { cache: false }), out, { development: true });
  } finally {
    remove();
  }
}
