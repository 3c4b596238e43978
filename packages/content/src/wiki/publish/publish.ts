import { type Place, type Report, reporterAt } from '../../diagnostics/diagnostic.ts';
import { positionOf } from '../../diagnostics/position.ts';
import { follow, nameOf } from '../../files/paths.ts';
import type { Locale, Project } from '../../project/project.ts';
import { UNNAMED } from '../../project/site.ts';
import type { Edition, Editions, Redirect } from '../article.ts';
import { allPages } from '../identify/catalog.ts';
import type { Wiki } from '../wiki.ts';
import { type Assets, assetsOf } from './assets.ts';
import { editionOf } from './edition.ts';
import { type Gates, reportWithheldSnippets } from './gates.ts';
import { redirectsOf, reportSharedUrls } from './urls.ts';
import { checkValues, type PageValues } from './values.ts';

/** A wiki, with all that it needs of the game. */
export interface PublishInput {
  readonly project: Project;
  readonly wiki: Wiki;
  readonly gates: Gates;
  readonly values: PageValues;
}

/** What a wiki gives its readers. */
export interface Publication extends Assets {
  readonly editions: Editions;
  readonly redirects: readonly Redirect[];
}

/** `otherFiles` are published with the wiki's own. */
export function publish(input: PublishInput, otherFiles: Iterable<string>, report: Report): Publication {
  const { project, wiki, gates, values } = input;
  reportWithheldSnippets(wiki, gates, report);
  for (const [page, entry] of allPages(wiki.catalog)) checkValues(page, entry, values, report);

  const editionIn = ({ code }: Locale): Edition => editionOf({ ...input, locale: code, report });
  const [defaultLocale, ...otherLocales] = project.locales;
  const editions: Editions = [editionIn(defaultLocale), ...otherLocales.map(editionIn)];
  reportSharedUrls(editions, report);
  return {
    editions,
    ...assetsOf(project, wiki, editions, otherFiles, report),
    redirects: redirectsOf(wiki, editions, report),
  };
}

/** The project's settings, with what only its files can tell. */
export function completeSettings(wiki: Wiki, report: Report): Project {
  return withName(withFoundFiles(wiki, report), wiki);
}

/** A site without a name takes the title of its front page, unless that only says what the page is. */
function withName(project: Project, { folders }: Wiki): Project {
  const home = folders.get('')?.index?.original;
  const name = home?.metadata.title ?? home?.facts.opening?.text;
  const isFit = name && !/^(?:home|index|readme|welcome|main page)$|\{\{/i.test(name);
  return project.site.name === UNNAMED && isFit ? { ...project, site: { ...project.site, name } } : project;
}

/** The project, with its logo, favicon and stylesheets spelled as they are on disk. Missing ones are dropped. */
function withFoundFiles({ project, files }: Wiki, report: Report): Project {
  const found = (typed: string | undefined): string | undefined => {
    if (typed === undefined) return undefined;
    const path = follow('', typed);
    const file = path ? files.folded(path) : undefined;
    if (file !== undefined) return file;
    const message = `The settings name "${typed}", but the project has no such file.`;
    reporterAt(placeInSettings(nameOf(typed), project), report).warn('asset-missing', message);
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

function placeInSettings(words: string, { files, configFile, mkdocsFile }: Project): Place {
  const origins = [configFile, mkdocsFile].flatMap((file) => (file ? { file, text: files.text(file) } : []));
  const { file = '', text = '' } = origins.find((origin) => origin.text.includes(words)) ?? origins[0] ?? {};
  return { file, ...positionOf(text, words) };
}
