import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { encodePath, type Registry } from '@waylore/content';
import { collect } from '@waylore/site/collection';
import type { LoaderContext } from 'astro/loaders';
import { mirror } from './mirror.ts';

/** Makes Astro's store, and the collection's folder in `public/`, hold what the registry publishes and no more. */
export async function storeArticles(registry: Registry, context: LoaderContext): Promise<void> {
  const { config, collection, store, parseData, generateDigest } = context;
  const { dir, site } = registry.project;
  const folder = `_waylore/${collection}/`;
  const hasSlash =
    config.trailingSlash === 'always' ||
    (config.trailingSlash === 'ignore' && config.build.format === 'directory');
  const { entries, files } = await collect(registry, {
    page: (slug) => `${site.base}${encodePath(slug)}`.replace(/\/?$/, hasSlash ? '/' : '') || '/',
    file: (path) => config.base.replace(/\/?$/, '/') + encodePath(folder + path),
  });
  mirror(
    join(fileURLToPath(config.publicDir), '_waylore', collection),
    new Map([...files].map(([file, path]) => [path, join(dir, file)])),
  );

  const stale = new Set(store.keys());
  for (const entry of entries) {
    const { html, headings, slug, ...facts } = entry;
    const id = facts.locale === registry.editions[0].locale ? facts.id : `${facts.locale}/${facts.id}`;
    stale.delete(id);
    store.set({
      id,
      data: await parseData({ id, data: { ...facts, slug: slug || undefined } }),
      rendered: { html, metadata: { headings: headings.map(({ id, ...rest }) => ({ ...rest, slug: id })) } },
      digest: generateDigest(JSON.stringify(entry)),
    });
  }
  for (const id of stale) store.delete(id);
}
