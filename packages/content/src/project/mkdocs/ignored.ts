import { isAbsoluteUrl } from '../../files/paths.ts';
import { asTable, asText, asTexts } from '../values.ts';
import type { MkdocsDocument } from './document.ts';
import { listed } from './plugins.ts';

function names(list: string): ReadonlySet<string> {
  return new Set(list.split(/\s+/));
}

// What Waylore reads, or does without being asked.
const SETTINGS = names(`INHERIT site_name site_description site_url copyright docs_dir nav not_in_nav repo_url
  repo_name edit_uri edit_uri_template theme extra_css exclude_docs draft_docs use_directory_urls plugins
  markdown_extensions`);
const THEME = names('name logo favicon palette language locale direction features');
const FEATURES = names(`content.action.edit content.code.copy navigation.footer navigation.indexes
  navigation.instant navigation.instant.prefetch navigation.instant.preview navigation.path navigation.prune
  navigation.tabs search.highlight toc.follow`);
const PLUGINS = names('search tags i18n redirects blog awesome-pages awesome-nav');
const EXTENSIONS =
  names(`abbr admonition attr_list codehilite def_list extra fenced_code footnotes md_in_html meta
  nl2br sane_lists tables toc pymdownx.arithmatex pymdownx.betterem pymdownx.caret pymdownx.details pymdownx.emoji
  pymdownx.extra pymdownx.highlight pymdownx.inlinehilite pymdownx.keys pymdownx.magiclink pymdownx.mark
  pymdownx.smartsymbols pymdownx.snippets pymdownx.superfences pymdownx.tabbed pymdownx.tasklist pymdownx.tilde`);

/** What a document asks for that has no effect here, as phrases such as `plugins minify, macros`. */
export function ignoredIn({ settings, tags }: MkdocsDocument): string[] {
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
