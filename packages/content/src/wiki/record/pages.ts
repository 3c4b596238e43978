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
import type { Target } from '../link/places.ts';
import type { Resolution } from '../link/resolver.ts';
import { anchorIn } from '../link/spelling.ts';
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

/** Records the names in one file as one page reads them. The file is the page itself, or a snippet of it. */
class PageRecorder {
  readonly #page: WikiPage;
  readonly #text: FileText;
  readonly #wiki: Wiki;
  readonly #recorder: Recorder;
  readonly #tables: readonly string[];

  constructor(page: WikiPage, text: FileText, { wiki, recorder, tables = [] }: Recording) {
    this.#tables = tables;
    this.#page = page;
    this.#text = text;
    this.#wiki = wiki;
    this.#recorder = recorder;
  }

  /** A draft defines nothing. An article with no `id` is defined by its file, and a plain heading by its line. */
  #definitions(idSpan: Span | undefined): void {
    const { file, facts } = this.#page;
    const { entryOf, scriptOf } = this.#wiki.catalog;
    const id = (entryOf.get(this.#page) ?? scriptOf.get(this.#page))?.id;
    if (id === undefined) return;
    const own = idSpan ? this.#text.place(idSpan) : { file, ...FILE_START };
    this.#recorder.define({ kind: 'article', id }, own);
    for (const heading of facts.opening ? [facts.opening, ...facts.headings] : facts.headings) {
      const line = this.#text.spanOf(heading);
      const mark = this.#text.find(`#${heading.id}`, line);
      const place = this.#text.place(mark ? [mark[0] + 1, mark[1]] : line);
      this.#recorder.define({ kind: 'section', id: `${id}#${heading.id}` }, place);
    }
  }

  frontmatter(): void {
    const { metadata, facts, locale } = this.#page;
    const { root } = readFrontmatter(this.#text.text);
    const values = new Map<string, Span[]>();
    for (const [key, range] of Object.entries(facts.keys)) {
      const node = root?.entries.get(key)?.node;
      // The keys that open an MkDocs page without a fence are no YAML: a value is the rest of its line.
      const rest = { ...range, column: range.endColumn + 1, endColumn: Number.POSITIVE_INFINITY };
      values.set(fold(key), node ? this.#text.valuesIn(node) : [this.#text.spanOf(rest)]);
    }
    const spansOf = (key: string, typed: string | undefined): Span[] =>
      typed === undefined ? [] : (values.get(key) ?? []).flatMap((span) => this.#items(typed, span));

    this.#definitions(spansOf('id', metadata.id)[0]);
    const speakers = this.#wiki.catalog.scriptOf.has(this.#page) ? metadata.speakers : undefined;
    const lists = Object.entries({ related: metadata.related, speakers });
    for (const [key, typed] of lists.flatMap(([name, items = []]) =>
      items.map((item) => [name, item] as const),
    )) {
      const target = this.#wiki.resolver.article(typed, locale);
      const isId = target && this.#wiki.resolver.isStable(target);
      for (const span of spansOf(key, typed))
        this.#value(typed, span, isId ? { target, by: 'id' } : undefined);
    }
    const portraits = typedPortraits(this.#page).map(
      ([mood, typed]) => [mood ? 'portraits' : 'portrait', typed] as const,
    );
    for (const [key, typed] of [['cover', metadata.cover] as const, ...portraits]) {
      if (typed && !isAbsoluteUrl(typed)) for (const span of spansOf(key, typed)) this.#value(typed, span);
    }
    for (const span of KEYS_WITH_VALUES.flatMap((key) => values.get(key) ?? [])) this.#placeholders(span);
  }

  body({ references, placeholders, includes }: PageFacts): void {
    for (const reference of references) {
      const { span, syntax } = reference;
      const resolution = span && resolveReference(reference, this.#page, this.#wiki.resolver);
      if (span) this.#link(reference, this.#text.partsOf(span, syntax), resolution);
    }
    for (const placeholder of placeholders) this.#placeholders(this.#text.spanOf(placeholder));
    for (const include of includes) this.#include(include);
  }

  /** The names that open the lines of a script. */
  speakers(): void {
    const script = this.#wiki.catalog.scriptOf.get(this.#page);
    if (!script) return;
    const cast = castOf(this.#page, script, this.#wiki);
    for (const { 0: name, index } of this.#text.text.matchAll(LINE_LABEL)) {
      const id = cast.find(({ names }) => names.some((each) => fold(each) === fold(name)))?.id;
      if (id) this.#recorder.link({ kind: 'article', id }, this.#text.place([index, index + name.length]));
    }
  }

  async mdx(): Promise<void> {
    for (const { tag, attributes, range } of await elementsIn(this.#page, () => {})) {
      for (const name of namesIn(tag, attributes)) {
        const { kind, text: path, typed, anchor } = name;
        const element = this.#text.spanOf(range);
        const quoted = this.#text.find(`"${typed}"`, element) ?? this.#text.find(`'${typed}'`, element);
        const span: Span | undefined = quoted
          ? [quoted[0] + 1, quoted[1] - 1]
          : this.#text.find(typed, element);
        if (!span) continue;
        if (kind === 'encounter') this.#recorder.use({ kind, id: path }, this.#text.place(span));
        else {
          const resolution = resolveName(name, this.#page, this.#wiki.resolver);
          this.#link({ path, anchor, syntax: 'markdown' }, this.#text.partsOf(span, 'markdown'), resolution);
        }
      }
    }
  }

  /** Where a value stands in a text that may list several, with commas between them. */
  #items(typed: string, [start, end]: Span): Span[] {
    const text = this.#text.text.slice(start, end);
    const items: Span[] = [];
    for (let at = text.indexOf(typed); at >= 0; at = text.indexOf(typed, at + typed.length)) {
      const isWhole =
        /(?:^|[\n,、，])\s*$/.test(text.slice(0, at)) &&
        /^\s*(?:$|[,、，])/.test(text.slice(at + typed.length));
      if (isWhole) items.push([start + at, start + at + typed.length]);
    }
    return items;
  }

  /** A value of frontmatter that names a page or a file. */
  #value(typed: string, span: Span, known?: Resolution): void {
    const link = referenceIn(typed);
    const resolution = known ?? resolveReference(link, this.#page, this.#wiki.resolver);
    if (link.syntax === 'wikilink') this.#link(link, this.#text.partsOf(span, 'wikilink'), resolution);
    else this.#link({ ...link, syntax: 'frontmatter' }, { path: span }, resolution);
  }

  #link(
    { path, syntax, anchor }: Pick<TypedPath, 'path' | 'syntax'> & Pick<Reference, 'anchor'>,
    spans: { path?: Span; anchor?: Span },
    resolution: Resolution | undefined,
  ): void {
    const { file: from, locale } = this.#page;
    const name = nameOfTarget(resolution?.target, follow(folderOf(from), path) ?? path);
    const place = spans.path && this.#text.place(spans.path);
    if (place && resolution?.by === 'id') this.#recorder.use(name, place);
    else if (place) this.#recorder.link(name, place, { path, syntax, from });

    const entry = name.kind === 'article' && this.#wiki.catalog.entries.get(name.id);
    if (!entry || !anchor || !spans.anchor) return;
    const id = anchorIn(entry, locale, anchor) ?? anchor;
    const isId =
      id === anchor &&
      versionOf(entry, locale).facts.headings.some((each) => each.explicit && each.id === id);
    const section: Name = { kind: 'section', id: `${entry.id}#${id}` };
    this.#recorder[isId ? 'use' : 'link'](section, this.#text.place(spans.anchor));
  }

  #placeholders([start, end]: Span): void {
    for (const { groups = {}, indices } of this.#text.text.slice(start, end).matchAll(VALUE_NAME)) {
      const kind = groups.fact ? 'fact' : groups.flag ? 'flag' : 'table';
      const typed = groups.fact ?? groups.flag ?? this.#tableOf(groups.table ?? '');
      const from = start + (indices?.groups?.[kind]?.[0] ?? 0);
      this.#recorder.use({ kind, id: typed.normalize() }, this.#text.place([from, from + typed.length]));
    }
  }

  /** The longest start of a path that names a table, else its first step. */
  #tableOf(path: string): string {
    const starts = path.split('.').map((_, index, steps) => steps.slice(0, index + 1).join('.'));
    return starts.findLast((start) => this.#tables.includes(start.normalize())) ?? starts[0] ?? path;
  }

  #include({ path, span }: Include): void {
    const id = span && this.#wiki.snippets.fileOf(path);
    if (!span || id === undefined) return;
    const from = this.#wiki.project.markdown.snippetFolders.find((each) => follow(each, path) === id) ?? '';
    this.#recorder.link({ kind: 'file', id }, this.#text.place(span), { path, syntax: 'snippet', from });
  }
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
    new PageRecorder(page, text, recording).body({ ...facts, references });
  }
}

/** Records the pages, drafts too, and every snippet. */
export async function recordPages(recording: Recording): Promise<void> {
  const { wiki, pages = wiki.pages } = recording;
  for (const page of pages) {
    const own = new PageRecorder(page, new FileText(page.file, page.bytes.toString()), recording);
    own.frontmatter();
    own.body(page.facts);
    own.speakers();
    if (isMdx(page.file)) await own.mdx();
  }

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
