import type { Report } from '../../diagnostics/diagnostic.ts';
import type { Locale, Project } from '../../project/project.ts';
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
