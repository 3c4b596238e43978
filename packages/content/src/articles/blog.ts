import { follow, nameOf } from '../files/paths.ts';
import type { Blog } from '../project/project.ts';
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
export function postPath(source: Source, blog: Blog): string | undefined {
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
