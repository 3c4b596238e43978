import { UsageError } from '../diagnostics/errors.ts';
import { decodePath, encodePath, fold } from '../files/paths.ts';
import { uncommentedText } from '../yaml/comments.ts';
import type { ConfigSettings } from './config/schema.ts';
import type { Locale, Project, SiteSettings } from './project.ts';
import { isBase, LOCALE_CODE } from './values.ts';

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
    name: (site.name && uncommentedText(site.name)) || UNNAMED,
    description: site.description && uncommentedText(site.description),
    copyright: site.copyright && uncommentedText(site.copyright),
    url: address && address.origin + base,
    base,
    repo: repo && { url: repo.url, name: repo.name ?? repoName(new URL(repo.url)) },
    styles: site.styles ?? [],
    components: site.components ?? {},
    files: site.files ?? [],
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

export interface LocaleSettings {
  readonly code: string;
  readonly name?: string;
  readonly dir?: Locale['dir'];
}

const RIGHT_TO_LEFT = new Set(['Adlm', 'Arab', 'Hebr', 'Mand', 'Nkoo', 'Rohg', 'Samr', 'Syrc', 'Thaa']);

/** Fills in what the platform knows of a language. One that it does not know is named by its code. */
function describeLocale({ code, name, dir }: LocaleSettings): Locale {
  // Asking `Intl` loads its data, which most projects never need.
  if (code === 'en') return { code, name: name ?? 'English', dir: dir ?? 'ltr' };
  try {
    const tag = new Intl.Locale(code.replaceAll('_', '-'));
    const ownName = new Intl.DisplayNames(tag, { type: 'language' }).of(tag.baseName) ?? code;
    return {
      code,
      name: name ?? ownName.replace(/^./u, (first) => first.toLocaleUpperCase(tag)),
      dir: dir ?? (RIGHT_TO_LEFT.has(tag.maximize().script ?? '') ? 'rtl' : 'ltr'),
    };
  } catch {
    return { code, name: name ?? code, dir: dir ?? 'ltr' };
  }
}

/** The flag chooses among the languages that the settings declare, and may name others. */
export function localesOf(
  flag: readonly string[] | undefined,
  settings: readonly (string | LocaleSettings)[] = [],
): Project['locales'] {
  const stray = flag?.find((code) => !LOCALE_CODE.test(code));
  if (stray !== undefined)
    throw new UsageError(`"${stray}" is not a language code.`, 'Write --locales en,de.');
  const declared = settings.map(
    (locale): LocaleSettings => (typeof locale === 'string' ? { code: locale } : locale),
  );
  const chosen = flag?.map((code) => declared.find((locale) => locale.code === code) ?? { code }) ?? declared;
  const [first = { code: 'en' }, ...others] = new Map(
    chosen.map((locale) => [fold(locale.code), locale]),
  ).values();
  return [describeLocale(first), ...others.map(describeLocale)];
}
