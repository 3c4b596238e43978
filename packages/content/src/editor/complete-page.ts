import { compilationOf } from '../compile.ts';
import { between, decodePath, fold, folderOf, isMarkdown, nameOf, stemOf } from '../files/paths.ts';
import { findAnchor } from '../markdown/anchors.ts';
import type { Registry } from '../registry.ts';
import { versionOf } from '../wiki/identify/catalog.ts';
import type { WikiPage } from '../wiki/identify/pages.ts';
import { resolveReference } from '../wiki/link/check.ts';
import { destinationOf, escapeDestination } from '../wiki/link/places.ts';
import { endingsOf } from '../wiki/link/vault.ts';
import { titleOf } from '../wiki/publish/article.ts';
import { castOf } from '../wiki/publish/cast.ts';
import type { Wiki } from '../wiki/wiki.ts';
import { fold as spelling } from '../yaml/spelling.ts';
import { type Cursor, lineBefore } from './cursor.ts';
import { articles, type Offer, type Offers, offersOf, patternOf, sections } from './offers.ts';

const WIKILINK = /(?<embed>!?)\[\[(?<path>[^[\]|#]*)(?:#(?<anchor>[^[\]|#]*))?$/;
const LINK =
  /(?:(?<embed>!\[[^[\]]*)?\]\(|^ {0,3}\[[^[\]^]+\]: *)<?(?<path>[^\s()#<>]*)(?:#(?<anchor>[^\s()<>]*))?$/;
const MOOD = /^(?<name>[^:(]+?) ?\((?<typed>[^():]*)$/;
/** Frontmatter that is still open at the end of a text, and its last top-level key. */
const FRONTMATTER = /^\s*---[ \t]*\r?\n(?![\s\S]*^---)/my;
const TOP_KEY = /^([\w-]+)[ \t]*:/gm;

/** The files that are no pages. */
function* files({ listing }: Wiki, from: WikiPage, isWikilink: boolean): Generator<Offer> {
  for (const file of listing) {
    if (isMarkdown(file)) continue;
    const label = isWikilink ? nameOf(file) : escapeDestination(between(folderOf(from.file), file));
    yield { label, kind: 'file' };
  }
}

/** Spelling a link is the costly part, so it is done only for pages that hold the last name typed. */
function* pages(wiki: Wiki, from: WikiPage, isWikilink: boolean, typed: string): Generator<Offer> {
  const { catalog, project, resolver } = wiki;
  const pattern = patternOf(decodePath(typed.slice(typed.lastIndexOf('/') + 1)));
  for (const entry of catalog.entries.values()) {
    const page = versionOf(entry, from.locale);
    const detail = titleOf(page, project);
    if (!(pattern.test(page.file) || pattern.test(detail))) continue;
    const label = isWikilink
      ? endingsOf(stemOf(page.path)).findLast(
          (name) => resolver.vault.byName(name, from).join() === page.file,
        )
      : destinationOf(from, { kind: 'article', id: entry.id, page });
    yield { label: label ?? stemOf(page.path), kind: 'article', detail };
  }
}

/** Obsidian follows a wikilink only by a heading's words, so they are offered wherever they lead to it. */
function headingsAsWords({ facts }: WikiPage): Offer[] {
  return facts.headings.map(({ id, text, explicit }) => {
    const isFit = !explicit && !/[[\]|#^]/.test(text) && findAnchor(facts, text) === id;
    return { label: isFit ? text : id, kind: 'section', detail: text };
  });
}

function inLink(wiki: Wiki, page: WikiPage, line: string): Offers | undefined {
  const wikilink = WIKILINK.exec(line);
  const { embed, path, anchor } = (wikilink ?? LINK.exec(line))?.groups ?? {};
  if (path === undefined) return undefined;
  const isWikilink = wikilink !== null;
  if (anchor === undefined) {
    const kinds = [pages(wiki, page, isWikilink, path), files(wiki, page, isWikilink)];
    const offers = function* (): Generator<Offer> {
      for (const kind of embed ? kinds.toReversed() : kinds) yield* kind;
    };
    return { typed: path, offers: offers() };
  }
  const link = isWikilink
    ? ({ path: path.trim(), syntax: 'wikilink' } as const)
    : ({ path: decodePath(path), syntax: 'markdown' } as const);
  const target = resolveReference(link, page, wiki.resolver)?.target;
  const linked = target?.kind === 'article' ? target.page : undefined;
  return { typed: anchor, offers: linked && isWikilink ? headingsAsWords(linked) : sections(linked, 'all') };
}

function inScript(wiki: Wiki, page: WikiPage, line: string): Offers | undefined {
  const script = wiki.catalog.scriptOf.get(page);
  if (!script) return undefined;
  const cast = castOf(page, script, wiki);
  const { name, typed } = MOOD.exec(line)?.groups ?? {};
  if (name !== undefined && typed !== undefined) {
    const speaker = cast.find(({ names }) => names.some((each) => fold(each) === fold(name)));
    return { typed, offers: offersOf('value', speaker?.portraits.keys() ?? []) };
  }
  const offers = cast.flatMap(({ id, names }) =>
    names.map((label): Offer => ({ label, kind: 'speaker', detail: id, text: `${label}: ` })),
  );
  return { typed: line, offers: offers.filter(({ label }) => fold(label).startsWith(fold(line))) };
}

export function offersInPage(registry: Registry, cursor: Cursor): Offers | undefined {
  const { wiki } = compilationOf(registry);
  const page = wiki.resolver.places.pageIn(cursor.file);
  if (!page) return undefined;
  const line = lineBefore(cursor);
  const before = cursor.text.slice(0, cursor.offset);
  const link = inLink(wiki, page, line);
  if (link) return link;
  if (before.search(FRONTMATTER) < 0) return inScript(wiki, page, line);

  const key = spelling([...before.matchAll(TOP_KEY)].at(-1)?.[1] ?? '');
  const [, typed] = /(?:[:,-]\s+|[[,"'])([^\s,[\]{}"']*)$/.exec(line) ?? [];
  if (typed === undefined) return undefined;
  if (key === 'related' || key === 'speakers') return { typed, offers: articles(registry, 'wiki', typed) };
  const isImage = key === 'cover' || key === 'portrait' || key === 'portraits';
  return isImage ? { typed, offers: files(wiki, page, false) } : undefined;
}
