import { mkdirSync, writeFileSync } from 'node:fs';
import { join, normalize } from 'node:path';
import type { Plugin } from 'vite';
import { ASSET_FOLDERS, type AstroJob, type PagesTask } from '../job.ts';
import { importFrom } from './packages.ts';

function supplySources({ files, sources }: PagesTask): Plugin {
  const given = new Map(files.map((file, index) => [normalize(file), sources[index]]));
  return { name: 'waylore:sources', enforce: 'pre', load: (id) => given.get(normalize(id)) };
}

export async function buildPages(
  { task, scratch, from }: AstroJob<PagesTask>,
  plugins: Plugin[],
): Promise<void> {
  const { build } = await importFrom<typeof import('astro')>(from, 'astro');
  const { passthroughImageService } = await importFrom<typeof import('astro/config')>(from, 'astro/config');
  const { default: mdx } = await importFrom<typeof import('@astrojs/mdx')>(from, '@astrojs/mdx');
  const pages = join(scratch, 'src', 'pages');
  mkdirSync(pages, { recursive: true });
  task.files.forEach((file, index) => {
    const page = `---\nimport Content from ${JSON.stringify(file)};\n---\n<html><head></head><body><Content /></body></html>`;
    writeFileSync(join(pages, `${index}.astro`), page);
  });
  await build({
    configFile: false,
    root: scratch,
    outDir: join(scratch, 'out'),
    base: task.base,
    logLevel: 'silent',
    integrations: [mdx()],
    build: { format: 'file', assets: ASSET_FOLDERS.pages, inlineStylesheets: 'never' },
    image: { service: passthroughImageService() },
    markdown: { syntaxHighlight: false },
    vite: {
      plugins: [...plugins, supplySources(task)],
      build: { assetsInlineLimit: 0 },
      environments: { prerender: { resolve: { noExternal: true } } },
    },
  });
}
