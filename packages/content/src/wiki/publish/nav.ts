import { reporterAt } from '../../diagnostics/diagnostic.ts';
import { positionOf } from '../../diagnostics/position.ts';
import { childOf, isAbsoluteUrl, isMarkdown } from '../../files/paths.ts';
import type { Arrangement } from '../../project/mkdocs/nav.ts';
import { isRest, type Nav, type NavEntry, targetsIn } from '../../project/project.ts';
import type { Article, NavItem } from '../article.ts';
import { childrenOf, type Folder } from '../identify/folders.ts';
import { isIndexName } from '../identify/layout.ts';
import type { Target } from '../link/places.ts';
import type { EditionInput } from './article.ts';

/** An authored list that is being read. */
interface Scope extends Nav {
  /** Where its paths start, and whose other pages its `...` stands for. */
  readonly folder: Folder;
  /** The articles that have their place in it. */
  readonly placed: Set<string>;
  /** The indexes that have it with all that their folder holds. */
  readonly placedWhole: Set<string>;
}

/** The navigation in one language. A private page is left out, and so is a section with nothing in it. */
export function navigationOf(articles: ReadonlyMap<string, Article>, input: EditionInput): NavItem[] {
  const { project, wiki, locale, report } = input;
  /** The folders being listed, so that one that names its parent ends. */
  const open = new Set<Folder>();

  const foldersById = new Map([...wiki.folders.values()].map((folder) => [folder.id, folder]));

  function arrangementOf({ root, path }: Folder): Arrangement | undefined {
    if (project.arrangementFile === undefined) return undefined;
    return wiki.layout
      .variants({ root, path: childOf(path, project.arrangementFile) }, locale)
      .map((file) => wiki.arrangements.get(file))
      .find((arrangement) => arrangement !== undefined);
  }

  function itemsIn(folder: Folder): NavItem[] {
    if (open.has(folder)) return [];
    open.add(folder);
    const arrangement = arrangementOf(folder);
    const items = arrangement ? authored(arrangement, folder) : unplaced(folder, new Set());
    open.delete(folder);
    return folder.path === '' ? items : items.filter(({ id }) => id !== folder.id);
  }

  function unplaced(folder: Folder, placed: ReadonlySet<string>): NavItem[] {
    const ids = childrenOf(folder).filter((id) => {
      const inner = foldersById.get(id);
      return !placed.has(id) && !(inner && arrangementOf(inner)?.hidden);
    });
    if (arrangementOf(folder)?.descending) ids.reverse();
    return ids.map((id) => itemOf(id, undefined, true));
  }

  function itemOf(id: string, title: string | undefined, withChildren: boolean): NavItem {
    const folder = withChildren ? foldersById.get(id) : undefined;
    return {
      title: title ?? translated(folder && arrangementOf(folder)?.title) ?? articles.get(id)?.title ?? id,
      id,
      children: folder?.path ? itemsIn(folder) : [],
    };
  }

  function translated(title: string | undefined): string | undefined {
    return title && (input.names.title(title) ?? title);
  }

  function targetOf(typed: string, { path }: Folder): Target | undefined {
    return isAbsoluteUrl(typed) ? undefined : wiki.resolver.setting(childOf(path, typed), locale);
  }

  function authored(nav: Nav, folder: Folder): NavItem[] {
    const scope: Scope = { ...nav, folder, placed: new Set(), placedWhole: new Set() };
    for (const typed of targetsIn(nav.entries)) {
      const target = targetOf(typed, folder);
      if (target?.kind === 'article') (isMarkdown(typed) ? scope.placed : scope.placedWhole).add(target.id);
    }
    return nav.entries.flatMap((entry) => entryItems(entry, scope));
  }

  function entryItems({ title: typedTitle, target, children }: NavEntry, scope: Scope): NavItem[] {
    const title = translated(typedTitle);
    if (target !== undefined) {
      const items = leaf(target, title, scope);
      const below = children.flatMap((entry) => entryItems(entry, scope));
      if (below.length === 0) return items;
      return items[0] ? [{ ...items[0], children: below }] : below;
    }
    const [first, ...others] = children;
    const opensWithIndex = first?.title === undefined && isIndexName(first?.target ?? '');
    const [index] = first && opensWithIndex ? entryItems(first, scope) : [];
    const items = (opensWithIndex ? others : children).flatMap((entry) => entryItems(entry, scope));
    return index || items.length > 0 ? [{ title: title ?? '', id: index?.id, children: items }] : [];
  }

  function leaf(
    typed: string,
    title: string | undefined,
    { folder, placed, placedWhole, origin }: Scope,
  ): NavItem[] {
    const target = isRest(typed) ? undefined : targetOf(typed, folder);
    if (target?.kind === 'article') return [itemOf(target.id, title, !isMarkdown(typed))];
    if (target?.kind === 'private') return [];
    if (/^(?:https?:|mailto:|\/|\.\.\/)/i.test(typed) && (isAbsoluteUrl(typed) || !isMarkdown(typed))) {
      return [{ title: title ?? typed, href: typed, children: [] }];
    }
    if (isRest(typed)) {
      const items = without(unplaced(folder, placedWhole), placed);
      for (const { id = '' } of items) placedWhole.add(id);
      return items;
    }
    const at = reporterAt({ file: origin.file, ...positionOf(origin.text, typed) }, report);
    at.warn('nav-missing', `The navigation names "${typed}", but there is no such page.`);
    return [];
  }

  // The `nav` of `mkdocs.yml`. Without one, the front page and then the folders.
  const root = wiki.folders.get('');
  if (!root) return [];
  const nav = project.localNavs.get(locale) ?? project.nav ?? wiki.frame.sidebar;
  if (nav) return authored(nav, root);
  const items = itemsIn(root);
  return holds(items, root.id) ? items : [itemOf(root.id, undefined, false), ...items];
}

function holds(items: readonly NavItem[], id: string): boolean {
  return items.some((item) => item.id === id || holds(item.children, id));
}

function without(items: readonly NavItem[], ids: ReadonlySet<string>): NavItem[] {
  return items
    .filter(({ id = '', children }) => children.length > 0 || !ids.has(id))
    .map((item) => ({ ...item, children: without(item.children, ids) }));
}
