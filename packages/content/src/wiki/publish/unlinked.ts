import { FILE_START, type Report } from '../../diagnostics/diagnostic.ts';
import { below, isMarkdown } from '../../files/paths.ts';
import { once } from '../../maps.ts';
import { referenceIn, resolveReference } from '../link/check.ts';
import type { Wiki } from '../wiki.ts';
import type { Assets } from './assets.ts';

/** Hosts and crawlers look for these at the top of a site. */
const FOR_HOSTS = /^(?:CNAME|robots\.txt)$/;
const MAX_NAMED = 5;

/** The files that are no pages, pass a test, and may be published. */
function otherFiles({ listing, privacy }: Wiki, passes: (file: string) => boolean): string[] {
  return listing.filter((file) => !isMarkdown(file) && passes(file) && privacy.reasonFor(file) === undefined);
}

/** The files that private pages refer to. Only a published page can bring one out. */
function privateFiles({ pages, catalog, resolver }: Wiki): Set<string> {
  const hidden = pages.filter(
    (page) => !page.isFrame && !catalog.entryOf.has(page) && !catalog.scriptOf.has(page),
  );
  return new Set(
    hidden.flatMap((page) => {
      const { cover } = page.metadata;
      return [...page.facts.references, ...(cover ? [referenceIn(cover)] : [])].flatMap((reference) => {
        const target = resolveReference(reference, page, resolver)?.target;
        return target?.kind === 'file' ? target.file : [];
      });
    }),
  );
}

/** The files that are published though nothing links to them. */
export function standingFiles(wiki: Wiki): string[] {
  const { project, layout, isAskedFor } = wiki;
  if (project.mkdocsFile === undefined && project.site.files.length === 0) return [];
  const kept = once(() => privateFiles(wiki));
  return otherFiles(wiki, (file) => {
    const path = below(layout.locate(file)?.root ?? '', file);
    return (
      (isAskedFor(path) && !kept().has(file)) || (project.mkdocsFile !== undefined && FOR_HOSTS.test(path))
    );
  });
}

/** MkDocs publishes all of `docs_dir`, so other sites may link to what no page does. */
export function reportUnpublished(wiki: Wiki, { assets, scriptAssets }: Assets, report: Report): void {
  const file = wiki.project.mkdocsFile;
  if (file === undefined) return;
  const left = otherFiles(wiki, (each) => !assets.has(each) && !scriptAssets.has(each));
  if (left.length === 0) return;
  const more = left.length > MAX_NAMED ? ` and ${left.length - MAX_NAMED} more` : '';
  const message = `Nothing links to these, so they are not published: ${left.slice(0, MAX_NAMED).join(', ')}${more}.`;
  const hint = `To publish a file, name it in "site.files" in waylore.config.ts, as in files: ['downloads/']. Name none that only a private page uses.`;
  report({ code: 'files-unpublished', severity: 'note', file, ...FILE_START, message, hint });
}
