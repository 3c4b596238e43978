import { type Bundle, createBundle, type Registry, type Watcher } from '@waylore/content';
import { lookup } from 'mrmime';
import type { Connect } from 'vite';

/** Serves the current development bundle below `route`. A file is made when it is asked for. */
export function bundleMiddleware(route: string, watcher: Watcher): Connect.NextHandleFunction {
  let served: Registry | undefined;
  let bundle: Bundle | undefined;
  let previous: Bundle | undefined;

  async function read(path: string): Promise<string | Uint8Array | undefined> {
    const registry = await watcher.current();
    if (registry !== served) {
      served = registry;
      previous = bundle;
      bundle = createBundle(registry, { development: true });
    }
    // A page that was loading as an edit came still asks for the files that its index named.
    return (bundle?.get(path) ?? previous?.get(path))?.();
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
