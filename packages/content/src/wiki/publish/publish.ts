import type { ContentRef } from '@waylore/runtime';
import { type Place, type Report, reporterAt } from '../../diagnostics/diagnostic.ts';
import type { Findings } from '../../diagnostics/findings.ts';
import { positionOf } from '../../diagnostics/position.ts';
import { follow, nameOf } from '../../files/paths.ts';
import { isSame } from '../../maps.ts';
import type { Project } from '../../project/project.ts';
import { UNNAMED } from '../../project/site.ts';
import type { Edition, Editions, Redirect } from '../article.ts';
import { allPages, type CatalogEntry, pagesOf } from '../identify/catalog.ts';
import type { Wiki } from '../wiki.ts';
import { type Assets, assetsOf, type Needs, needsOf } from './assets.ts';
import { editionOf, type OpenEdition, reviseEdition } from './edition.ts';
import { reportBorrowed } from './fallback.ts';
import type { Gates } from './gates.ts';
import { Names, type StringsByLocale } from './names.ts';
import { reportUnpublished, standingFiles } from './unlinked.ts';
import { redirectsOf, reportSharedUrls } from './urls.ts';
import { checkValues, hasValues, type PageValues } from './values.ts';

/** A wiki, with all that it needs of the game. */
export interface PublishInput {
  readonly project: Project;
  readonly wiki: Wiki;
  readonly gates: Gates;
  /** The articles and sections that the game asks for. */
  readonly named: ReadonlySet<ContentRef>;
  readonly strings: StringsByLocale;
  readonly values: PageValues;
}

/** What a wiki gives its readers. */
export interface Publication extends Assets {
  readonly editions: Editions;
  readonly redirects: readonly Redirect[];
}

/** A publication, with what tells how far an edit reaches in it. */
export interface Published {
  readonly publication: Publication;
  /** All that shows in any number of articles, as JSON. */
  readonly shared: string;
  readonly otherFiles: readonly string[];
  readonly editions: readonly OpenEdition[];
  /** By file, of the pages that have any. */
  readonly needs: ReadonlyMap<string, Needs>;
  /** The IDs of the articles and scripts that have, or had, values to fill in. */
  readonly valued: ReadonlySet<string>;
}

/** What has changed since an earlier publication of a wiki whose pages have kept their identities. */
export interface Edits {
  readonly earlier: Published;
  readonly touched: readonly CatalogEntry[];
  readonly hasNewValues: boolean;
}

/** Those that were touched, those whose values may be others now, and those that embed any of them. */
function staleEntries(
  { earlier, touched, hasNewValues }: Edits,
  { catalog, resolver }: Wiki,
): CatalogEntry[] {
  const ids = new Set([...touched.map(({ id }) => id), ...(hasNewValues ? earlier.valued : [])]);
  const stale = new Set(ids);
  for (const [file, { embedded }] of ids.size > 0 ? earlier.needs : []) {
    const page = embedded.some((id) => ids.has(id)) && resolver.places.pageIn(file);
    if (page) stale.add((catalog.entryOf.get(page) ?? catalog.scriptOf.get(page))?.id ?? '');
  }
  return [...stale].flatMap((id) => catalog.entries.get(id) ?? catalog.scripts.get(id) ?? []);
}

/** `otherFiles` are published with the wiki's own. Given `edits`, it redoes only what they reach. */
export function publish(
  input: PublishInput,
  otherFiles: readonly string[],
  findings: Findings,
  edits?: Edits,
): Published {
  const { project, wiki, gates, values } = input;
  const names = project.locales.map(({ code }) => new Names(code, project, wiki.catalog, input.strings));
  // A gate shows in links, listings and indexes. What the game names decides what a translation borrows.
  const shared = JSON.stringify([[...gates], names, names.length > 1 && [...input.named]]);
  const earlier = edits?.earlier.shared === shared ? edits.earlier : undefined;
  const stale = edits && earlier && staleEntries(edits, wiki);
  const pages = stale ? stale.flatMap(pagesOf) : allPages(wiki.catalog);
  const report = findings.of('articles', stale && new Set(pages.map(([{ file }]) => file)));

  for (const [page, entry] of pages) {
    checkValues(page, entry, values, report);
    if (page !== entry.original) reportBorrowed(page, entry, input, report);
  }
  const newlyValued = pages.flatMap(([page, { id }]) =>
    hasValues(page) && !earlier?.valued.has(id) ? id : [],
  );
  const valued =
    earlier && newlyValued.length === 0
      ? earlier.valued
      : new Set([...(earlier?.valued ?? []), ...newlyValued]);

  const reportSite = earlier ? () => {} : findings.of('site');
  const open = names.map((each, index) => {
    const before = earlier?.editions[index];
    const own = { ...input, locale: each.locale, names: each, report };
    return before && stale ? reviseEdition(before, stale, own) : editionOf(own, reportSite);
  });
  const editions = open.map(({ edition }) => edition) as [Edition, ...Edition[]];
  if (!earlier) reportSharedUrls(editions, reportSite);
  const redirects = earlier?.publication.redirects ?? redirectsOf(wiki, editions, reportSite);

  const changed = pages
    .map(([page, entry]) => [page.file, needsOf(page, entry, wiki, report)] as const)
    .filter(([file, own]) => !isSame(own, earlier?.needs.get(file)));
  const state = { shared, otherFiles, editions: open, valued };
  if (earlier && changed.length === 0 && isSame(otherFiles, earlier.otherFiles))
    return { ...state, needs: earlier.needs, publication: { ...earlier.publication, editions } };
  const needs = new Map(earlier?.needs);
  for (const [file, own] of changed) {
    if (own) needs.set(file, own);
    else needs.delete(file);
  }
  const assets = assetsOf(project, wiki, editions, needs, [...otherFiles, ...standingFiles(wiki)]);
  reportUnpublished(wiki, assets, findings.of('unpublished files'));
  return { ...state, needs, publication: { editions, ...assets, redirects } };
}

/** The project's settings, with what only its files can tell. */
export function completeSettings(wiki: Wiki, report: Report): Project {
  const project = withName(withFoundFiles(wiki, report), wiki);
  return { ...project, site: { ...project.site, copyright: project.site.copyright ?? wiki.frame.footer } };
}

/** A site without a name takes the title of its front page, unless that only says what the page is. */
function withName(project: Project, { folders }: Wiki): Project {
  const home = folders.get('')?.index?.original;
  const name = home?.metadata.title ?? home?.facts.opening?.text;
  const isFit = name && !/^(?:home|index|readme|welcome|main page)$|\{\{/i.test(name);
  return project.site.name === UNNAMED && isFit ? { ...project, site: { ...project.site, name } } : project;
}

/** The project, with its logo, favicon, stylesheets and components spelled as they are on disk. Missing ones are dropped. */
function withFoundFiles({ project, files }: Wiki, report: Report): Project {
  const found = (typed: string | undefined, isComponent = false): string | undefined => {
    if (typed === undefined) return undefined;
    const path = follow('', typed);
    const file = path ? files.folded(path) : undefined;
    if (file !== undefined) return file;
    const message = `The settings name "${typed}", but the project has no such file.`;
    const reporter = reporterAt(placeInSettings(nameOf(typed), project), report);
    if (isComponent) reporter.error('component-failed', message);
    else reporter.warn('asset-missing', message);
    return undefined;
  };
  const all = (typed: readonly string[]): string[] => typed.flatMap((each) => found(each) ?? []);
  const { site, styles } = project;
  const components = Object.entries(site.components).map(([part, typed]) => [part, found(typed, true)]);
  return {
    ...project,
    styles: all(styles),
    site: {
      ...site,
      logo: found(site.logo),
      favicon: found(site.favicon),
      styles: all(site.styles),
      components: Object.fromEntries(components.filter(([, file]) => file)),
    },
  };
}

function placeInSettings(words: string, { files, configFile, mkdocsFile }: Project): Place {
  const origins = [configFile, mkdocsFile].flatMap((file) => (file ? { file, text: files.text(file) } : []));
  const { file = '', text = '' } = origins.find((origin) => origin.text.includes(words)) ?? origins[0] ?? {};
  return { file, ...positionOf(text, words) };
}
