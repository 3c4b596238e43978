import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { defineConfig, type UserConfig } from 'tsdown';
import { cssAsText, licenseNotices, workerChunks } from './tooling/src/package/plugins.ts';

const RUNTIME = /^@waylore\/runtime(\/|$)/;

const BROWSER_TYPES = "export * from '../runtime/index.js';\nexport * from '../widgets/index.js';\n";

const common = {
  tsconfig: 'tsconfig.package.json',
  fixedExtension: false,
  report: false,
  logLevel: 'warn',
  dts: true,
  checks: { bundlerTimings: false },
} satisfies UserConfig;

/** Every entry imports the one runtime file, so there is one `Vocabulary` for a game to augment. */
const sharedRuntime = {
  paths: (id: string): string => (RUNTIME.test(id) ? '../runtime/index.js' : id),
};

const present = (entry: Record<string, string>) =>
  Object.fromEntries(Object.entries(entry).filter(([, file]) => existsSync(file)));

export default defineConfig(
  (
    [
      {
        ...common,
        name: 'runtime',
        entry: { index: 'packages/runtime/src/index.ts' },
        outDir: 'dist/runtime',
        platform: 'neutral',
        target: 'es2022',
      },
      {
        ...common,
        name: 'widgets',
        entry: present({ index: 'packages/widgets/src/index.ts' }),
        outDir: 'dist/widgets',
        platform: 'browser',
        target: 'es2022',
        deps: { neverBundle: [RUNTIME], onlyBundle: false },
        outputOptions: sharedRuntime,
        plugins: [cssAsText(), licenseNotices('dist/widgets')],
        copy: 'packages/widgets/custom-elements.jso[n]',
      },
      {
        ...common,
        name: 'browser',
        entry: present({ waylore: 'packages/widgets/src/standalone/index.ts' }),
        outDir: 'dist/browser',
        platform: 'browser',
        target: 'es2022',
        minify: true,
        dts: false,
        deps: { alwaysBundle: [/./], onlyBundle: false },
        outputOptions: { codeSplitting: false, comments: { legal: true } },
        plugins: [cssAsText(), licenseNotices('dist/browser')],
        onSuccess: () => writeFile('dist/browser/waylore.d.ts', BROWSER_TYPES),
      },
      {
        ...common,
        name: 'node',
        entry: present({
          index: 'packages/cli/src/index.ts',
          vite: 'packages/cli/src/vite/index.ts',
          testing: 'packages/cli/src/testing/index.ts',
          main: 'packages/cli/src/main.ts',
        }),
        outDir: 'dist/node',
        platform: 'node',
        // gray-matter's JavaScript engine holds an `eval`, which the compiler never lets it reach.
        checks: { ...common.checks, eval: false },
        // zod is a dependency for the sake of its types. As one tree-shaken file it loads much sooner.
        deps: {
          neverBundle: [RUNTIME, 'vite'],
          alwaysBundle: [/^zod/],
          onlyBundle: false,
          dts: { alwaysBundle: [] },
        },
        outputOptions: sharedRuntime,
        plugins: [cssAsText(), workerChunks(), licenseNotices('dist/node')],
        copy: [
          { from: 'packages/cli/client.d.ts' },
          { from: 'packages/cli/starter', to: 'dist' },
          ...(existsSync('apps/site/dist') ? [{ from: 'apps/site/dist', to: 'dist', rename: 'site' }] : []),
        ],
        clean: ['dist/node', 'dist/site', 'dist/starter'],
      },
    ] satisfies UserConfig[]
  ).filter(({ entry }) => Object.keys(entry).length > 0),
);
