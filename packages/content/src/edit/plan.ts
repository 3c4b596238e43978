import { join } from 'node:path';
import { UsageError } from '../diagnostics/errors.ts';
import { attempt, type ProjectFiles } from '../files/files.ts';
import {
  below,
  childOf,
  fold,
  folderOf,
  isHidden,
  isMarkdown,
  isWithin,
  nameOf,
  projectPath,
  stemOf,
} from '../files/paths.ts';
import { allPages } from '../wiki/identify/catalog.ts';
import { urlOfPath } from '../wiki/identify/folders.ts';
import type { Wiki } from '../wiki/wiki.ts';

/** What a move renames: each old path with its new one. Both are relative to the project. */
export type Plan = ReadonlyMap<string, string>;

/** Where a path is once the plan is carried out. */
export function after(plan: Plan, path: string): string {
  for (let moved = path; moved !== ''; moved = folderOf(moved)) {
    const to = plan.get(moved);
    if (to !== undefined) return childOf(to, below(moved, path));
  }
  return path;
}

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

/** A translation that only its path ties to its original has to follow it, or it would lose its ID. */
function addTranslations(plan: Map<string, string>, { catalog, layout }: Wiki): void {
  for (const [page, { original }] of allPages(catalog)) {
    const target = layout.locate(after(plan, original.file));
    const isTied = page.metadata.id !== undefined || page.metadata.permalink !== undefined;
    if (!target || target.path === original.path || isTied || after(plan, page.file) !== page.file) continue;
    const style = layout.variants(page, page.locale).indexOf(page.file);
    const to = layout.variants(target, page.locale)[style];
    if (to !== undefined) plan.set(page.file, to);
  }
}

function refuseSharedUrls(plan: Plan, { catalog, layout, project }: Wiki): void {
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

/** Checks a move, and refuses one that would lose or overwrite anything. A `to` that ends in a slash is a folder. */
export function planMove(typedFrom: string, typedTo: string, wiki: Wiki): Plan {
  const typed = pathInWiki(typedFrom, wiki);
  const file = wiki.files.folded(typed);
  const from = file ?? wiki.files.foldedFolder(typed);
  if (from === undefined) throw new UsageError(`The wiki has no file or folder ${typed}.`);
  const to = pathInWiki(/[/\\]$/.test(typedTo) ? typedTo + nameOf(from) : typedTo, wiki);
  if (to !== from && isWithin(from, to)) throw new UsageError(`${from} cannot be moved into itself.`);

  const plan = new Map([[from, to]]);
  addTranslations(plan, wiki);
  for (const [each, target] of plan) refuseExisting(wiki.project.files, each, target);
  if (file !== undefined && isMarkdown(from) !== isMarkdown(to)) {
    const hint = `Give the new name with its extension, or end a folder with a slash: ${to}/.`;
    throw new UsageError(`${to} would be another kind of file than ${from}.`, hint);
  }
  refuseSharedUrls(plan, wiki);
  return plan;
}
