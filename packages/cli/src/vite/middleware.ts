import { type Bundle, createBundle, type Registry, type Watcher } from '@waylore/content';
import { lookup } from 'mrmime';
import type { Connect } from 'vite';

/** A page that was loading as edits came still asks for the files that its index named. */
const KEPT_BUNDLES = 8;

/** Serves the current development bundle below `route`. A file is made when it is asked for. */
export function bundleMiddleware(route: string, watcher: Watcher): Connect.NextHandleFunction {
  let served: Registry | undefined;
  /** Newest first. */
  let bundles: Bundle[] = [];

  async function read(path: string): Promise<string | Uint8Array | undefined> {
    const registry = await watcher.current();
    if (registry !== served) {
      served = registry;
      bundles = [createBundle(registry, { development: true }), ...bundles].slice(0, KEPT_BUNDLES);
    }
    return bundles.find((bundle) => bundle.has(path))?.get(path)?.();
  }

  return async (request, response, next) => {
    const [address = ''] = (request.url ?? '').split('?');
    if (!address.startsWith(route)) return next();
    try {
      const path = decodeURIComponent(address.slice(route.length));
      const body = await read(path);
      if (body === undefined) response.writeHead(404).end();
      else {
        const type = lookup(path) ?? 'application/octet-stream';
        response.writeHead(200, { 'content-type': type, 'cache-control': 'no-store' }).end(body);
      }
    } catch (error) {
      next(error);
    }
  };
}
