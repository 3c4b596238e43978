import { encodePath, isAbsoluteUrl } from '@waylore/content';
import type { Link } from '../theme/view.ts';
import type { Site, Target } from './page.ts';
import { fileOf } from './urls.ts';

/** Writes addresses as one page needs them: from the base, or relative on an offline site. */
export class Links {
  readonly #site: Site;
  /** The site's base. */
  readonly root: string;

  constructor(site: Site, from: string) {
    this.#site = site;
    this.root = site.offline
      ? '../'.repeat(from.split('/').length - 1) || './'
      : site.registry.project.site.base;
  }

  /** A page or file of the site. */
  href(url: string, anchor?: string): string {
    const path = encodePath(this.#site.offline ? fileOf(url) : url);
    return this.root + path + (anchor ? `#${encodeURIComponent(anchor)}` : '');
  }

  to({ title, url }: Target): Link {
    return { title, href: this.href(url) };
  }

  /** A file of the project, or an absolute URL. */
  asset(file: string | undefined): string | undefined {
    if (file === undefined || isAbsoluteUrl(file)) return file;
    const path = this.#site.registry.assets.get(file);
    return path && this.href(path);
  }
}

/** A page's address for other sites: whole where the site's URL is known, else from the host's root. */
export function publicUrl(site: Site, url: string): string {
  const settings = site.registry.project.site;
  return (settings.url ?? settings.base) + encodePath(url);
}

export function prefixOf({ registry }: Site, locale: string): string {
  return locale === registry.editions[0].locale ? '' : `${locale}/`;
}
