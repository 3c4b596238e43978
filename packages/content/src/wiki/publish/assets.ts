import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Place, Report } from '../../diagnostics/diagnostic.ts';
import { positionOf } from '../../diagnostics/position.ts';
import type { ProjectFiles } from '../../files/files.ts';
import { below, decodePath, folderOf, follow, isAbsoluteUrl, nameOf } from '../../files/paths.ts';
import type { Project } from '../../project/project.ts';
import type { Edition, Registry } from '../../registry.ts';
import { isMarkdown } from '../identify/layout.ts';
import type { WikiPage } from '../identify/pages.ts';
import type { Wiki } from '../wiki.ts';
import { isInGame } from './article.ts';
import { type Excerpt, excerptsIn, expand, mayShow } from './embeds.ts';

/** Holds the files from outside the wiki's roots, and those whose own path is taken. */
const OTHER_FILES = '_files';

/** The project, with its logo, favicon and stylesheets spelled as they are on disk. Missing ones are dropped. */
export function withFoundFiles({ project, files }: Wiki, report: Report): Project {
  const found = (typed: string | undefined): string | undefined => {
    if (typed === undefined) return undefined;
    const path = follow('', typed);
    const file = path ? files.folded(path) : undefined;
    if (file !== undefined) return file;
    const message = `The settings name "${typed}", but the project has no such file.`;
    report({
      code: 'asset-missing',
      severity: 'warning',
      ...placeInSettings(nameOf(typed), project),
      message,
    });
    return undefined;
  };
  const all = (typed: readonly string[]): string[] => typed.flatMap((each) => found(each) ?? []);
  const { site, styles } = project;
  return {
    ...project,
    styles: all(styles),
    site: { ...site, logo: found(site.logo), favicon: found(site.favicon), styles: all(site.styles) },
  };
}

function placeInSettings(words: string, { dir, configFile, mkdocsFile }: Project): Place {
  const origins = [configFile, mkdocsFile].flatMap((file) =>
    file ? { file, text: readFileSync(join(dir, file), 'utf8') } : [],
  );
  const { file = '', text = '' } = origins.find((origin) => origin.text.includes(words)) ?? origins[0] ?? {};
  return { file, ...positionOf(text, words) };
}

function filesOf(page: WikiPage, wiki: Wiki): string[] {
  const { targets = [], cover } = wiki.links.get(page) ?? {};
  const files = targets.flatMap((target) => (target?.kind === 'file' ? target.file : []));
  return cover === undefined || isAbsoluteUrl(cover) ? files : [cover, ...files];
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
): Pick<Registry, 'assets' | 'gameAssets'> {
  const { dir, site } = project;
  const gameAssets = withDependencies(project.styles, dir, wiki.files);
  for (const [page, entry] of wiki.catalog.entryOf) {
    const shown = page === entry.original ? project.locales.map(({ code }) => code) : [page.locale];
    const hasEmbeds = page.facts.references.some(({ kind }) => kind === 'embed');
    const excerpts = hasEmbeds
      ? shown.flatMap((locale) => excerptsIn(expand(entry, locale, wiki, report)))
      : [];
    if (!isInGame(entry, project)) continue;
    const embedded = excerpts.flatMap((excerpt) => filesIn(excerpt, wiki));
    for (const file of [...filesOf(page, wiki), ...embedded]) gameAssets.add(file);
  }

  const all = withDependencies(site.styles, dir, wiki.files);
  for (const file of [site.logo, site.favicon, ...gameAssets, ...worldFiles])
    if (file !== undefined) all.add(file);
  for (const page of wiki.links.keys()) for (const file of filesOf(page, wiki)) all.add(file);
  return { assets: publishedPaths(all, wiki, editions), gameAssets };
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
export function withDependencies(styles: readonly string[], dir: string, files: ProjectFiles): Set<string> {
  const found = new Set(styles);
  for (const file of found) {
    if (!/\.css$/i.test(file)) continue;
    const css = readFileSync(join(dir, file), 'utf8').replace(COMMENT, '');
    for (const [, double, single, bare] of css.matchAll(ADDRESS)) {
      const typed = double ?? single ?? bare ?? '';
      const path = isAbsoluteUrl(typed)
        ? undefined
        : follow(folderOf(file), decodePath(typed.replace(/[?#].*/, '')));
      const dependency = path ? files.exact(path) : undefined;
      if (dependency !== undefined && !isMarkdown(dependency)) found.add(dependency);
    }
  }
  return found;
}
