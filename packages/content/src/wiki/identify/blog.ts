import { childOf, follow, isWithin, nameOf, stemOf } from '../../files/paths.ts';
import type { Blog, Move, Project } from '../../project/project.ts';
import { asTable, asText, asTexts, isTable } from '../../project/values.ts';
import type { WikiPage } from './pages.ts';

function slugOf(text: string): string {
  return text
    .normalize('NFC')
    .replace(/[^\p{L}\p{N}_ -]/gu, '')
    .trim()
    .toLowerCase()
    .replaceAll(' ', '-');
}

/** The day of a post as typed, `2026-03-01`, so that no time zone can move it. */
export function postDate({ metadata }: WikiPage): string | undefined {
  const { date } = metadata.data;
  return /^\d{4}-\d\d-\d\d/.exec(asText(isTable(date) ? asTable(date).get('created') : date) ?? '')?.[0];
}

/** Where Material's blog plugin puts a post. A page without a date is no post. */
function postPath(page: WikiPage, blog: Blog): string | undefined {
  const [year, month = '', day = ''] = postDate(page)?.split('-') ?? [];
  if (year === undefined) return undefined;
  const { title, data } = page.metadata;
  const file = stemOf(nameOf(page.path));
  const parts = new Map([
    ['date', blog.dateFormat.replace('yyyy', year).replace('MM', month).replace('dd', day)],
    ['slug', asText(data.slug) ?? slugOf(title ?? page.facts.opening?.text ?? file)],
    ['categories', slugOf(asTexts(data.categories)[0] ?? '')],
    ['file', file],
  ]);
  return follow(
    blog.folder,
    blog.urlFormat.replace(/\{(\w+)\}/g, (whole, name: string) => parts.get(name) ?? whole),
  );
}

/** Material's pages for a post's year and for its categories. */
function listingPaths(page: WikiPage, { folder }: Blog): string[] {
  const categories = asTexts(page.metadata.data.categories).map((name) => `category/${slugOf(name)}`);
  return [`archive/${postDate(page)?.slice(0, 4)}`, ...categories].map((path) => childOf(folder, path));
}

/**
 * The project's moves, and those of its blogs. Material's URL for a post leads to Zensical's, which is
 * the post's path, and its listings lead to the blog's index.
 */
export function withPostMoves({ moves, blogs, mkdocsFile = '' }: Project, pages: Iterable<WikiPage>): Move[] {
  const move = (from: string, to: string): Move => ({
    from: `${from}.md`,
    to,
    origin: { file: mkdocsFile, text: '' },
  });
  const posts = [...pages].flatMap((page) => {
    const blog = blogs.find((each) => isWithin(each.posts, page.path));
    const path = blog && postPath(page, blog);
    if (!blog || path === undefined) return [];
    return [move(path, page.path), ...listingPaths(page, blog).map((listing) => move(listing, blog.folder))];
  });
  return [...moves, ...posts];
}
