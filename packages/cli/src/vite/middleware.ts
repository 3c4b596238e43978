import { lookup } from 'mrmime';
import type { Connect } from 'vite';
import type { Read } from './virtual.ts';

/** Serves the current development bundle below `route`. A file is made when it is asked for. */
export function bundleMiddleware(route: string, read: Read): Connect.NextHandleFunction {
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
