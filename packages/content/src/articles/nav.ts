import { positionOf } from '../diagnostics/position.ts';
import { decodePath, follow, isAbsoluteUrl } from '../files/paths.ts';
import type { Target } from '../links/target.ts';
import type { NavEntry, Project } from '../project/project.ts';
import type { Article, NavItem } from '../registry/registry.ts';
import type { Wiki } from '../registry/wiki.ts';
import type { EditionInput } from './article.ts';
import { childrenOf, type Folder, type Folders, isIndexName } from './folders.ts';
import { isMarkdown } from './layout.ts';

type Articles = ReadonlyMap<string, Article>;

function itemsIn(folder: Folder, articles: Articles): NavItem[] {
  const folders = new Map(folder.folders.map((each) => [each.id, each]));
  return childrenOf(folder).map((id) => {
    const inner = folders.get(id);
    return { title: articles.get(id)?.title ?? id, id, children: inner ? itemsIn(inner, articles) : [] };
  });
}

/** The front page, then the folders as they are. */
export function folderNav(folders: Folders, articles: Articles): NavItem[] {
  const root = folders.get('');
  const home = root && articles.get(root.id);
  return root && home ? [{ title: home.title, id: home.id, children: [] }, ...itemsIn(root, articles)] : [];
}

/** What a path in the project's settings names. It starts at a root, and may end in an anchor. */
export function settingTarget(
  typed: string,
  { project, resolver }: Wiki,
  locale: string,
): Target | undefined {
  const spellings = [typed, decodePath(typed.replace(/#.*/, ''))];
  for (const path of project.roots.flatMap((root) => spellings.flatMap((each) => follow(root, each) ?? []))) {
    const target = resolver.places.at(path, locale, 'exact') ?? resolver.places.at(path, locale, 'folded');
    if (target) return target;
  }
  return undefined;
}

/** The `nav` of `mkdocs.yml`. A private page is left out, and so is a section with nothing in it. */
export function authoredNav(
  { entries, origin }: NonNullable<Project['nav']>,
  articles: Articles,
  { project, wiki, locale, report }: EditionInput,
): NavItem[] {
  const titles = project.navTitles.get(locale);
  const foldersById = new Map([...wiki.folders.values()].map((folder) => [folder.id, folder]));

  function leaf(typed: string, title: string | undefined): NavItem[] {
    const target = isAbsoluteUrl(typed) ? undefined : settingTarget(typed, wiki, locale);
    const article = target?.kind === 'article' ? articles.get(target.id) : undefined;
    if (article) {
      const folder = isMarkdown(typed) ? undefined : foldersById.get(article.id);
      const children = folder?.path ? itemsIn(folder, articles) : [];
      return [{ title: title ?? article.title, id: article.id, children }];
    }
    if (target?.kind === 'private') return [];
    if (/^(?:https?:|mailto:|\/|\.\.\/)/i.test(typed) && (isAbsoluteUrl(typed) || !isMarkdown(typed))) {
      return [{ title: title ?? typed, href: typed, children: [] }];
    }
    const message = `The navigation names "${typed}", but there is no such page.`;
    report({
      code: 'nav-missing',
      severity: 'warning',
      file: origin.file,
      ...positionOf(origin.text, typed),
      message,
    });
    return [];
  }

  function item({ title: typedTitle, target, children }: NavEntry): NavItem[] {
    const title = typedTitle === undefined ? undefined : (titles?.get(typedTitle) ?? typedTitle);
    if (target !== undefined) return leaf(target, title);
    const [first, ...others] = children;
    const opensWithIndex = first?.title === undefined && isIndexName(first?.target ?? '');
    const [index] = first && opensWithIndex ? item(first) : [];
    const items = (opensWithIndex ? others : children).flatMap(item);
    return index || items.length > 0 ? [{ title: title ?? '', id: index?.id, children: items }] : [];
  }

  return entries.flatMap(item);
}
