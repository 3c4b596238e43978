import { join } from 'node:path';
import {
  type Bundle,
  compile,
  createBundle,
  formatDiagnostics,
  hasErrors,
  type Registry,
  type Watcher,
} from '@waylore/content';
import type { Plugin, Rolldown } from 'vite';
import { writeTypes } from '../editors/files.ts';
import { projectDir, type WayloreOptions } from './options.ts';
import { watchWithStamp } from './rebuilds.ts';
import { virtualModules } from './virtual.ts';

/** Outside Vite's assets folder, which hosts cache for good: `index.json` changes and keeps its name. */
const FOLDER = 'waylore';

export function buildPlugin(options: WayloreOptions): Plugin {
  let registry: Registry;
  let bundle: Bundle;
  let watcher: Watcher | undefined;

  async function emitBundle(context: Rolldown.PluginContext): Promise<string> {
    const references = new Map<string, string>();
    for (const [path, read] of bundle) {
      references.set(
        path,
        context.emitFile({ type: 'asset', fileName: `${FOLDER}/${path}`, source: await read() }),
      );
    }
    // Vite turns this into the file's address under whichever `base` the build has.
    return `import.meta.ROLLUP_FILE_URL_${references.get('index.json')}.replace(/index\\.json$/, '')`;
  }

  return {
    name: 'waylore:build',
    apply: 'build',
    ...virtualModules({
      registry: async () => registry,
      read: (path) => bundle.get(path)?.(),
      address: emitBundle,
    }),

    async buildStart() {
      const config = this.environment.getTopLevelConfig();
      const dir = projectDir(config, options);
      if (this.meta.watchMode) {
        const stamp = join(config.cacheDir, 'waylore-stamp');
        watcher ??= watchWithStamp(dir, stamp, options);
        this.addWatchFile(stamp);
      }
      registry = await (watcher?.current() ?? compile(dir, options));
      const report = formatDiagnostics(registry.diagnostics, { dir });
      if (hasErrors(registry.diagnostics))
        this.error({ message: `The content has errors.\n\n${report}`, stack: '' });
      if (registry.diagnostics.length > 0) this.warn(report);
      bundle = createBundle(registry);
      await writeTypes(registry, options.types);
    },

    async closeWatcher() {
      await watcher?.close();
      watcher = undefined;
    },
  };
}
