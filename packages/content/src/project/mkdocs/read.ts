import { FILE_START, type Report } from '../../diagnostics/diagnostic.ts';
import { LINE_END } from '../../diagnostics/position.ts';
import type { ProjectFiles } from '../../files/files.ts';
import { childOf, follow, isAbsoluteUrl, nameOf } from '../../files/paths.ts';
import { words } from '../../markdown/tree.ts';
import type { ConfigSettings } from '../config/schema.ts';
import type { Blog, MarkdownSettings, Move, NavEntry, Project, SettingsFile } from '../project.ts';
import type { LocaleSettings } from '../site.ts';
import { asFlag, asList, asTable, asText, asTexts, LOCALE_CODE, type Table } from '../values.ts';
import { type MkdocsDocument, readDocument } from './document.ts';
import { navEntries } from './nav.ts';
import { plainText, siteOf } from './site.ts';

interface MkdocsSettings extends Pick<Project, 'exclude' | 'moves' | 'markdown' | 'blogs' | 'inputs'> {
  readonly navigation: Pick<Project, 'nav' | 'localNavs' | 'arrangementFile' | 'navTitles'>;
  /** As typed. */
  readonly docs: string;
  readonly locales: readonly LocaleSettings[];
  /** Whether the `i18n` plugin gave them, and not the theme. */
  readonly hasLanguages: boolean;
  readonly site: ConfigSettings['site'];
}

/** MkDocs leaves this folder out unless `exclude_docs` takes it back. */
const TEMPLATES = '/templates/';

function themeLocale(theme: Table): LocaleSettings[] {
  const code = asText(theme.get('language') ?? theme.get('locale')) ?? 'en';
  const dir = asText(theme.get('direction'));
  return LOCALE_CODE.test(code) ? [{ code, dir: dir === 'rtl' || dir === 'ltr' ? dir : undefined }] : [];
}

export async function readMkdocs(files: ProjectFiles, file: string, report: Report): Promise<MkdocsSettings> {
  const document = await readDocument(files, file, report);
  const { settings, origins } = document;
  const ignored = ignoredIn(document);
  if (ignored.length > 0) {
    const message = `Waylore ignores these: ${ignored.join('; ')}.`;
    report({ code: 'mkdocs-ignored', severity: 'note', file, ...FILE_START, message });
  }

  const docs = asText(settings.get('docs_dir')) ?? 'docs';
  const root = follow('', docs) ?? '';
  const plugins = listed(settings.get('plugins'));
  const languages = languagesOf(plugins);
  const entries = navEntries(settings.get('nav'));
  const originOf = (key: string): SettingsFile =>
    origins.find(({ text }) => `\n${text}`.includes(`\n${key}:`)) ?? origins[0];
  const patterns = (key: string): string[] =>
    asTexts(settings.get(key)).flatMap((lines) =>
      lines.split(LINE_END).map((line) => line.replace(/\s+#.*/, '').trim()),
    );
  return {
    docs,
    site: siteOf(settings, root),
    locales: languages.locales.length > 0 ? languages.locales : themeLocale(asTable(settings.get('theme'))),
    hasLanguages: languages.locales.length > 0,
    exclude: [TEMPLATES, ...patterns('exclude_docs'), ...patterns('draft_docs'), ...languages.exclude],
    navigation: {
      nav: entries.length > 0 ? { entries, origin: originOf('nav') } : undefined,
      localNavs: new Map(
        languages.navs.map(([code, own]) => [code, { entries: own, origin: originOf('plugins') }]),
      ),
      arrangementFile: arrangementFileOf(plugins),
      navTitles: languages.navTitles,
    },
    moves: movesOf(plugins, originOf('plugins')),
    markdown: markdownOf(listed(settings.get('markdown_extensions')), root),
    blogs: blogsOf(plugins),
    inputs: origins.map((origin) => origin.file),
  };
}

// What Waylore reads, or does without being asked.
const SETTINGS = words(`INHERIT site_name site_description site_url copyright docs_dir nav not_in_nav repo_url
  repo_name edit_uri edit_uri_template theme extra_css exclude_docs draft_docs use_directory_urls plugins
  markdown_extensions`);
const THEME = words('name logo favicon palette language locale direction features');
const FEATURES = words(`content.action.edit content.code.copy navigation.footer navigation.indexes
  navigation.instant navigation.instant.prefetch navigation.instant.preview navigation.path navigation.prune
  navigation.tabs search.highlight toc.follow`);
const PLUGINS = words('search tags i18n redirects blog awesome-pages awesome-nav');
const EXTENSIONS =
  words(`abbr admonition attr_list codehilite def_list extra fenced_code footnotes md_in_html meta
  nl2br sane_lists tables toc pymdownx.arithmatex pymdownx.betterem pymdownx.caret pymdownx.details pymdownx.emoji
  pymdownx.extra pymdownx.highlight pymdownx.inlinehilite pymdownx.keys pymdownx.magiclink pymdownx.mark
  pymdownx.smartsymbols pymdownx.snippets pymdownx.superfences pymdownx.tabbed pymdownx.tasklist pymdownx.tilde`);

/** What a document asks for that has no effect here, as phrases such as `plugins minify, macros`. */
function ignoredIn({ settings, tags }: MkdocsDocument): string[] {
  const theme = asTable(settings.get('theme'));
  const unknown = (given: Iterable<string>, known: ReadonlySet<string>): string[] =>
    [...new Set(given)].filter((name) => !known.has(name));
  const namesIn = (key: string): string[] => listed(settings.get(key)).map(([name]) => name);
  const files = [
    ...asTexts(settings.get('extra_css')),
    asText(theme.get('logo')),
    asText(theme.get('favicon')),
  ];
  const kinds = {
    settings: [
      ...unknown(settings.keys(), SETTINGS),
      ...unknown(theme.keys(), THEME).map((key) => `theme.${key}`),
    ],
    features: unknown(asTexts(theme.get('features')), FEATURES),
    plugins: unknown(namesIn('plugins'), PLUGINS),
    extensions: unknown(namesIn('markdown_extensions'), EXTENSIONS),
    tags: [...tags],
    'files on other hosts': files.filter((file) => file !== undefined && isAbsoluteUrl(file)),
  };
  return Object.entries(kinds)
    .filter(([, ignored]) => ignored.length > 0)
    .map(([kind, ignored]) => `${kind} ${ignored.join(', ')}`);
}

/** Plugins or extensions, each with its options. One may be listed twice. */
export type Listed = readonly (readonly [name: string, options: Table])[];

/** Reads a list of names and one-key tables, or one table, in which TOML nests dotted names. */
function listed(value: unknown): Listed {
  return asList(value)
    .flatMap((item): [string, unknown][] => (typeof item === 'string' ? [[item, {}]] : [...asTable(item)]))
    .flatMap(([name, options]): Listed => {
      if (name !== 'pymdownx')
        return [[name.replace(/^(?:material\/|markdown\.extensions\.)/, ''), asTable(options)]];
      return [...asTable(options)].map(([inner, each]) => [`pymdownx.${inner}`, asTable(each)]);
    })
    .filter(([, options]) => asFlag(options.get('enabled')) !== false);
}

function optionsOf(list: Listed, wanted: string): Table[] {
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
function languagesOf(plugins: Listed): Languages {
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
function arrangementFileOf(plugins: Listed): string | undefined {
  const [pages] = optionsOf(plugins, 'awesome-pages');
  const [nav] = optionsOf(plugins, 'awesome-nav');
  const options = nav ?? pages;
  return options && nameOf(asText(options.get('filename')) ?? (nav ? '.nav.yml' : '.pages'));
}

function movesOf(plugins: Listed, origin: SettingsFile): Move[] {
  return optionsOf(plugins, 'redirects')
    .flatMap((options) => [...asTable(options.get('redirect_maps'))])
    .map(([from, to]) => ({ from, to: asText(to) ?? '', origin }));
}

function blogsOf(plugins: Listed): Blog[] {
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

function markdownOf(extensions: Listed, docs: string): MarkdownSettings {
  const [options] = optionsOf(extensions, 'pymdownx.snippets');
  const folders = asTexts(options?.get('base_path')).flatMap(
    (typed) => follow('', typed.replace('$config_dir', '.').replace('$docs_dir', docs)) ?? [],
  );
  return {
    snippetFolders: [...new Set([...folders, '', docs])],
    options: {
      append: asTexts(options?.get('auto_append')),
      pythonMarkdown: true,
      lineBreaks: optionsOf(extensions, 'nl2br').length > 0,
    },
  };
}
