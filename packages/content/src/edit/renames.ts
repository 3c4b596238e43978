import { join } from 'node:path';
import { UsageError } from '../diagnostics/errors.ts';
import { attempt, type ProjectFiles } from '../files/files.ts';
import { fold, isHidden, isMarkdown, isWithin, nameOf, projectPath, stemOf } from '../files/paths.ts';
import { groupBy } from '../maps.ts';
import { allPages } from '../wiki/identify/catalog.ts';
import { urlOfPath } from '../wiki/identify/folders.ts';
import type { Wiki } from '../wiki/wiki.ts';
import { after, type Renames } from './change.ts';

function pathInWiki(typed: string, { project, layout }: Wiki): string {
  const path = projectPath(project.dir, typed);
  if (path === undefined || !layout.locate(path)?.path || isHidden(path)) {
    const roots = project.roots.map((root) => join(project.dir, root)).join(' or ');
    throw new UsageError(`${typed} is not a place inside the wiki.`, `Give a path below ${roots}.`);
  }
  return path;
}

function refuseExisting(files: ProjectFiles, from: string, to: string): void {
  const kind = files.kind(to);
  const identityOf = (path: string): string | undefined => attempt(() => files.status(path))?.identity;
  // Where letter case makes no difference, a new spelling of a name already "exists".
  const isRespelling =
    from !== to &&
    fold(from) === fold(to) &&
    kind === files.kind(from) &&
    identityOf(to) === identityOf(from);
  if (!kind || isRespelling) return;
  const hint = kind === 'folder' ? `To move into that folder, write ${to}/.` : undefined;
  throw new UsageError(`${to} exists already.`, hint);
}

/** A translation that only its path ties to its original has to follow it, or it would lose its ID or its privacy. */
function addTranslations(plan: Map<string, string>, { catalog, layout, pages, project }: Wiki): void {
  const entries = new Map(allPages(catalog));
  const byPath = groupBy(pages, ({ path }) => stemOf(path).normalize());
  for (const page of pages) {
    const namesakes = byPath.get(stemOf(page.path).normalize()) ?? [];
    const [first = page] = project.locales.flatMap(({ code }) =>
      namesakes.filter(({ locale }) => locale === code),
    );
    const original = entries.get(page)?.original ?? first;
    const target = layout.locate(after(plan, original.file));
    const isTied = (['id', 'permalink'] as const).some(
      (key) => page.metadata[key] !== undefined && page.metadata[key] === original.metadata[key],
    );
    if (!target || target.path === original.path || isTied || after(plan, page.file) !== page.file) continue;
    const style = layout.variants(page, page.locale).indexOf(page.file);
    const to = layout.variants(target, page.locale)[style];
    if (to !== undefined) plan.set(page.file, to);
  }
}

function refuseSharedUrls(plan: Renames, { catalog, layout, project }: Wiki): void {
  const byUrl = new Map<string, string>();
  for (const { file } of catalog.entryOf.keys()) {
    const location = layout.locate(after(plan, file));
    if (!location || stemOf(nameOf(location.path)) === 'README') continue;
    const url = `${location.locale}/${urlOfPath(location.path, project)}`;
    const other = byUrl.get(url);
    byUrl.set(url, file);
    if (other === undefined || (after(plan, other) === other && after(plan, file) === file)) continue;
    throw new UsageError(`${after(plan, file)} and ${after(plan, other)} would have the same URL.`);
  }
}

/** A `to` that ends in a slash is a folder. */
export type Move = readonly [from: string, to: string];

function resolved([typedFrom, typedTo]: Move, wiki: Wiki): Move {
  const typed = pathInWiki(typedFrom, wiki);
  const file = wiki.files.folded(typed);
  const from = file ?? wiki.files.foldedFolder(typed);
  if (from === undefined) throw new UsageError(`The wiki has no file or folder ${typed}.`);
  const to = pathInWiki(/[/\\]$/.test(typedTo) ? typedTo + nameOf(from) : typedTo, wiki);
  if (to !== from && isWithin(from, to)) throw new UsageError(`${from} cannot be moved into itself.`);
  refuseExisting(wiki.project.files, from, to);
  if (file !== undefined && isMarkdown(from) !== isMarkdown(to)) {
    const hint = `Give the new name with its extension, or end a folder with a slash: ${to}/.`;
    throw new UsageError(`${to} would be another kind of file than ${from}.`, hint);
  }
  return [from, to];
}

/** Checks some moves, and refuses any that would overwrite something. */
export function renamesOf(moves: readonly Move[], wiki: Wiki): Renames {
  const plan = new Map(moves.map((move) => resolved(move, wiki)));
  addTranslations(plan, wiki);
  for (const [from, to] of plan) refuseExisting(wiki.project.files, from, to);
  refuseSharedUrls(plan, wiki);
  return plan;
}
