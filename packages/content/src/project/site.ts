import { UsageError } from '../diagnostics/errors.ts';
import { decodePath, encodePath } from '../files/paths.ts';
import type { ConfigSettings } from './config/schema.ts';
import type { SiteSettings } from './project.ts';
import { isBase } from './values.ts';

/** What a site is called until its settings or its front page name it. */
export const UNNAMED = 'Wiki';

function baseOf(typed: string): string {
  const segments = typed.split('/').filter((segment) => segment !== '' && segment !== '.');
  return ['', ...segments.map((segment) => encodePath(decodePath(segment))), ''].join('/');
}

export function siteSettings(config: ConfigSettings, baseFlag: string | undefined): SiteSettings {
  if (baseFlag !== undefined && !isBase(baseFlag)) {
    throw new UsageError(`"${baseFlag}" is not a base path.`, 'Give the path alone, such as --base /wiki/.');
  }
  const { site = {}, mdx = false } = config;
  const address = site.url === undefined ? undefined : new URL(site.url);
  const base = baseOf(baseFlag ?? site.base ?? address?.pathname ?? '/');
  const { repo } = site;
  return {
    ...site,
    name: site.name ?? UNNAMED,
    url: address && address.origin + base,
    base,
    repo: repo && { url: repo.url, name: repo.name ?? repoName(new URL(repo.url)) },
    styles: site.styles ?? [],
    colors: site.colors ?? {},
    theme: site.theme ?? 'system',
    tabs: site.tabs ?? false,
    directoryUrls: site.directoryUrls ?? true,
    spoilers: site.spoilers ?? 'fold',
    mdx,
  };
}

function repoName({ pathname, hostname }: URL): string {
  return pathname.replace(/^\/|(?:\.git)?\/?$/g, '') || hostname;
}
