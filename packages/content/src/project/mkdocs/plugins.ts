import { childOf, follow, nameOf } from '../../files/paths.ts';
import type { Blog, Move, NavEntry, SettingsFile } from '../project.ts';
import type { LocaleSettings } from '../site.ts';
import { asFlag, asList, asTable, asText, LOCALE_CODE, type Table } from '../values.ts';
import { navEntries } from './nav.ts';
import { plainText } from './site.ts';

/** Plugins or extensions, each with its options. One may be listed twice. */
export type Listed = readonly (readonly [name: string, options: Table])[];

/** Reads a list of names and one-key tables, or one table, in which TOML nests dotted names. */
export function declared(value: unknown): Listed {
  return asList(value)
    .flatMap((item): [string, unknown][] => (typeof item === 'string' ? [[item, {}]] : [...asTable(item)]))
    .flatMap(([name, options]): Listed => {
      if (name !== 'pymdownx')
        return [[name.replace(/^(?:material\/|markdown\.extensions\.)/, ''), asTable(options)]];
      return [...asTable(options)].map(([inner, each]) => [`pymdownx.${inner}`, asTable(each)]);
    });
}

/** Those that are not switched off. */
export function listed(value: unknown): Listed {
  return declared(value).filter(([, options]) => asFlag(options.get('enabled')) !== false);
}

export function optionsOf(list: Listed, wanted: string): Table[] {
  return list.filter(([name]) => name === wanted).map(([, options]) => options);
}

interface Languages {
  /** The default comes first. */
  readonly locales: readonly LocaleSettings[];
  /** Patterns for the files of languages that are not built. */
  readonly exclude: readonly string[];
  readonly navTitles: ReadonlyMap<string, ReadonlyMap<string, string>>;
  /** Of the languages that have their own. */
  readonly navs: readonly (readonly [code: string, entries: readonly NavEntry[]])[];
}

/** The `i18n` plugin lists its languages; before its version 1 it had a table of them. */
export function languagesOf(plugins: Listed): Languages {
  const [options = asTable({})] = optionsOf(plugins, 'i18n');
  const given = options.get('languages');
  const tables = Array.isArray(given)
    ? given.map(asTable)
    : [...asTable(given)].map(
        ([locale, value]) => new Map([['locale', locale], ['name', value], ...asTable(value)]),
      );
  const languages = tables
    .map((table) => ({ code: asText(table.get('locale')) ?? '', table }))
    .filter(({ code }) => LOCALE_CODE.test(code));
  const first = languages.find(({ table }) => asFlag(table.get('default')))?.code;
  const defaultCode = first ?? asText(options.get('default_language'));
  const isBuilt = ({ code, table }: (typeof languages)[number]): boolean =>
    code === defaultCode || asFlag(table.get('build')) !== false;
  const locales = languages
    .filter(isBuilt)
    .map(({ code, table }) => ({ code, name: asText(table.get('name')) }));
  const others = locales.filter(({ code }) => code !== defaultCode);
  const titlesOf = (code: string, table: Table): Map<string, string> => {
    const titles = asTable(
      table.get('nav_translations') ?? asTable(options.get('nav_translations')).get(code),
    );
    return new Map(
      [...titles].map(([title, translated]) => [
        plainText(title) ?? title,
        plainText(asText(translated)) ?? title,
      ]),
    );
  };
  return {
    locales: defaultCode
      ? [locales.find(({ code }) => code === defaultCode) ?? { code: defaultCode }, ...others]
      : others,
    exclude: languages.filter((each) => !isBuilt(each)).flatMap(({ code }) => [`/${code}/`, `*.${code}.md`]),
    navTitles: new Map(languages.map(({ code, table }) => [code, titlesOf(code, table)])),
    navs: languages
      .map(({ code, table }) => [code, navEntries(table.get('nav'))] as const)
      .filter(([, entries]) => entries.length > 0),
  };
}

/** The name of the file with which a folder arranges itself, where a plugin reads one. */
export function arrangementFileOf(plugins: Listed): string | undefined {
  const [pages] = optionsOf(plugins, 'awesome-pages');
  const [nav] = optionsOf(plugins, 'awesome-nav');
  const options = nav ?? pages;
  return options && nameOf(asText(options.get('filename')) ?? (nav ? '.nav.yml' : '.pages'));
}

export function movesOf(plugins: Listed, origin: SettingsFile): Move[] {
  return optionsOf(plugins, 'redirects')
    .flatMap((options) => [...asTable(options.get('redirect_maps'))])
    .map(([from, to]) => ({ from, to: asText(to) ?? '', origin }));
}

export function blogsOf(plugins: Listed): Blog[] {
  return optionsOf(plugins, 'blog').map((options) => {
    const folder = follow('', asText(options.get('blog_dir')) ?? 'blog') ?? '';
    const posts = asText(options.get('post_dir'))?.replace('{blog}', folder) ?? childOf(folder, 'posts');
    return {
      folder,
      posts: follow('', posts) ?? folder,
      urlFormat: asText(options.get('post_url_format')) ?? '{date}/{slug}',
      dateFormat: asText(options.get('post_url_date_format')) ?? 'yyyy/MM/dd',
    };
  });
}
