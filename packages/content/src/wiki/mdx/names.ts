import type { Attributes } from '@waylore/runtime';
import type { Nodes, Root } from 'mdast';
import {
  type Diagnostic,
  FILE_START,
  type Range,
  type Report,
  reporterAt,
} from '../../diagnostics/diagnostic.ts';
import { reasonOf } from '../../diagnostics/errors.ts';
import { rangeBetween } from '../../diagnostics/position.ts';
import { didYouMean } from '../../diagnostics/suggest.ts';
import { decodePath, isAbsoluteUrl, isMarkdown, isMdx } from '../../files/paths.ts';
import { blankComments } from '../../yaml/comments.ts';
import type { Article, Editions } from '../article.ts';
import { versionOf } from '../identify/catalog.ts';
import type { WikiPage } from '../identify/pages.ts';
import type { Resolution, Resolver } from '../link/resolver.ts';
import type { Wiki } from '../wiki.ts';

/** What an element of an `.mdx` page leads to: an article's page, an article in the panel, or an encounter. */
interface MdxName {
  readonly kind: 'link' | 'article' | 'encounter';
  readonly text: string;
  /** The attribute's whole value. */
  readonly typed: string;
  readonly anchor?: string;
}

/** The IDs of the game's global encounters. */
interface MdxEncounters {
  readonly all: readonly string[];
  /** Those that show no script. */
  unscripted(): readonly string[];
  /** Of those, the ones that show nothing which an unlock withholds. */
  open(): readonly string[];
}

/** A fault, with the text that it is about. */
type NameFault = Pick<Diagnostic, 'code' | 'severity' | 'message' | 'hint'> & { readonly name: string };

/** A link to a folder, an HTML file or the host's root is an address. Any other names an article. */
function namesArticle(path: string): boolean {
  return !isAbsoluteUrl(path) && !/^(\/|$)|(\/|\.html)$|\?/.test(path);
}

function linkName(href: string): MdxName {
  const [text = '', anchor] = href.split('#').map(decodePath);
  return { kind: 'link', text, typed: href, anchor };
}

export function namesIn(tag: string, attributes: Attributes): MdxName[] {
  const { href = '', 'data-open-article': article, 'data-encounter': encounter } = attributes;
  const link = linkName(href);
  const names = tag === 'a' && namesArticle(link.text) ? [link] : [];
  if (article !== undefined) names.push({ kind: 'article', text: article, typed: article });
  if (encounter !== undefined) names.push({ kind: 'encounter', text: encounter, typed: encounter });
  return names;
}

/** As a link in Markdown, but an ID comes first. The panel knows no short forms of a path. */
export function resolveName(
  { kind, text }: MdxName,
  page: WikiPage,
  resolver: Resolver,
): Resolution | undefined {
  const target = resolver.article(text, page.locale);
  // An ID that is derived from a path changes with it.
  if (target) return { target, by: resolver.isStable(target) ? 'id' : 'root' };
  return (kind === 'link' ? namesArticle(text) : isMarkdown(text))
    ? resolver.fileLink(text, page)
    : undefined;
}

/** Tells what the elements of `.mdx` pages name, whether as written or as their code made them. */
export class MdxNames {
  readonly #wiki: Wiki;
  readonly #editions: Editions;
  readonly #encounters: MdxEncounters;

  constructor(wiki: Wiki, editions: Editions, encounters: MdxEncounters) {
    this.#wiki = wiki;
    this.#editions = editions;
    this.#encounters = encounters;
  }

  /** Where a link leads, in the language of `from`. Undefined where it names no article. */
  link(href: string, from: Article): { article: Article; anchor: string | undefined } | undefined {
    const name = linkName(href);
    const article = this.#article(name, from);
    return article && { article, anchor: name.anchor };
  }

  faultsOf(tag: string, attributes: Attributes, from: Article): NameFault[] {
    return namesIn(tag, attributes).flatMap((name) => this.#fault(name, from) ?? []);
  }

  #article(name: MdxName, from: Article): Article | undefined {
    const { catalog, resolver } = this.#wiki;
    const entry = catalog.entries.get(from.id);
    const target = entry && resolveName(name, versionOf(entry, from.locale), resolver)?.target;
    const edition = this.#editions.find(({ locale }) => locale === from.locale);
    return edition?.articles.get(target?.kind === 'article' ? target.id : name.text);
  }

  #fault(name: MdxName, from: Article): NameFault | undefined {
    const { kind, text } = name;
    const omits = this.#wiki.project.site.spoilers === 'omit';
    if (kind === 'encounter') {
      const encounters = this.#encounters;
      if (!encounters.all.includes(text)) return unknown('global encounter', text, encounters.all);
      if (!encounters.unscripted().includes(text)) {
        const message = `The encounter "${text}" leads to a script, which is on no site.`;
        return { name: text, code: 'mdx-withheld', severity: 'error', message };
      }
      return omits && !encounters.open().includes(text) ? withheld('encounter', text) : undefined;
    }
    const article = this.#article(name, from);
    if (!article) return unknown('article', text, this.#editions[0].articles.keys());
    return kind === 'article' && omits && article.locked ? withheld('article', text) : undefined;
  }
}

function unknown(noun: string, name: string, candidates: Iterable<string>): NameFault {
  const message = `There is no ${noun} "${name}".`;
  return { name, code: 'mdx-unknown-id', severity: 'error', message, hint: didYouMean(name, candidates) };
}

function withheld(noun: string, name: string): NameFault {
  const message = `The ${noun} "${name}" shows text that an unlock withholds, and the site omits spoilers.`;
  const hint = 'Open another, or remove the unlock.';
  return { name, code: 'mdx-withheld', severity: 'error', message, hint };
}

/** The body alone, without comments, and with every line where it was. */
async function bodyOf(text: string): Promise<string> {
  const { readFrontmatter } = await import('../../yaml/frontmatter.ts');
  const { bodyStart } = readFrontmatter(text);
  return (text.slice(0, bodyStart).replace(/[^\r\n]/g, '') + blankComments(text.slice(bodyStart))).replace(
    /^\uFEFF/,
    '',
  );
}

/** An attribute that code computes is left out: only a build can tell its value. */
function elementOf(node: Nodes): Omit<MdxElement, 'range'> | undefined {
  if (node.type === 'link') return { tag: 'a', attributes: { href: node.url } };
  if (node.type !== 'mdxJsxFlowElement' && node.type !== 'mdxJsxTextElement') return undefined;
  const literal = node.attributes.flatMap((attribute) =>
    attribute.type === 'mdxJsxAttribute' && typeof attribute.value === 'string'
      ? [[attribute.name, attribute.value]]
      : [],
  );
  return { tag: node.name ?? '', attributes: Object.fromEntries(literal) };
}

function* descendantsOf(node: Nodes): Generator<Nodes> {
  yield node;
  if ('children' in node) for (const child of node.children) yield* descendantsOf(child);
}

/** This is Astro's own parser. On a platform that it is not built for, the game's content still compiles. */
async function parse(text: string, file: string, report: Report): Promise<Root | undefined> {
  const satteri = await import('satteri').catch(() => undefined);
  try {
    return await satteri?.mdxToMdast(await bodyOf(text), { features: { frontmatter: false } });
  } catch (error) {
    const [, line = 1, column = 1, endLine = line, endColumn = column, message = ''] =
      /^(?:(\d+):(\d+)(?:-(\d+):(\d+))?\S*: )?(.*?)(?: \([a-z-]+:[a-z-]+\))?$/s.exec(reasonOf(error)) ?? [];
    const range = { line: +line, column: +column, endLine: +endLine, endColumn: +endColumn };
    reporterAt({ file, ...range }, report).error('mdx-failed', message);
    return undefined;
  }
}

/** An element as an `.mdx` page writes it. */
interface MdxElement {
  readonly tag: string;
  readonly attributes: Attributes;
  readonly range: Range;
}

export async function elementsIn({ file, bytes }: WikiPage, report: Report): Promise<MdxElement[]> {
  const root = await parse(bytes.toString(), file, report);
  return [...(root ? descendantsOf(root) : [])].flatMap((node) => {
    const element = elementOf(node);
    const { start = FILE_START, end = start } = node.position ?? {};
    return element ? { ...element, range: rangeBetween(start, end) } : [];
  });
}

/** Reports what is wrong with the `.mdx` pages as they are written, without running them. */
export async function checkMdx(
  { catalog, project, listing }: Wiki,
  editions: Editions,
  names: MdxNames,
  report: Report,
): Promise<void> {
  const [first, ...others] = project.site.mdx ? [] : listing.filter(isMdx);
  if (first !== undefined) {
    const pages =
      others.length === 0
        ? 'This MDX page is'
        : `${others.length + 1} MDX pages, of which this is the first, are`;
    const hint = 'They run as code, so they need "mdx: true" in the config. Or add "*.mdx" to its "exclude".';
    reporterAt(first, report).warn('file-skipped', `${pages} left out of the wiki.`, hint);
  }
  for (const [page, { id }] of catalog.entryOf) {
    const article =
      isMdx(page.file) && editions.find(({ locale }) => locale === page.locale)?.articles.get(id);
    if (!article) continue;
    for (const { tag, attributes, range } of await elementsIn(page, report)) {
      for (const fault of names.faultsOf(tag, attributes, article))
        report({ ...fault, file: page.file, ...range });
    }
  }
}
