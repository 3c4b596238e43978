import type { Report } from '../../diagnostics/diagnostic.ts';
import {
  below,
  decodePath,
  folderOf,
  follow,
  isAbsoluteUrl,
  isMarkdown,
  Spellings,
} from '../../files/paths.ts';
import type { Project } from '../../project/project.ts';
import type { Edition } from '../article.ts';
import { allPages, type CatalogEntry, isInGame } from '../identify/catalog.ts';
import type { WikiPage } from '../identify/pages.ts';
import type { Wiki } from '../wiki.ts';
import { castOf, type Speaker } from './cast.ts';
import { excerptsIn, expand } from './embeds.ts';
import { inclusionsIn } from './extents.ts';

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

/** What one page brings into the outputs. */
export interface Needs {
  readonly site: readonly string[];
  readonly game: readonly string[];
  readonly script: readonly string[];
  /** The IDs of the articles that it embeds, also through others. */
  readonly embedded: readonly string[];
}

/** Undefined where it has none. Following the embeds also checks them. */
export function needsOf(page: WikiPage, entry: CatalogEntry, wiki: Wiki, report: Report): Needs | undefined {
  const { project } = wiki;
  const shown = page === entry.original ? project.locales.map(({ code }) => code) : [page.locale];
  const hasEmbeds = page.facts.references.some(({ kind }) => kind === 'embed');
  const excerpts = hasEmbeds
    ? shown.flatMap((locale) => excerptsIn(expand(entry, locale, wiki, report)))
    : [];
  // Of a page that is embedded in part, the rest keeps its files out of the game.
  const targets = excerpts
    .flatMap((each) => inclusionsIn(each.page, each.anchor, wiki))
    .map(({ target }) => target);
  const own = filesOf(page, wiki);
  const isScript = wiki.catalog.scriptOf.has(page);
  if (own.length === 0 && !hasEmbeds && !isScript) return undefined;
  const portraits = isScript ? portraitsIn(castOf(page, entry, wiki)) : [];
  const played = isInGame(entry, project)
    ? [...own, ...targets.flatMap((target) => (target.kind === 'file' ? target.file : [])), ...portraits]
    : [];
  return {
    site: isScript ? [] : own,
    game: isScript ? [] : played,
    script: isScript ? played : [],
    embedded: [...new Set(targets.flatMap((target) => (target.kind === 'article' ? target.id : [])))],
  };
}

/** The files that something published refers to. `needs` are by the file of their page. */
export function assetsOf(
  { site, styles }: Project,
  wiki: Wiki,
  editions: readonly Edition[],
  needs: ReadonlyMap<string, Needs>,
  otherFiles: readonly string[],
): Assets {
  const inOrder = allPages(wiki.catalog).flatMap(([{ file }]) => needs.get(file) ?? []);
  const gameAssets = new Set([...withDependencies(styles, wiki), ...inOrder.flatMap(({ game }) => game)]);
  const all = withDependencies(site.styles, wiki);
  for (const file of [
    site.logo,
    site.favicon,
    ...gameAssets,
    ...otherFiles,
    ...inOrder.flatMap((each) => each.site),
  ])
    if (file !== undefined) all.add(file);
  const scriptAssets = new Set(inOrder.flatMap(({ script }) => script));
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
  const spellings = new Spellings();
  for (const path of taken) spellings.claim(path);
  for (const file of [...files].sort()) {
    const root = wiki.layout.locate(file)?.root;
    const own = root === undefined ? undefined : below(root, file);
    const path = own === undefined || taken.has(own) ? `${OTHER_FILES}/${file}` : own;
    taken.add(path);
    paths.set(file, spellings.claim(path));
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
