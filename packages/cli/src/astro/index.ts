import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  type CompileOptions,
  compile,
  formatDiagnostics,
  hasErrors,
  type Registry,
  watch,
} from '@waylore/content';
import type { Loader, LoaderContext } from 'astro/loaders';
import { articleSchema } from './schema.ts';
import { storeArticles } from './store.ts';

export type { PartProps } from '@waylore/site/props';

export interface LoaderOptions extends Pick<CompileOptions, 'cache' | 'locales'> {
  /** The project's folder, relative to Astro's root. By default, that root. */
  readonly dir?: string;
  /** Where the site's route for articles is, below Astro's own `base`: `wiki` for `src/pages/wiki/[...slug].astro`. */
  readonly base?: string;
}

function reportOn({ diagnostics, project }: Registry): string {
  return formatDiagnostics(diagnostics, { dir: project.dir });
}

function load(registry: Registry, context: LoaderContext): Promise<void> {
  const { diagnostics } = registry;
  if (diagnostics.length > 0) context.logger[hasErrors(diagnostics) ? 'error' : 'warn'](reportOn(registry));
  return storeArticles(registry, context);
}

/** Astro tells a loader nothing when it stops or loads anew, but it then takes the loader's listeners off its watcher. */
function whenDropped(watcher: NonNullable<LoaderContext['watcher']>, close: () => void): void {
  const marker = (): void => {};
  watcher.on('waylore', marker);
  watcher.on('removeListener', (_event, listener) => listener === marker && close());
}

/** Gives an Astro site the wiki's articles as a content collection. Errors stop a build, and are logged in `astro dev`. */
export function wayloreLoader({ dir = '.', base = '', ...options }: LoaderOptions = {}): Loader & {
  schema: typeof articleSchema;
} {
  return {
    name: 'waylore',
    schema: articleSchema,
    async load(context) {
      const { config, logger } = context;
      const folder = resolve(fileURLToPath(config.root), dir);
      const settings = { ...options, base: `/${config.base}/${base}/`.replace(/\/+/g, '/') };
      if (!context.watcher) {
        const registry = await compile(folder, settings);
        if (hasErrors(registry.diagnostics)) throw new Error(`The wiki has errors.\n\n${reportOn(registry)}`);
        return load(registry, context);
      }

      const watcher = watch(folder, settings);
      whenDropped(context.watcher, () => watcher.close());
      let loading = watcher.current().then((registry) => load(registry, context));
      watcher.subscribe((registry) => {
        const next = (): Promise<void> =>
          load(registry, context).catch((error) => logger.error(String(error)));
        loading = loading.then(next, next);
      });
      await loading;
    },
  };
}
