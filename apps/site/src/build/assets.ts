import { join } from 'node:path';
import type { Addresses, Article, Registry, TreeNode } from '@waylore/content';
import { childrenOf } from '@waylore/content';
import { withoutSpoilers } from '../articles/spoilers.ts';
import { scriptsOf } from '../frame/frame.ts';
import { hasLiveElements, liveFiles } from '../mdx/live.ts';
import type { Site } from '../pages/page.ts';
import { OWN_FOLDER } from '../pages/urls.ts';
import type { FileSource, Files } from './files.ts';

/** Marks where each file is used, in a way that outlives the removal of spoilers. */
const MARKING: Addresses = {
  article: () => ({}),
  asset: (file, attribute) => ({ [`file:${attribute}`]: file }),
};

function filesIn(nodes: readonly TreeNode[]): string[] {
  return nodes.flatMap((node) => {
    if (typeof node === 'string') return [];
    const own = Object.entries(node[1]).flatMap(([name, file]) => (name.startsWith('file:') ? [file] : []));
    return [...own, ...filesIn(childrenOf(node))];
  });
}

interface UsedFiles {
  readonly all: readonly (string | undefined)[];
  /** Those outside its spoilers. */
  readonly shown: readonly (string | undefined)[];
}

/** Kept, so that the development server draws only what an edit has changed. */
const usedFiles = new WeakMap<Article, UsedFiles>();

async function filesUsedBy(article: Article, registry: Registry): Promise<UsedFiles> {
  const tree = await registry.body(article, MARKING);
  const shown = article.locked ? [] : [article.cover, ...filesIn(withoutSpoilers(tree))];
  const used = { all: [article.cover, ...filesIn(tree)], shown };
  usedFiles.set(article, used);
  return used;
}

/** The files that only omitted spoilers use. */
export async function withheldAssets(registry: Registry): Promise<Set<string | undefined>> {
  const { site } = registry.project;
  const withheld = new Set<string | undefined>();
  if (site.spoilers !== 'omit' || registry.structure.unlocks.length === 0) return withheld;
  const shown = new Set([site.logo, site.favicon, ...(registry.world?.siteFiles ?? [])]);
  for (const article of registry.editions.flatMap(({ articles }) => [...articles.values()])) {
    const used = usedFiles.get(article) ?? (await filesUsedBy(article, registry));
    for (const file of used.all) withheld.add(file);
    for (const file of used.shown) shown.add(file);
  }
  for (const file of shown) withheld.delete(file);
  return withheld;
}

/** Every file of a site but its pages, its sitemap and its search. */
export async function assetFiles(site: Site): Promise<Files> {
  const { registry, prebuilt, mdx, parts } = site;
  const live = [...mdx.bodies.values()].some(hasLiveElements);
  const own = ['site.css', 'favicon.svg', ...scriptsOf(site), ...(live ? ['live.js'] : [])];
  const withheld = await withheldAssets(registry);
  const published = [...registry.assets].filter(([file]) => !withheld.has(file));
  const sources: (readonly [string, FileSource])[] = [
    // Without it, GitHub Pages drops folders whose names open with an underscore.
    ['.nojekyll', ''],
    ...published.map(([file, path]) => [path, { copyOf: join(registry.project.dir, file) }] as const),
    ...own.map((name) => [OWN_FOLDER + name, { copyOf: join(prebuilt.folder, 'client', name) }] as const),
    ...mdx.files,
    ...parts.files,
  ];
  return new Map([
    ...sources.map(([path, source]) => [path, () => source] as const),
    ...(live ? liveFiles(site, withheld) : []),
  ]);
}
