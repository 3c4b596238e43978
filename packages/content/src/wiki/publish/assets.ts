import type { Report } from '../../diagnostics/diagnostic.ts';
import { below, decodePath, folderOf, follow, isAbsoluteUrl, isMarkdown } from '../../files/paths.ts';
import type { Project } from '../../project/project.ts';
import type { Edition } from '../article.ts';
import { allPages, isInGame } from '../identify/catalog.ts';
import type { WikiPage } from '../identify/pages.ts';
import type { Wiki } from '../wiki.ts';
import { castOf, type Speaker } from './cast.ts';
import { type Excerpt, excerptsIn, expand, mayShow } from './embeds.ts';

export interface Assets {
  /** Each file of the project that something refers to, with its path below the site's base. */
  readonly assets: ReadonlyMap<string, string>;
  /** Those of them that the game needs. */
  readonly gameAssets: ReadonlySet<string>;
  /** The portraits and other files of the game's scripts. That alone puts no file on the site. */
  readonly scriptAssets: ReadonlySet<string>;
}

/** Holds the files from outside the wiki's roots, and those whose own path is taken. */
const OTHER_FILES = '_files';

function filesOf(page: WikiPage, wiki: Wiki): string[] {
  const { targets = [], cover } = wiki.links.get(page) ?? {};
  const files = targets.flatMap((target) => (target?.kind === 'file' ? target.file : []));
  return cover === undefined || isAbsoluteUrl(cover) ? files : [cover, ...files];
}

function portraitsIn(cast: readonly Speaker[]): string[] {
  return cast
    .flatMap(({ portrait, portraits }) => [portrait, ...portraits.values()])
    .filter((file): file is string => file !== undefined && !isAbsoluteUrl(file));
}

/** Of a page that is embedded in part, the rest keeps its files out of the game. */
function filesIn(excerpt: Excerpt, wiki: Wiki): string[] {
  const targets = wiki.links.get(excerpt.page)?.targets ?? [];
  return excerpt.page.facts.references.flatMap((reference, index) => {
    const target = targets[index];
    return target?.kind === 'file' && mayShow(excerpt, reference) ? target.file : [];
  });
}

/** The files that something published refers to. Following the embeds to them also checks those. */
export function assetsOf(
  project: Project,
  wiki: Wiki,
  editions: readonly Edition[],
  worldFiles: Iterable<string>,
  report: Report,
): Assets {
  const { site } = project;
  const gameAssets = withDependencies(project.styles, wiki);
  const scriptAssets = new Set<string>();
  for (const [page, entry] of allPages(wiki.catalog)) {
    const shown = page === entry.original ? project.locales.map(({ code }) => code) : [page.locale];
    const hasEmbeds = page.facts.references.some(({ kind }) => kind === 'embed');
    const excerpts = hasEmbeds
      ? shown.flatMap((locale) => excerptsIn(expand(entry, locale, wiki, report)))
      : [];
    if (!isInGame(entry, project)) continue;
    const embedded = excerpts.flatMap((excerpt) => filesIn(excerpt, wiki));
    const isScript = wiki.catalog.scriptOf.has(page);
    const portraits = isScript ? portraitsIn(castOf(page, entry, wiki)) : [];
    for (const file of [...filesOf(page, wiki), ...embedded, ...portraits]) {
      (isScript ? scriptAssets : gameAssets).add(file);
    }
  }

  const all = withDependencies(site.styles, wiki);
  for (const file of [site.logo, site.favicon, ...gameAssets, ...worldFiles])
    if (file !== undefined) all.add(file);
  for (const page of wiki.catalog.entryOf.keys()) for (const file of filesOf(page, wiki)) all.add(file);
  return { assets: publishedPaths(all, wiki, editions), gameAssets, scriptAssets };
}

/** A file keeps its path below its root, as it does in Zensical. */
function publishedPaths(
  files: ReadonlySet<string>,
  wiki: Wiki,
  editions: readonly Edition[],
): Map<string, string> {
  const paths = new Map<string, string>();
  if (files.size === 0) return paths;
  const urls = editions.flatMap(({ articles }) => [...articles.values()].map(({ url }) => url));
  const taken = new Set(urls.flatMap((url) => [url.replace(/\/$/, ''), `${url}index.html`]));
  for (const file of [...files].sort()) {
    const root = wiki.layout.locate(file)?.root;
    const own = root === undefined ? undefined : below(root, file);
    const path = own === undefined || taken.has(own) ? `${OTHER_FILES}/${file}` : own;
    taken.add(path);
    paths.set(file, path);
  }
  return paths;
}

const COMMENT = /\/\*[\s\S]*?(?:\*\/|$)/g;
const ADDRESS = /(?:url\(|@import\s)\s*(?:"([^"\n]*)"|'([^'\n]*)'|(?!url\()([^"'()\s]+))/gi;

/** Some stylesheets, with the fonts, images and further stylesheets that they name. */
function withDependencies(styles: readonly string[], { project, privacy }: Wiki): Set<string> {
  const found = new Set(styles);
  for (const file of found) {
    if (!/\.css$/i.test(file)) continue;
    const css = project.files.text(file).replace(COMMENT, '');
    for (const [, double, single, bare] of css.matchAll(ADDRESS)) {
      const typed = double ?? single ?? bare ?? '';
      const path = isAbsoluteUrl(typed)
        ? undefined
        : follow(folderOf(file), decodePath(typed.replace(/[?#].*/, '')));
      if (path && privacy.reasonFor(path) === undefined && !isMarkdown(path)) found.add(path);
    }
  }
  return found;
}
