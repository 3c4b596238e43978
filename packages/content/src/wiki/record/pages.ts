import { FILE_START } from '../../diagnostics/diagnostic.ts';
import { folderOf, follow, isAbsoluteUrl, isMdx } from '../../files/paths.ts';
import { append } from '../../maps.ts';
import type { Include, PageFacts, Reference, Span } from '../../markdown/page.ts';
import type { Name, Recorder, TypedPath } from '../../references/references.ts';
import { readFrontmatter } from '../../yaml/frontmatter.ts';
import { fold } from '../../yaml/spelling.ts';
import { versionOf } from '../identify/catalog.ts';
import type { WikiPage } from '../identify/pages.ts';
import { referenceIn, resolveReference } from '../link/check.ts';
import { anchorIn, type Target } from '../link/places.ts';
import type { Resolution } from '../link/resolver.ts';
import { elementsIn, namesIn, resolveName } from '../mdx/names.ts';
import { castOf, typedPortraits } from '../publish/cast.ts';
import type { Wiki } from '../wiki.ts';
import { FileText } from './text.ts';

/** The name of a fact or a flag, or a path into the tables. */
const VALUE_NAME =
  /(?<=\{\{\s*|^)(?:fact\.(?<fact>[^\s|{}\\]+)|flag\.(?<flag>[^\s|{}\\]+)|data\.(?<table>[^\s|{}\\]+))/dg;
const KEYS_WITH_VALUES = ['title', 'summary', 'description', 'infobox'];
const LINE_LABEL = /^[^\n:：(（]{1,80}?(?= ?(?:[(（][^\n)）]*[)）] ?)?[:：])/gm;
const DEFINITION_LABEL = /(?<=^ {0,3})\[[^\]\n]+\](?=:)/gm;

export interface Recording {
  readonly wiki: Wiki;
  readonly recorder: Recorder;
  /** The names of the game's tables, which may hold dots. */
  readonly tables?: readonly string[];
  /** The pages to record, if not all. */
  readonly pages?: readonly WikiPage[];
}

/** What a link leads to. One that is broken names the file that it asks for. */
export function nameOfTarget(target: Target | undefined, path: string): Name {
  return target?.kind === 'article'
    ? { kind: 'article', id: target.id }
    : { kind: 'file', id: target?.file ?? path };
}

/** Records the names in one file as one page reads them. It is the page itself, or a snippet with these facts. */
async function recordFile(
  page: WikiPage,
  text: FileText,
  recording: Recording,
  snippet?: PageFacts,
): Promise<void> {
  const { wiki, recorder, tables = [] } = recording;

  /** A draft defines nothing. An article with no `id` is defined by its file, and a plain heading by its line. */
  function recordDefinitions(idSpan: Span | undefined): void {
    const { file, facts } = page;
    const { entryOf, scriptOf } = wiki.catalog;
    const id = (entryOf.get(page) ?? scriptOf.get(page))?.id;
    if (id === undefined) return;
    const own = idSpan ? text.place(idSpan) : { file, ...FILE_START };
    recorder.define({ kind: 'article', id }, own);
    for (const heading of facts.opening ? [facts.opening, ...facts.headings] : facts.headings) {
      const line = text.spanOf(heading);
      const mark = text.find(`#${heading.id}`, line);
      const place = text.place(mark ? [mark[0] + 1, mark[1]] : line);
      recorder.define({ kind: 'section', id: `${id}#${heading.id}` }, place);
    }
  }

  function recordFrontmatter(): void {
    const { metadata, facts, locale } = page;
    const { root } = readFrontmatter(text.text);
    const values = new Map<string, Span[]>();
    for (const [key, range] of Object.entries(facts.keys)) {
      const node = root?.entries.get(key)?.node;
      // The keys that open an MkDocs page without a fence are no YAML: a value is the rest of its line.
      const rest = { ...range, column: range.endColumn + 1, endColumn: Number.POSITIVE_INFINITY };
      values.set(fold(key), node ? text.valuesIn(node) : [text.spanOf(rest)]);
    }
    const spansOf = (key: string, typed: string | undefined): Span[] =>
      typed === undefined ? [] : (values.get(key) ?? []).flatMap((span) => itemsIn(typed, span));

    recordDefinitions(spansOf('id', metadata.id)[0]);
    const speakers = wiki.catalog.scriptOf.has(page) ? metadata.speakers : undefined;
    const lists = Object.entries({ related: metadata.related, speakers });
    for (const [key, typed] of lists.flatMap(([name, items = []]) =>
      items.map((item) => [name, item] as const),
    )) {
      const target = wiki.resolver.article(typed, locale);
      const isId = target && wiki.resolver.isStable(target);
      for (const span of spansOf(key, typed))
        recordValue(typed, span, isId ? { target, by: 'id' } : undefined);
    }
    const portraits = typedPortraits(page).map(
      ([mood, typed]) => [mood ? 'portraits' : 'portrait', typed] as const,
    );
    for (const [key, typed] of [['cover', metadata.cover] as const, ...portraits]) {
      if (typed && !isAbsoluteUrl(typed)) for (const span of spansOf(key, typed)) recordValue(typed, span);
    }
    for (const span of KEYS_WITH_VALUES.flatMap((key) => values.get(key) ?? [])) recordPlaceholders(span);
  }

  function recordBody({ references, placeholders, includes }: PageFacts): void {
    for (const reference of references) {
      const { span, syntax } = reference;
      const resolution = span && resolveReference(reference, page, wiki.resolver);
      const labelFirst = wiki.layout.isGithubWiki && reference.kind === 'link';
      if (span) recordLink(reference, text.partsOf(span, syntax, labelFirst), resolution);
    }
    for (const placeholder of placeholders) recordPlaceholders(text.spanOf(placeholder));
    for (const include of includes) recordInclude(include);
  }

  /** The names that open the lines of a script. */
  function recordSpeakers(): void {
    const script = wiki.catalog.scriptOf.get(page);
    if (!script) return;
    const cast = castOf(page, script, wiki);
    for (const { 0: name, index } of text.text.matchAll(LINE_LABEL)) {
      const id = cast.find(({ names }) => names.some((each) => fold(each) === fold(name)))?.id;
      if (id) recorder.link({ kind: 'article', id }, text.place([index, index + name.length]));
    }
  }

  async function recordMdx(): Promise<void> {
    for (const { tag, attributes, range } of await elementsIn(page, () => {})) {
      for (const name of namesIn(tag, attributes)) {
        const { kind, text: path, typed, anchor } = name;
        const element = text.spanOf(range);
        const quoted = text.find(`"${typed}"`, element) ?? text.find(`'${typed}'`, element);
        const span: Span | undefined = quoted ? [quoted[0] + 1, quoted[1] - 1] : text.find(typed, element);
        if (!span) continue;
        if (kind === 'encounter') recorder.use({ kind, id: path }, text.place(span));
        else {
          const resolution = resolveName(name, page, wiki.resolver);
          recordLink({ path, anchor, syntax: 'markdown' }, text.partsOf(span, 'markdown'), resolution);
        }
      }
    }
  }

  /** Where a value stands in a text that may list several, with commas between them. */
  function itemsIn(typed: string, [start, end]: Span): Span[] {
    const list = text.text.slice(start, end);
    const items: Span[] = [];
    for (let at = list.indexOf(typed); at >= 0; at = list.indexOf(typed, at + typed.length)) {
      const isWhole =
        /(?:^|[\n,、，])\s*$/.test(list.slice(0, at)) &&
        /^\s*(?:$|[,、，])/.test(list.slice(at + typed.length));
      if (isWhole) items.push([start + at, start + at + typed.length]);
    }
    return items;
  }

  /** A value of frontmatter that names a page or a file. */
  function recordValue(typed: string, span: Span, known?: Resolution): void {
    const link = referenceIn(typed);
    const resolution = known ?? resolveReference(link, page, wiki.resolver);
    if (link.syntax === 'wikilink') recordLink(link, text.partsOf(span, 'wikilink'), resolution);
    else recordLink({ ...link, syntax: 'frontmatter' }, { path: span }, resolution);
  }

  function recordLink(
    { path, syntax, anchor }: Pick<TypedPath, 'path' | 'syntax'> & Pick<Reference, 'anchor'>,
    spans: { path?: Span; anchor?: Span },
    resolution: Resolution | undefined,
  ): void {
    const { file: from, locale } = page;
    const name = nameOfTarget(resolution?.target, follow(folderOf(from), path) ?? path);
    const place = spans.path && text.place(spans.path);
    if (place && resolution?.by === 'id') recorder.use(name, place);
    else if (place) recorder.link(name, place, { path, syntax, from });

    const entry = name.kind === 'article' && wiki.catalog.entries.get(name.id);
    if (!entry || !anchor || !spans.anchor) return;
    const id = anchorIn(entry, locale, anchor) ?? anchor;
    const isId =
      id === anchor &&
      versionOf(entry, locale).facts.headings.some((each) => each.explicit && each.id === id);
    const section: Name = { kind: 'section', id: `${entry.id}#${id}` };
    recorder[isId ? 'use' : 'link'](section, text.place(spans.anchor));
  }

  function recordPlaceholders([start, end]: Span): void {
    for (const { groups = {}, indices } of text.text.slice(start, end).matchAll(VALUE_NAME)) {
      const kind = groups.fact ? 'fact' : groups.flag ? 'flag' : 'table';
      const typed = groups.fact ?? groups.flag ?? tableOf(groups.table ?? '');
      const from = start + (indices?.groups?.[kind]?.[0] ?? 0);
      recorder.use({ kind, id: typed.normalize() }, text.place([from, from + typed.length]));
    }
  }

  /** The longest start of a path that names a table, else its first step. */
  function tableOf(path: string): string {
    const starts = path.split('.').map((_, index, steps) => steps.slice(0, index + 1).join('.'));
    return starts.findLast((start) => tables.includes(start.normalize())) ?? starts[0] ?? path;
  }

  function recordInclude({ path, span }: Include): void {
    const id = span && wiki.snippets.fileOf(path);
    if (!span || id === undefined) return;
    const from = wiki.project.markdown.snippetFolders.find((each) => follow(each, path) === id) ?? '';
    recorder.link({ kind: 'file', id }, text.place(span), { path, syntax: 'snippet', from });
  }

  if (snippet) return recordBody(snippet);
  recordFrontmatter();
  recordBody(page.facts);
  recordSpeakers();
  if (isMdx(page.file)) await recordMdx();
}

/** A link in a snippet may lead elsewhere from each page that shows it, so it is recorded for each. */
async function recordSnippet(
  text: FileText,
  pages: readonly WikiPage[],
  recording: Recording,
): Promise<void> {
  const { wiki } = recording;
  const { parsePage } = await import('../../markdown/parse-page.ts');
  // A snippet may only define links for its pages to use. Using each here makes it a reference.
  const uses = (text.text.match(DEFINITION_LABEL) ?? []).map((label) => `\n\n[use]${label}`).join('');
  const { facts } = await parsePage(text.text + uses, { ...wiki.project.markdown.options, append: [] });
  for (const page of pages) {
    const shown = new Set(page.facts.references.flatMap(({ path, span }) => (span ? [] : path)));
    const references = facts.references.filter(({ path }) => shown.has(path));
    await recordFile(page, text, recording, { ...facts, references });
  }
}

/** Records the pages, drafts too, and every snippet. */
export async function recordPages(recording: Recording): Promise<void> {
  const { wiki, pages = wiki.pages } = recording;
  for (const page of pages) await recordFile(page, new FileText(page.file, page.bytes.toString()), recording);

  const includers = new Map<string, WikiPage[]>();
  for (const page of wiki.pages) {
    for (const path of new Set(page.facts.includes.map(({ path }) => path))) append(includers, path, page);
  }
  for (const [path, shownBy] of includers) {
    const [file, text] = [wiki.snippets.fileOf(path), wiki.snippets.text(path)];
    if (file === undefined || text === undefined || wiki.resolver.places.pageIn(file)) continue;
    await recordSnippet(new FileText(file, text), shownBy, recording);
  }
}
