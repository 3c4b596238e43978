import { WayloreError } from '../core/error.ts';
import { platform } from '../core/platform.ts';
import { expectShape, type Shape } from '../json/shape.ts';

/** Gives the parsed JSON at a URL. */
export type Read = (url: string) => unknown;

export interface Files {
  url(path: string): string;
  /** Each file is read once. A failure is forgotten, so that asking again retries. */
  load<Value>(path: string, shape?: Shape): Promise<Value>;
}

export const INDEX_NAME = 'index.json';

async function fetchJson(url: string): Promise<unknown> {
  // Every other file's name changes with its content; a cached index would point at files that are gone.
  const response = await platform.fetch(url, url.endsWith(INDEX_NAME) ? { cache: 'no-cache' } : undefined);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response.json();
}

export function openFiles(location: string, read: Read = fetchJson): Files {
  const base = location.replace(/(^|\/)index\.json$/, '$1').replace(/[^/]$/, '$&/');
  const loads = new Map<string, Promise<unknown>>();
  const url = (path: string): string => (/^([a-z][\w+.-]*:|\/)/i.test(path) ? path : base + path);

  async function readChecked(path: string, shape?: Shape): Promise<unknown> {
    try {
      const value = await read(url(path));
      if (shape) expectShape(value, shape);
      return value;
    } catch (cause) {
      throw new WayloreError('load-failed', `${url(path)} could not be loaded`, cause);
    }
  }

  return {
    url,
    load<Value>(path: string, shape?: Shape): Promise<Value> {
      let load = loads.get(path);
      if (!load) {
        load = readChecked(path, shape);
        load.catch(() => loads.delete(path));
        loads.set(path, load);
      }
      return load as Promise<Value>;
    },
  };
}
