import { createBundle, type Registry } from '@waylore/content';
import type { Plugin, Rolldown } from 'vite';

const CONTENT = '\0virtual:waylore';

/** What serving and building each do their own way. */
interface Source {
  registry(): Promise<Registry>;
  /** An expression for the address at which a browser finds the bundle. */
  address(context: Rolldown.PluginContext): string | Promise<string>;
  /** Code that runs in every game that imports either module. */
  readonly sideEffects?: string;
}

const FETCHING_MODULE = `import { loadContent } from 'waylore/runtime';
import url from 'virtual:waylore/url';
export const content = await loadContent(url);
export default content;
`;

/** Code that runs in Node, as a game's unit tests do, has no server to fetch from. */
async function selfContainedModule(registry: Registry): Promise<string> {
  const files: Record<string, string> = {};
  for (const [path, read] of createBundle(registry)) {
    if (path.endsWith('.json')) files[`/${path}`] = Buffer.from(await read()).toString();
  }
  return `import { loadContent } from 'waylore/runtime';
const files = ${JSON.stringify(files)};
export const content = await loadContent('/', { read: (url) => JSON.parse(files[url]) });
export default content;
`;
}

export function virtualModules(source: Source): Pick<Plugin, 'resolveId' | 'load'> {
  return {
    resolveId: { filter: { id: /^virtual:waylore(\/url)?$/ }, handler: (id) => `\0${id}` },
    load: {
      filter: { id: new RegExp(`^${CONTENT}`) },
      async handler(id) {
        if (id !== CONTENT) return `${source.sideEffects ?? ''}export default ${await source.address(this)};`;
        const inBrowser = this.environment.config.consumer === 'client';
        return inBrowser ? FETCHING_MODULE : selfContainedModule(await source.registry());
      },
    },
  };
}
