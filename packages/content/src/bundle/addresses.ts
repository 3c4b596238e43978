import type { Attributes } from '@waylore/runtime';
import { encodePath } from '../files/paths.ts';
import type { Addresses, Registry } from '../registry.ts';

/** Where a file of the project is in the bundle, unencoded. A world's file that no page shows has no path on the site. */
export function assetPath(file: string, { assets }: Registry): string {
  return `assets/${assets.get(file) ?? `_files/${file}`}`;
}

/** The game links by ID. A page outside the game is on the site, if that has an address. */
export function gameAddresses(registry: Registry): Addresses {
  const siteUrl = registry.project.site.url;
  return {
    article({ id, url, inGame }, anchor): Attributes | undefined {
      if (inGame) return { 'data-article': id, ...(anchor && { 'data-anchor': anchor }) };
      const fragment = anchor ? `#${encodeURIComponent(anchor)}` : '';
      return siteUrl === undefined ? undefined : { href: siteUrl + encodePath(url) + fragment };
    },
    asset: (file, attribute) => ({
      [attribute]: encodePath(assetPath(file, registry)),
      'data-asset': attribute,
    }),
  };
}
