import { DevelopmentBundles, formatDiagnostics, type Registry, type Watcher, watch } from '@waylore/content';
import type { Plugin, ViteDevServer } from 'vite';
import { writeSchemas, writeTypes } from '../editors/files.ts';
import { bundleMiddleware } from './middleware.ts';
import { projectDir, type WayloreOptions } from './options.ts';
import { KEEP_OVERLAY_ON_TOP, overlayOf } from './overlay.ts';
import { CONTENT, type Read, virtualModules, WORLD } from './virtual.ts';

export function servePlugin(options: WayloreOptions): Plugin {
  let current: Watcher['current'];
  let route: string;
  const bundles = new DevelopmentBundles();
  const read: Read = async (path) => bundles.read(await current(), path);
  // A restart makes the new server before it closes the old one.
  const watchers = new WeakMap<object, Watcher>();
  return {
    name: 'waylore:serve',
    apply: 'serve',
    ...virtualModules({
      registry: () => current(),
      read,
      // From the module's origin, as the page may come from a server of the game's own.
      address: () => `new URL(import.meta.url).origin + ${JSON.stringify(route)}`,
      sideEffects: KEEP_OVERLAY_ON_TOP,
    }),

    config: () => ({ server: { watch: { ignored: ['**/.waylore/**'] } } }),

    async configureServer(server) {
      const watcher = watch(projectDir(server.config, options), options);
      watchers.set(server.environments.client, watcher);
      current = () => watcher.current();
      route = `${server.config.base}@waylore/`;
      server.middlewares.use(bundleMiddleware(route, read));
      const first = await watcher.current();
      await announce(server, first, options);
      if (options.cache !== false) await writeSchemas(first.project);

      watcher.subscribe((registry) => {
        forgetModules(server);
        server.ws.send({ type: 'full-reload' });
        announce(server, registry, options).catch((error) => server.config.logger.error(String(error)));
      });
      // Each reload connects anew, so the overlay lasts exactly as long as the errors do.
      server.ws.on('connection', async (socket: Pick<WebSocket, 'send'>) => {
        const payload = options.overlay === false ? undefined : overlayOf(await watcher.current());
        if (payload) socket.send(JSON.stringify(payload));
      });
    },

    async closeBundle() {
      await watchers.get(this.environment)?.close();
    },
  };
}

/** They hold content, so Vite must load them again. */
function forgetModules({ environments }: ViteDevServer): void {
  for (const { moduleGraph } of Object.values(environments)) {
    for (const id of [CONTENT, WORLD]) {
      const module = moduleGraph.getModuleById(id);
      if (module) moduleGraph.invalidateModule(module);
    }
  }
}

async function announce(server: ViteDevServer, registry: Registry, options: WayloreOptions): Promise<void> {
  const { diagnostics, project } = registry;
  if (diagnostics.length > 0) server.config.logger.warn(formatDiagnostics(diagnostics, { dir: project.dir }));
  await writeTypes(registry, options.types);
}
