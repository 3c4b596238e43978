import { writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Plugin } from 'vite';
import { ASSET_FOLDERS, type AstroJob, PARTS_BASE, PARTS_MODULE, type PartsTask } from '../job.ts';
import { importFrom, resolveFrom } from './packages.ts';

/** As in an Astro site, an imported image has a `src`. To Vite alone it is a string. */
const images: Plugin = {
  name: 'waylore:images',
  enforce: 'pre',
  load(id) {
    if (this.environment.name !== 'ssr' || !/\.(png|jpe?g|gif|webp|avif|svg)$/i.test(id)) return undefined;
    return `import src from ${JSON.stringify(`${id}?url`)}; export default { src };`;
  },
};

/** The stylesheet comes from the server's build, in which Vite writes no relative address. */
const relativeStyles: Plugin = {
  name: 'waylore:relative-styles',
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      for (const [path, file] of Object.entries(bundle)) {
        if (file.type !== 'asset' || !path.endsWith('.css')) continue;
        const root = '../'.repeat(path.split('/').length - 1);
        file.source = Buffer.from(file.source).toString().replaceAll(PARTS_BASE, root);
      }
    },
  },
};

function entryOf({ files, names }: PartsTask): string {
  return [
    "export { renderToString } from '@astrojs/runtime';",
    ...files.map((file, index) => `export { default as ${names[index]} } from ${JSON.stringify(file)};`),
  ].join('\n');
}

/** Compiles the parts as the theme itself was compiled, so that each page is then printed without a bundler. */
export async function buildParts(
  { task, scratch, from }: AstroJob<PartsTask>,
  plugins: Plugin[],
): Promise<void> {
  const inAstro = resolveFrom(from, 'astro');
  const { createBuilder } = await importFrom<typeof import('vite')>(inAstro, 'vite');
  const { default: astro } = await importFrom<typeof import('@astrojs/vite-plugin-astro')>(
    inAstro,
    '@astrojs/vite-plugin-astro',
  );
  const input = join(scratch, 'parts.js');
  writeFileSync(input, entryOf(task));
  // Without an entry of its own, the build for browsers would take the project's index.html.
  const empty = join(scratch, 'empty.js');
  writeFileSync(empty, '');
  const output = { entryFileNames: basename(PARTS_MODULE), codeSplitting: false };
  const builder = await createBuilder({
    configFile: false,
    // Scoped styles are named by their file's path from here, and so are the same on every machine.
    root: task.dir,
    // The project may be a game's, whose Vite files are nothing to the site.
    publicDir: false,
    envDir: false,
    css: { postcss: {} },
    cacheDir: join(scratch, 'cache'),
    base: PARTS_BASE,
    logLevel: 'silent',
    plugins: [...plugins, images, relativeStyles, astro({ site: task.siteUrl })],
    experimental: { renderBuiltUrl: (_file, { ssr }) => (ssr ? undefined : { relative: true }) },
    build: {
      outDir: join(scratch, 'out'),
      emptyOutDir: false,
      assetsDir: ASSET_FOLDERS.parts,
      assetsInlineLimit: 0,
      cssCodeSplit: false,
    },
    environments: {
      client: { build: { rolldownOptions: { input: empty, output: { entryFileNames: '[name].js' } } } },
      ssr: {
        resolve: { noExternal: true },
        build: { target: 'node20', emitAssets: true, rolldownOptions: { input, output } },
      },
    },
  });
  await builder.buildApp();
}
