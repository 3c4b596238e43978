import { fileURLToPath } from 'node:url';
import { defineConfig, type UserConfig } from 'tsdown';
import { cssAsText, licenseNotices, workerChunks } from './tooling/src/package/plugins.ts';

/** `search` holds no state and is no part of the public entry, so those that need it bundle it. */
const RUNTIME = /^@waylore\/runtime(\/(?!search$)|$)/;

/** All of the lab but its frame. */
const LAB = /encounter-lab[\\/](?!encounter-lab)|@dagrejs/;

const common = {
  tsconfig: 'tsconfig.package.json',
  target: 'es2022',
  dts: true,
  fixedExtension: false,
  report: false,
  logLevel: 'warn',
  // gray-matter's JavaScript engine holds an `eval`, which the compiler never lets it reach.
  checks: { eval: false, bundlerTimings: false },
} satisfies UserConfig;

/** Every entry imports the one runtime file, so there is one `Vocabulary` for a game to augment. */
const sharedRuntime = {
  paths: (id: string): string => (RUNTIME.test(id) ? '../runtime/index.js' : id),
};

// The root's `dependencies` stay imports. Every other library is bundled.
export default defineConfig([
  {
    ...common,
    name: 'runtime',
    entry: 'packages/runtime/src/index.ts',
    outDir: 'dist/runtime',
    platform: 'neutral',
  },
  {
    ...common,
    name: 'widgets',
    entry: 'packages/widgets/src/index.ts',
    outDir: 'dist/widgets',
    platform: 'browser',
    deps: { neverBundle: [RUNTIME], onlyBundle: false },
    // All that loads at the start is one chunk: several small ones compress worse.
    outputOptions: {
      ...sharedRuntime,
      codeSplitting: { groups: [{ name: 'core', test: (id) => !id.endsWith('.d.ts'), tags: ['$initial'] }] },
    },
    plugins: [cssAsText(), licenseNotices('dist/widgets')],
    copy: 'packages/widgets/custom-elements.json',
  },
  {
    ...common,
    name: 'browser',
    entry: { waylore: 'packages/widgets/src/standalone/index.ts' },
    outDir: 'dist/browser',
    platform: 'browser',
    minify: true,
    dts: false,
    deps: { alwaysBundle: [/./], onlyBundle: false },
    // One file to copy. Only a page that shows `<encounter-lab>` asks for the second.
    inputOptions: { preserveEntrySignatures: 'allow-extension' },
    outputOptions: {
      chunkFileNames: 'waylore-[name].js',
      codeSplitting: { groups: [{ name: 'waylore', test: (id) => !LAB.test(id) }] },
    },
    banner: '/*! Waylore, MIT licence. THIRD-PARTY-LICENSES.txt has the notices of what it bundles. */',
    plugins: [cssAsText(), licenseNotices('dist/browser')],
  },
  {
    ...common,
    name: 'node',
    entry: {
      index: 'packages/cli/src/index.ts',
      vite: 'packages/cli/src/vite/index.ts',
      astro: 'packages/cli/src/astro/index.ts',
      testing: 'packages/cli/src/testing/index.ts',
      main: 'packages/cli/src/main.ts',
    },
    outDir: 'dist/node',
    platform: 'node',
    target: 'node20.19',
    // yaml's build for Node is CommonJS, and reads the environment at every token. Its other is plain modules.
    alias: {
      yaml: fileURLToPath(new URL('packages/content/node_modules/yaml/browser/index.js', import.meta.url)),
    },
    // A library's `main` may be UMD, whose `require` calls no bundler can follow.
    inputOptions: { resolve: { mainFields: ['module', 'main'] } },
    // zod is a dependency for the sake of its types. As one file it loads much sooner.
    deps: {
      neverBundle: [RUNTIME],
      alwaysBundle: [/^zod/],
      onlyBundle: false,
      dts: { alwaysBundle: [] },
    },
    outputOptions: sharedRuntime,
    plugins: [cssAsText(), workerChunks(), licenseNotices('dist/node')],
    clean: ['dist/node', 'dist/site', 'dist/starter'],
    copy: [
      { from: 'packages/cli/client.d.ts' },
      { from: 'packages/cli/starter', to: 'dist' },
      { from: 'apps/site/dist', to: 'dist', rename: 'site' },
    ],
  },
]);
