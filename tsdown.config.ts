import { existsSync } from 'node:fs';
import { defineConfig, type UserConfig } from 'tsdown';
import { cssAsText, licenseNotices, workerChunks } from './tooling/src/package/plugins.ts';

const RUNTIME = /^@waylore\/runtime(\/|$)/;

const common = {
  tsconfig: 'tsconfig.package.json',
  fixedExtension: false,
  report: false,
  logLevel: 'warn',
  dts: true,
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
      },
      {
        ...common,
        name: 'node',
        entry: present({
          index: 'packages/cli/src/index.ts',
          vite: 'packages/cli/src/vite/index.ts',
          testing: 'packages/cli/src/testing/index.ts',
          waylore: 'packages/cli/src/waylore.ts',
        }),
        outDir: 'dist/node',
        platform: 'node',
        deps: { neverBundle: [RUNTIME, 'vite'], onlyBundle: false },
        outputOptions: sharedRuntime,
        plugins: [cssAsText(), workerChunks(), licenseNotices('dist/node')],
      },
    ] satisfies UserConfig[]
  ).filter(({ entry }) => Object.keys(entry).length > 0),
);
