import { FILE_START, type Report } from '../../diagnostics/diagnostic.ts';
import { LINE_END } from '../../diagnostics/position.ts';
import type { ProjectFiles } from '../../files/files.ts';
import { follow } from '../../files/paths.ts';
import type { ConfigSettings } from '../config/schema.ts';
import { LOCALE_CODE, type LocaleSettings } from '../locales.ts';
import type { Origin, Project } from '../project.ts';
import { asTable, asText, asTexts, type Table } from '../values.ts';
import { readDocument } from './document.ts';
import { ignoredIn } from './ignored.ts';
import { navEntries } from './nav.ts';
import { arrangementFileOf, blogsOf, languagesOf, listed, markdownOf, movesOf } from './plugins.ts';
import { siteOf } from './site.ts';

export interface MkdocsSettings
  extends Pick<
    Project,
    | 'exclude'
    | 'nav'
    | 'localNavs'
    | 'arrangementFile'
    | 'navTitles'
    | 'moves'
    | 'markdown'
    | 'blogs'
    | 'inputs'
  > {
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
  const originOf = (key: string): Origin =>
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
    nav: entries.length > 0 ? { entries, origin: originOf('nav') } : undefined,
    localNavs: new Map(
      languages.navs.map(([code, own]) => [code, { entries: own, origin: originOf('plugins') }]),
    ),
    arrangementFile: arrangementFileOf(plugins),
    navTitles: languages.navTitles,
    moves: movesOf(plugins, originOf('plugins')),
    markdown: markdownOf(listed(settings.get('markdown_extensions')), root),
    blogs: blogsOf(plugins),
    inputs: origins.map((origin) => origin.file),
  };
}
