import { FILE_START, type Report } from '../../diagnostics/diagnostic.ts';
import { LINE_END, positionOf } from '../../diagnostics/position.ts';
import { nearest } from '../../diagnostics/suggest.ts';
import type { ProjectFiles } from '../../files/files.ts';
import { follow, isAbsoluteUrl } from '../../files/paths.ts';
import { words } from '../../markdown/tree.ts';
import type { ConfigSettings } from '../config/schema.ts';
import type { Project, SettingsFile } from '../project.ts';
import type { LocaleSettings } from '../site.ts';
import { asTable, asText, asTexts, LOCALE_CODE, type Table } from '../values.ts';
import { type MkdocsDocument, readDocument } from './document.ts';
import { markdownOf } from './extensions.ts';
import { navEntries } from './nav.ts';
import { arrangementFileOf, blogsOf, declared, languagesOf, listed, movesOf } from './plugins.ts';
import { privacyOf } from './privacy.ts';
import { siteOf } from './site.ts';

interface MkdocsSettings extends Pick<Project, 'exclude' | 'moves' | 'markdown' | 'blogs' | 'inputs'> {
  readonly navigation: Pick<Project, 'nav' | 'localNavs' | 'arrangementFile' | 'navTitles'>;
  readonly privacy: Omit<Project['privacy'], 'isUnknown'>;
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
  const fail = (words: string, message: string): void => {
    const origin = origins.find(({ text }) => text.includes(words)) ?? origins[0];
    const position = positionOf(origin.text, words);
    report({ code: 'mkdocs-unreadable', severity: 'error', file: origin.file, ...position, message });
  };
  for (const key of settings.keys()) {
    const meant = SETTINGS.has(key) ? undefined : nearest(key, ['exclude_docs', 'draft_docs']);
    if (meant) fail(key, `"${key}" is no setting, and would keep nothing private. Did you mean "${meant}"?`);
  }
  return {
    docs,
    site: siteOf(settings, root),
    locales: languages.locales.length > 0 ? languages.locales : themeLocale(asTable(settings.get('theme'))),
    hasLanguages: languages.locales.length > 0,
    exclude: [TEMPLATES, ...patterns('exclude_docs'), ...languages.exclude],
    privacy: { drafts: patterns('draft_docs'), ...privacyOf(declared(settings.get('plugins')), files, fail) },
    navigation: {
      nav: entries.length > 0 ? { entries, origin: originOf('nav') } : undefined,
      localNavs: new Map(
        languages.navs.map(([code, own]) => [code, { entries: own, origin: originOf('plugins') }]),
      ),
      arrangementFile: arrangementFileOf(plugins),
      navTitles: languages.navTitles,
    },
    moves: movesOf(plugins, originOf('plugins')),
    markdown: markdownOf(listed(settings.get('markdown_extensions')), root, files),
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
const PLUGINS = words('search tags i18n redirects blog awesome-pages awesome-nav exclude');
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
