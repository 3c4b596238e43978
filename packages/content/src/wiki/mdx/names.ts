import type { Attributes } from '@waylore/runtime';
import type { Diagnostic } from '../../diagnostics/diagnostic.ts';
import { didYouMean } from '../../diagnostics/suggest.ts';
import { decodePath, isAbsoluteUrl, isMarkdown } from '../../files/paths.ts';
import type { Article, Editions } from '../article.ts';
import { versionOf } from '../identify/catalog.ts';
import type { WikiPage } from '../identify/pages.ts';
import type { Resolution, Resolver } from '../link/resolver.ts';
import type { Wiki } from '../wiki.ts';

/** What an element of an `.mdx` page leads to: an article's page, an article in the panel, or an encounter. */
export interface MdxName {
  readonly kind: 'link' | 'article' | 'encounter';
  readonly text: string;
  /** The attribute's whole value. */
  readonly typed: string;
  readonly anchor?: string;
}

/** The IDs of the game's global encounters. */
export interface MdxEncounters {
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
  return {
    name,
    code: 'mdx-withheld',
    severity: 'error',
    message,
    hint: 'Open another, or remove the unlock.',
  };
}
