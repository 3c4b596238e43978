import type { KnipConfig } from 'knip';
import manifest from './package.json' with { type: 'json' };

/** knip finds a use of these by itself. */
const FOUND_BY_KNIP = ['jiti', 'lit', 'zod'];

export default {
  // Types that are named by an exported signature are exported with it.
  ignoreExportsUsedInFile: { interface: true, type: true },
  ignoreIssues: {
    // `#site` and `#starter` name built files, which `require.resolve` finds.
    '**/package.json': ['subpaths'],
    'packages/cli/src/vite/index.ts': ['duplicates'],
  },
  ignoreBinaries: ['apt-get', 'wine'],
  workspaces: {
    '.': {
      entry: ['bench/generate-wiki.mjs', 'waylore.config.ts', 'docs/site/*.mdx'],
      // The built code imports these. e2e/package.test.ts holds the two together.
      ignoreDependencies: [
        ...Object.keys(manifest.dependencies).filter((name) => !FOUND_BY_KNIP.includes(name)),
        // The sample's `.mdx` page needs it, as a user's would.
        '@astrojs/mdx',
      ],
    },
    'apps/site': {
      entry: [
        'src/client/{site,dev,live,preview}.ts',
        'src/astro/process/run-astro.ts',
        'src/theme/theme.ts',
      ],
    },
    tooling: { entry: ['src/manual/live.js'], ignoreUnresolved: ['./waylore.js'] },
    'packages/cli': { ignore: ['starter/**'] },
    'packages/widgets': { entry: ['test/page/game.js'] },
    'examples/react': { entry: ['waylore.config.ts'] },
    // Their builds are what its tests play.
    e2e: { ignoreDependencies: [/^@waylore\/example-/] },
  },
} satisfies KnipConfig;
