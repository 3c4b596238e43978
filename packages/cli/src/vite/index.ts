import type { Plugin } from 'vite';
import { buildPlugin } from './build.ts';
import type { WayloreOptions } from './options.ts';
import { servePlugin } from './serve.ts';

export type { WayloreOptions };

/**
 * Gives a game its compiled content. `virtual:waylore` exports the `Content`, `virtual:waylore/world`
 * the `World`, and `virtual:waylore/url` the address to pass to `loadContent`.
 */
export function waylore(options: WayloreOptions = {}): Plugin[] {
  return [servePlugin(options), buildPlugin(options)];
}

export default waylore;
