import { remembered } from '../../collections/groups.ts';
import { decodePath, folderOf, follow, isAbsoluteUrl } from '../../files/paths.ts';
import type { Article, Registry } from '../../registry.ts';

type Editions = Registry['editions'];

export function splitLink(href: string): { path: string; anchor: string | undefined } {
  const [path = '', anchor] = href.split('#').map(decodePath);
  return { path, anchor };
}

/** A link to a folder, an HTML file or the host's root is an address. Any other names an article. */
export function namesArticle(path: string): boolean {
  return !isAbsoluteUrl(path) && !/^(\/|$)|(\/|\.html)$|\?/.test(path);
}

const knownNames = new WeakMap<Editions, ReadonlyMap<string, string>>();

/** The ID for each file and previous ID. */
function otherNames(editions: Editions): ReadonlyMap<string, string> {
  return remembered(knownNames, editions, () => {
    const names = new Map<string, string>();
    for (const { id, file, previousIds } of editions.flatMap(({ articles }) => [...articles.values()])) {
      for (const name of file === undefined ? previousIds : [file, ...previousIds]) names.set(name, id);
    }
    return names;
  });
}

/** The article that an `.mdx` page names by its ID, a previous ID or its file, in the page's language. */
export function linkedArticle(path: string, from: Article, editions: Editions): Article | undefined {
  const { articles } = editions.find(({ locale }) => locale === from.locale) ?? editions[0];
  if (articles.has(path) || !namesArticle(path)) return articles.get(path);
  const names = otherNames(editions);
  const id = names.get(follow(folderOf(from.file ?? ''), path) ?? path) ?? names.get(path);
  return id === undefined ? undefined : articles.get(id);
}
