import { reporterAt } from '../../diagnostics/diagnostic.ts';
import { positionOf } from '../../diagnostics/position.ts';
import { childOf, isAbsoluteUrl, isMarkdown } from '../../files/paths.ts';
import { type Arrangement, isRest, targetsIn } from '../../project/mkdocs/nav.ts';
import type { Nav, NavEntry } from '../../project/project.ts';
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
export class Navigation {
  readonly #articles: ReadonlyMap<string, Article>;
  readonly #input: EditionInput;
  readonly #foldersById: ReadonlyMap<string, Folder>;
  /** The folders being listed, so that one that names its parent ends. */
  readonly #open = new Set<Folder>();

  constructor(articles: ReadonlyMap<string, Article>, input: EditionInput) {
    this.#articles = articles;
    this.#input = input;
    this.#foldersById = new Map([...input.wiki.folders.values()].map((folder) => [folder.id, folder]));
  }

  /** The `nav` of `mkdocs.yml`. Without one, the front page and then the folders. */
  items(): NavItem[] {
    const { project, wiki, locale } = this.#input;
    const root = wiki.folders.get('');
    if (!root) return [];
    const nav = project.localNavs.get(locale) ?? project.nav;
    if (nav) return this.#authored(nav, root);
    const items = this.#itemsIn(root);
    return holds(items, root.id) ? items : [this.#article(root.id, undefined, false), ...items];
  }

  #arrangementOf({ root, path }: Folder): Arrangement | undefined {
    const { project, wiki, locale } = this.#input;
    if (project.arrangementFile === undefined) return undefined;
    return wiki.layout
      .variants({ root, path: childOf(path, project.arrangementFile) }, locale)
      .map((file) => wiki.arrangements.get(file))
      .find((arrangement) => arrangement !== undefined);
  }

  #itemsIn(folder: Folder): NavItem[] {
    if (this.#open.has(folder)) return [];
    this.#open.add(folder);
    const arrangement = this.#arrangementOf(folder);
    const items = arrangement ? this.#authored(arrangement, folder) : this.#unplaced(folder, new Set());
    this.#open.delete(folder);
    return folder.path === '' ? items : items.filter(({ id }) => id !== folder.id);
  }

  #unplaced(folder: Folder, placed: ReadonlySet<string>): NavItem[] {
    const ids = childrenOf(folder).filter((id) => {
      const inner = this.#foldersById.get(id);
      return !placed.has(id) && !(inner && this.#arrangementOf(inner)?.hidden);
    });
    if (this.#arrangementOf(folder)?.descending) ids.reverse();
    return ids.map((id) => this.#article(id, undefined, true));
  }

  #article(id: string, title: string | undefined, withChildren: boolean): NavItem {
    const folder = withChildren ? this.#foldersById.get(id) : undefined;
    return {
      title:
        title ??
        this.#translated(folder && this.#arrangementOf(folder)?.title) ??
        this.#articles.get(id)?.title ??
        id,
      id,
      children: folder?.path ? this.#itemsIn(folder) : [],
    };
  }

  #translated(title: string | undefined): string | undefined {
    const { project, locale } = this.#input;
    return title && (project.navTitles.get(locale)?.get(title) ?? title);
  }

  #target(typed: string, { path }: Folder): Target | undefined {
    const { wiki, locale } = this.#input;
    return isAbsoluteUrl(typed) ? undefined : wiki.resolver.setting(childOf(path, typed), locale);
  }

  #authored(nav: Nav, folder: Folder): NavItem[] {
    const scope: Scope = { ...nav, folder, placed: new Set(), placedWhole: new Set() };
    for (const typed of targetsIn(nav.entries)) {
      const target = this.#target(typed, folder);
      if (target?.kind === 'article') (isMarkdown(typed) ? scope.placed : scope.placedWhole).add(target.id);
    }
    return nav.entries.flatMap((entry) => this.#entry(entry, scope));
  }

  #entry({ title: typedTitle, target, children }: NavEntry, scope: Scope): NavItem[] {
    const title = this.#translated(typedTitle);
    if (target !== undefined) return this.#leaf(target, title, scope);
    const [first, ...others] = children;
    const opensWithIndex = first?.title === undefined && isIndexName(first?.target ?? '');
    const [index] = first && opensWithIndex ? this.#entry(first, scope) : [];
    const items = (opensWithIndex ? others : children).flatMap((entry) => this.#entry(entry, scope));
    return index || items.length > 0 ? [{ title: title ?? '', id: index?.id, children: items }] : [];
  }

  #leaf(typed: string, title: string | undefined, { folder, placed, placedWhole, origin }: Scope): NavItem[] {
    const target = isRest(typed) ? undefined : this.#target(typed, folder);
    if (target?.kind === 'article') return [this.#article(target.id, title, !isMarkdown(typed))];
    if (target?.kind === 'private') return [];
    if (/^(?:https?:|mailto:|\/|\.\.\/)/i.test(typed) && (isAbsoluteUrl(typed) || !isMarkdown(typed))) {
      return [{ title: title ?? typed, href: typed, children: [] }];
    }
    if (isRest(typed)) {
      const items = without(this.#unplaced(folder, placedWhole), placed);
      for (const { id = '' } of items) placedWhole.add(id);
      return items;
    }
    const at = reporterAt({ file: origin.file, ...positionOf(origin.text, typed) }, this.#input.report);
    at.warn('nav-missing', `The navigation names "${typed}", but there is no such page.`);
    return [];
  }
}

function holds(items: readonly NavItem[], id: string): boolean {
  return items.some((item) => item.id === id || holds(item.children, id));
}

function without(items: readonly NavItem[], ids: ReadonlySet<string>): NavItem[] {
  return items
    .filter(({ id = '', children }) => children.length > 0 || !ids.has(id))
    .map((item) => ({ ...item, children: without(item.children, ids) }));
}
