import { decodeHTML } from 'entities/decode';
import { follow, isAbsoluteUrl } from '../../files/paths.ts';
import { uncommentedText } from '../../yaml/comments.ts';
import type { ConfigSettings } from '../config/schema.ts';
import { asFlag, asList, asTable, asText, asTexts, type Table } from '../values.ts';

type Site = NonNullable<ConfigSettings['site']>;

const EDIT_PATHS = new Map([
  ['github.com', 'edit/master/docs/'],
  ['gitlab.com', 'edit/master/docs/'],
  ['bitbucket.org', 'src/default/docs/'],
]);

function webAddress(value: unknown): string | undefined {
  const text = asText(value) ?? '';
  return /^https?:/i.test(text) && URL.canParse(text) ? text : undefined;
}

/** MkDocs prints some settings as HTML. Waylore prints their words. */
export function plainText(html: string | undefined): string | undefined {
  return (
    html &&
    decodeHTML(
      uncommentedText(html)
        .replace(/<br\s*\/?>/gi, ' ')
        .replace(/<\/?(?:a|b|br|code|div|em|i|img|p|small|span|strong|su[bp]|u)\b[^<>]*>/gi, ''),
    )
  );
}

function editUrlOf(settings: Table, repo: string | undefined): string | undefined {
  const usual = repo && EDIT_PATHS.get(new URL(repo).hostname);
  const folder = settings.has('edit_uri') ? asText(settings.get('edit_uri')) : usual;
  const template =
    asText(settings.get('edit_uri_template')) ?? (folder && `${folder.replace(/\/$/, '')}/{path}`);
  if (!template || webAddress(template)) return template || undefined;
  if (repo === undefined) return undefined;
  if (template.startsWith('/')) return new URL(repo).origin + template;
  return /^[?#]/.test(template) ? repo + template : `${repo.replace(/\/$/, '')}/${template}`;
}

/** The site's settings, as `waylore.config.ts` would give them. Files on other hosts are left out. */
export function siteOf(settings: Table, docs: string): Site {
  const theme = asTable(settings.get('theme'));
  const palettes = asList(theme.get('palette')).map(asTable);
  const [first] = palettes;
  const color = (key: string): string | undefined =>
    palettes
      .map((palette) => asText(palette.get(key)))
      .find((name) => name !== undefined && name !== 'custom');
  const file = (value: unknown): string | undefined => {
    const typed = asText(value);
    return typed === undefined || isAbsoluteUrl(typed)
      ? undefined
      : follow(docs, typed.replace(/[?#].*/, ''));
  };
  const repo = webAddress(settings.get('repo_url'));
  return {
    name: asText(settings.get('site_name')),
    description: asText(settings.get('site_description')),
    url: webAddress(settings.get('site_url')),
    copyright: plainText(asText(settings.get('copyright'))),
    repo: repo ? { url: repo, name: asText(settings.get('repo_name')) } : undefined,
    editUrl: editUrlOf(settings, repo),
    logo: file(theme.get('logo')),
    favicon: file(theme.get('favicon')),
    styles: asTexts(settings.get('extra_css')).flatMap((typed) => file(typed) ?? []),
    colors: { primary: color('primary'), accent: color('accent') },
    theme: first?.get('scheme') === 'slate' && !first.has('media') ? 'dark' : undefined,
    tabs: asTexts(theme.get('features')).includes('navigation.tabs'),
    directoryUrls: asFlag(settings.get('use_directory_urls')),
  };
}
