/** Compiles the theme once, for every project: a user's build prints pages and starts no bundler. */
import astro from '@astrojs/vite-plugin-astro';
import { build } from 'vite';

/** The oldest browsers that have `light-dark()`, popovers and relative colours. */
const BROWSERS = ['chrome123', 'firefox128', 'safari18'];

/** Each is one classic script, since a site opened from `file://` can load no module. */
const SCRIPTS = ['site', 'dev', 'live', 'preview'];
const STYLES = ['src/theme/styles/site.css', 'src/theme/styles/bodies.css', 'src/client/preview.css'];

/** A classic script holds all that it may ever import, and no built site is to hold the lab. */
const LAB = /encounter-lab\/lab\.ts$/;

const common = { root: import.meta.dirname, configFile: false, logLevel: 'warn' } as const;

function buildForBrowsers(input: string, format: 'iife' | 'es'): Promise<unknown> {
  return build({
    ...common,
    // Vite's preloader, which comes with any `import()`, reads it but has nothing to preload here.
    define: { 'import.meta': '{}' },
    publicDir: 'src/theme/public',
    build: {
      target: BROWSERS,
      outDir: 'dist/client',
      emptyOutDir: false,
      modulePreload: false,
      rolldownOptions: {
        input,
        external: input.endsWith('live.ts') ? [LAB] : [],
        output: { format, entryFileNames: '[name].js', assetFileNames: '[name][extname]' },
      },
    },
  });
}

await build({
  ...common,
  plugins: [astro()],
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: 'node20',
    rolldownOptions: { input: ['src/theme/theme.ts', 'src/astro/process/run-astro.ts'] },
  },
});
for (const sheet of STYLES) await buildForBrowsers(sheet, 'es');
for (const name of SCRIPTS) await buildForBrowsers(`src/client/${name}.ts`, 'iife');
