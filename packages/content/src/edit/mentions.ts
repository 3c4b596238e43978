import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { below, between, folderOf, follow, isAbsoluteUrl } from '../files/paths.ts';
import type { Edit, Include, Span } from '../markdown/page.ts';
import { targetsIn } from '../project/mkdocs/nav.ts';
import { MOVES_FILE } from '../project/moves.ts';
import { placeOf } from '../wiki/identify/catalog.ts';
import type { WikiPage } from '../wiki/identify/pages.ts';
import { referenceIn } from '../wiki/link/check.ts';
import type { Wiki } from '../wiki/wiki.ts';
import type { Revision } from './edits.ts';
import { after, type Plan } from './plan.ts';
import type { Relinker } from './relink.ts';

// Paths that are not links: in frontmatter, in snippet lines and in the settings of MkDocs or Zensical.

const VALUE_START = /(?:^|[\n:=[,-])[ \t]*["']?$/;
const VALUE_END = /^(?:["'](?![ \t]*[:=])|[ \t]*(?:[\r\n,\]}#]|$)|:\w)/;
const CONTEXT = 40;

/** Replaces each whole value that reads `typed`. Keys, and longer values that hold it, stay. */
function replaceValues(text: string, typed: string, next: string): Edit[] {
  const edits: Edit[] = [];
  for (let start = text.indexOf(typed); start >= 0; start = text.indexOf(typed, start + 1)) {
    const end = start + typed.length;
    const lead = text.slice(text.lastIndexOf('\n', start) + 1, start);
    const isWhole = VALUE_START.test(lead.slice(-CONTEXT)) && !/\w-$/.test(lead);
    if (!isWhole || !VALUE_END.test(text.slice(end, end + CONTEXT))) continue;
    const needsQuotes =
      !/["']$/.test(lead) && !next.startsWith('[[') && /^[^\p{L}\p{N}./_]|[,[\]{}]|: | #/u.test(next);
    edits.push({ span: [start, end], text: needsQuotes ? JSON.stringify(next) : next });
  }
  return edits;
}

/** The key of frontmatter on a line, with its value: all up to the next line that is not indented or an item. */
function entrySpan(text: string, line: number): Span {
  const start = text.split('\n', line - 1).reduce((length, each) => length + each.length + 1, 0);
  const length = text.slice(start).search(/\n(?!\s|- |#)/);
  return [start, length < 0 ? text.length : start + length];
}

export function mentionsInPage(
  page: WikiPage,
  text: string,
  relinker: Relinker,
  plan: Plan,
  wiki: Wiki,
): Edit[] {
  const { metadata, facts } = page;
  const valuesOf = (key: 'cover' | 'related', values: readonly string[]): Edit[] =>
    values.flatMap((typed) => {
      const link = referenceIn(typed);
      const path = relinker.pathFor(link, page);
      if (path === undefined) return [];
      const next = link.syntax === 'wikilink' ? typed.replace(link.path, () => path) : path;
      const [start, end] = entrySpan(text, placeOf(page, key).line);
      return replaceValues(text.slice(0, end), typed, next).filter(({ span }) => span[0] >= start);
    });
  return [
    ...valuesOf('cover', metadata.cover && !isAbsoluteUrl(metadata.cover) ? [metadata.cover] : []),
    ...valuesOf(
      'related',
      metadata.related.filter((typed) => !wiki.catalog.entries.get(typed)?.stable),
    ),
    ...mentionsInSnippetLines(text, facts.includes, plan, wiki),
  ];
}

export function mentionsInSnippetLines(
  text: string,
  includes: readonly Include[],
  plan: Plan,
  wiki: Wiki,
): Edit[] {
  return [...new Set(includes.map(({ path }) => path))].flatMap((typed) => {
    const file = wiki.snippets.fileOf(typed);
    if (file === undefined || after(plan, file) === file) return [];
    const folder = wiki.project.markdown.snippetFolders.find((each) => follow(each, typed) === file) ?? '';
    return replaceValues(text, typed, below(folder, after(plan, file)));
  });
}

/** In the settings of MkDocs or Zensical, those that they inherit, and the files that arrange folders. */
export function mentionsInSettings(plan: Plan, { project, arrangements }: Wiki): Revision[] {
  const { dir, mkdocsFile, roots, nav, localNavs, site, moves } = project;
  if (mkdocsFile === undefined) return [];

  /** `folder` is where the paths in the file start. */
  function revisionOf(file: string, folder: string, mentions: readonly string[]): Revision {
    const bytes = readFileSync(join(dir, file));
    const text = bytes.toString();
    const edits = [...new Set(mentions)].flatMap((mention) => {
      const typed = mention.replace(/#.*/, '');
      const path = follow(folder, typed);
      if (!path) return [];
      const next = between(after(plan, folder), after(plan, path));
      return next === between(folder, path) ? [] : replaceValues(text, typed, next);
    });
    return { file, bytes, edits };
  }

  const [root = ''] = roots;
  const navs = [...(nav ? [nav] : []), ...localNavs.values()];
  const mentions = [
    ...navs.flatMap(({ entries }) => targetsIn(entries)),
    ...moves.map(({ to }) => to),
    ...[site.logo, site.favicon, ...site.styles].flatMap((file) => (file ? below(root, file) : [])),
  ];
  const files = new Set([mkdocsFile, ...[...navs, ...moves].map(({ origin }) => origin.file)]);
  return [
    ...[...files]
      .filter((file) => file !== MOVES_FILE && follow('', file) !== undefined)
      .map((file) => revisionOf(file, root, mentions)),
    ...[...arrangements].map(([file, { entries }]) => revisionOf(file, folderOf(file), targetsIn(entries))),
  ];
}
