import { follow, isWithin, nameOf } from '../files/paths.ts';
import type { Blog, Move, Project } from '../project/project.ts';
import { asTable, asText, asTexts, isTable } from '../project/values.ts';
import { stemOf } from './layout.ts';
import type { Source } from './sources.ts';

function slugOf(text: string): string {
  return text
    .normalize('NFC')
    .replace(/[^\p{L}\p{N}_ -]/gu, '')
    .trim()
    .toLowerCase()
    .replaceAll(' ', '-');
}

/** The day of a post as typed, `2026-03-01`, so that no time zone can move it. */
export function postDate({ metadata }: Source): string | undefined {
  const { date } = metadata.data;
  return /^\d{4}-\d\d-\d\d/.exec(asText(isTable(date) ? asTable(date).get('created') : date) ?? '')?.[0];
}

/** Where Material's blog plugin puts a post. A page without a date is no post. */
function postPath(source: Source, blog: Blog): string | undefined {
  const [year, month = '', day = ''] = postDate(source)?.split('-') ?? [];
  if (year === undefined) return undefined;
  const { title, data } = source.metadata;
  const file = stemOf(nameOf(source.path));
  const parts = new Map([
    ['date', blog.dateFormat.replace('yyyy', year).replace('MM', month).replace('dd', day)],
    ['slug', asText(data.slug) ?? slugOf(title ?? source.facts.opening?.text ?? file)],
    ['categories', slugOf(asTexts(data.categories)[0] ?? '')],
    ['file', file],
  ]);
  return follow(
    blog.folder,
    blog.urlFormat.replace(/\{(\w+)\}/g, (whole, name: string) => parts.get(name) ?? whole),
  );
}

/** The project's moves, and one for each post: from Material's URL for it to Zensical's, which is its path. */
export function withPostMoves({ moves, blogs, mkdocsFile = '' }: Project, sources: Iterable<Source>): Move[] {
  const origin = { file: mkdocsFile, text: '' };
  const posts = [...sources].flatMap((source) => {
    const blog = blogs.find((each) => isWithin(each.posts, source.path));
    const path = blog && postPath(source, blog);
    return path === undefined ? [] : { from: `${path}.md`, to: source.path, origin };
  });
  return [...moves, ...posts];
}
