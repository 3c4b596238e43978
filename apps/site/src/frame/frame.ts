import { type Article, isAbsoluteUrl } from '@waylore/content';
import { factsOf } from '../articles/facts.ts';
import type { SiteEdition } from '../edition/edition.ts';
import { type Subject, trailTo } from '../edition/navigation.ts';
import { type Links, publicUrl } from '../pages/links.ts';
import type { Site } from '../pages/page.ts';
import { OWN_FOLDER } from '../pages/urls.ts';
import type { Frame } from '../theme/view.ts';
import { colorStyle } from './colors.ts';
import { languagesOf } from './languages.ts';
import { breadcrumbsOf, sidebarOf, tabsOf } from './menus.ts';

export function scriptsOf({ development }: Site): string[] {
  return development ? ['site.js', 'dev.js'] : ['site.js'];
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
  const trail = trailTo(
    subject.node ?? (article && navigation.order[navigation.places.get(article.id) ?? -1]),
  );
  const own = (name: string): string => `${links.href(OWN_FOLDER + name)}?v=${site.prebuilt.version}`;
  const logo = links.asset(settings.logo);
  const address = publicUrl(site, url);
  const partStyles = [...site.parts.files.keys()].filter((path) => path.endsWith('.css'));
  return {
    article: article && factsOf(article),
    address,
    lang: edition.lang,
    locale: locale.code,
    dir: locale.dir,
    strings: edition.strings,
    siteName: settings.name,
    title: subject.title,
    description: (url === prefix && !article?.summary && settings.description) || subject.description,
    canonical: settings.url || !site.offline ? address : undefined,
    image: imageOf(site, article),
    root: links.root,
    home: links.href(prefix),
    offline: site.offline,
    development: site.development,
    logo,
    favicon: links.asset(settings.favicon) ?? logo ?? links.href(`${OWN_FOLDER}favicon.svg`),
    theme: settings.theme,
    colors: colorStyle(settings.colors),
    styles: [
      own('site.css'),
      ...partStyles.map((path) => links.href(path)),
      ...settings.styles.flatMap((file) => (isAbsoluteUrl(file) ? [] : (links.asset(file) ?? []))),
    ],
    scripts: scriptsOf(site).map(own),
    repo: settings.repo && { title: settings.repo.name, href: settings.repo.url },
    copyright: settings.copyright,
    head: settings.head,
    languages: languagesOf(edition, subject, links),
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
