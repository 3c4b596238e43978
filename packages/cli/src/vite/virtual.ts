import { createBundle, type Registry } from '@waylore/content';
import type { Plugin, Rolldown } from 'vite';

export const CONTENT = '\0virtual:waylore';
export const WORLD = `${CONTENT}/world`;

/** Gives a file of a bundle. */
export type Read = (path: string) => Promise<string | Uint8Array | undefined> | undefined;

/** What serving and building each do their own way. */
interface Source {
  registry(): Promise<Registry>;
  /** Of the bundle that a browser finds at the address. */
  readonly read: Read;
  /** An expression for that address. */
  address(context: Rolldown.PluginContext): string | Promise<string>;
  /** Code that runs in every game that imports the content or its address. */
  readonly sideEffects?: string;
}

/** As an expression. Engines read JSON faster than a literal, in which `__proto__` would be no key. */
function parsed(json: string): string {
  return `JSON.parse(${JSON.stringify(json)})`;
}

/** Holds the files that a game starts with, since WebKit lets a second importer run ahead of a top-level await. */
async function contentModule(read: Read, preamble: string): Promise<string> {
  const index = String(await read('index.json'));
  const { locales }: { locales: { folder: string }[] } = JSON.parse(index);
  const text = String(await read(`${locales[0]?.folder}/text.json`));
  return `import { createContent } from 'waylore/runtime';
${preamble}
export const content = createContent(url, { index: ${parsed(index)}, text: ${parsed(text)} }, { read });
export default content;
`;
}

const FETCHING = `import url from 'virtual:waylore/url';
const read = undefined;`;

/** Code that runs in Node, as a game's unit tests do, has no server to fetch from. */
async function selfContainedModule(registry: Registry): Promise<string> {
  const files: Record<string, string> = {};
  for (const [path, read] of createBundle(registry)) {
    if (path.endsWith('.json')) files[`/${path}`] = Buffer.from(await read()).toString();
  }
  const preamble = `const url = '/';
const files = ${JSON.stringify(files)};
const read = (url) => JSON.parse(files[url]);`;
  return contentModule(async (path) => files[`/${path}`], preamble);
}

function worldModule({ world }: Registry, context: Rolldown.PluginContext): string {
  if (!world)
    context.error('"virtual:waylore/world" needs a world. Name its folder as `world` in the config.');
  return `export const world = ${parsed(JSON.stringify(world.data))};
export default world;
`;
}

export function virtualModules(source: Source): Pick<Plugin, 'resolveId' | 'load'> {
  return {
    resolveId: { filter: { id: /^virtual:waylore(\/url|\/world)?$/ }, handler: (id) => `\0${id}` },
    load: {
      filter: { id: new RegExp(`^${CONTENT}`) },
      async handler(id) {
        if (id === WORLD) return worldModule(await source.registry(), this);
        if (id !== CONTENT) return `${source.sideEffects ?? ''}export default ${await source.address(this)};`;
        const inBrowser = this.environment.config.consumer === 'client';
        return inBrowser
          ? contentModule(source.read, FETCHING)
          : selfContainedModule(await source.registry());
      },
    },
  };
}
