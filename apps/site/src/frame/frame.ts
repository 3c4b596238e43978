import { type Article, isAbsoluteUrl } from '@waylore/content';
import type { SiteEdition } from '../edition/edition.ts';
import { type Subject, trailTo } from '../edition/navigation.ts';
import { type Links, prefixOf, publicUrl } from '../pages/links.ts';
import type { Site } from '../pages/page.ts';
import { OWN_FOLDER } from '../pages/urls.ts';
import { languageTag } from '../strings/language-tag.ts';
import type { Frame, Language } from '../theme/view.ts';
import { colorStyle } from './colors.ts';
import { breadcrumbsOf, sidebarOf, tabsOf } from './menus.ts';

function languagesOf({ site, locale }: SiteEdition, article: Article | undefined, links: Links): Language[] {
  const { project, editions } = site.registry;
  if (project.locales.length === 1) return [];
  return project.locales.map(({ code, name }, index) => {
    const url = article && editions[index]?.articles.get(article.id)?.url;
    return {
      code: languageTag(code),
      title: name,
      href: links.href(url ?? prefixOf(site, code)),
      current: code === locale.code,
      alternate: url === undefined || site.offline ? undefined : publicUrl(site, url),
    };
  });
}

function imageOf(site: Site, article: Article | undefined): string | undefined {
  const cover = article?.locked ? undefined : article?.cover;
  if (cover === undefined || isAbsoluteUrl(cover)) return cover;
  const path = site.registry.assets.get(cover);
  return path && publicUrl(site, path);
}

export function frameOf(edition: SiteEdition, subject: Subject, links: Links): Frame {
  const { site, locale, prefix, navigation } = edition;
  const settings = site.registry.project.site;
  const { article, url } = subject;
  const trail = trailTo(subject.node ?? (article && navigation.places.get(article.id)));
  const own = (name: string): string => `${links.href(OWN_FOLDER + name)}?v=${site.prebuilt.version}`;
  const logo = links.asset(settings.logo);
  return {
    lang: edition.lang,
    dir: locale.dir,
    strings: edition.strings,
    siteName: settings.name,
    title: subject.title,
    description: (url === prefix && !article?.summary && settings.description) || subject.description,
    canonical: settings.url || !site.offline ? publicUrl(site, url) : undefined,
    image: imageOf(site, article),
    root: links.root,
    home: links.href(prefix),
    offline: site.offline,
    logo,
    favicon: links.asset(settings.favicon) ?? logo ?? links.href(`${OWN_FOLDER}favicon.svg`),
    theme: settings.theme,
    colors: colorStyle(settings.colors),
    styles: [
      own('site.css'),
      ...settings.styles.flatMap((file) => (isAbsoluteUrl(file) ? [] : (links.asset(file) ?? []))),
    ],
    scripts: ['site.js', ...site.scripts].map(own),
    repo: settings.repo && { title: settings.repo.name, href: settings.repo.url },
    copyright: settings.copyright,
    languages: languagesOf(edition, article, links),
    tabs: settings.tabs ? tabsOf(navigation, trail, links) : [],
    sidebar: sidebarOf(edition, trail, links),
    explore: edition.explore.map((target) => ({ ...links.to(target), current: target.url === url })),
    breadcrumbs:
      url === prefix || article?.hide.includes('path')
        ? []
        : breadcrumbsOf(edition, trail, subject.parent, links),
    hide: article?.hide ?? [],
  };
}
