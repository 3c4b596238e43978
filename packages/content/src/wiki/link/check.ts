import type { Code } from '../../diagnostics/codes.ts';
import type { Place, Report } from '../../diagnostics/diagnostic.ts';
import { didYouMean, nearest } from '../../diagnostics/suggest.ts';
import { decodePath, folderOf, follow, isAbsoluteUrl, isHidden, nameOf, stemOf } from '../../files/paths.ts';
import { remembered } from '../../maps.ts';
import type { Reference } from '../../markdown/page.ts';
import type { TypedPath } from '../../references/references.ts';
import { type Catalog, type CatalogEntry, placeOf, versionOf } from '../identify/catalog.ts';
import type { WikiPage } from '../identify/pages.ts';
import { anchorIn, destinationOf, fileOf, type Target } from './places.ts';
import type { Resolution, Resolver } from './resolver.ts';

/** All that a page refers to. */
export interface Links {
  /** In the order of the page's references. A broken one has none. */
  readonly targets: readonly (Target | undefined)[];
  readonly related: readonly string[];
  /** A file of the project, or an address. */
  readonly cover?: string;
}

export function resolveReference(
  { path, syntax }: Pick<TypedPath, 'path' | 'syntax'>,
  from: WikiPage,
  resolver: Resolver,
): Resolution | undefined {
  if (path === '') return { target: resolver.places.ofFile(from.file, from.locale), by: 'file' };
  return syntax === 'wikilink' ? resolver.wikilink(path, from) : resolver.fileLink(path, from);
}

/** A value of frontmatter that names a file, as a path or as a wikilink. */
export function referenceIn(value: string): Pick<Reference, 'path' | 'syntax'> {
  const name = /^!?\[\[([^\]|#]+)/.exec(value)?.[1];
  return name ? { path: name.trim(), syntax: 'wikilink' } : { path: decodePath(value), syntax: 'markdown' };
}

/** Strictness follows the ID: what breaks an article that has one is only a warning in a page that has none. */
export function severityIn(entry: CatalogEntry): 'error' | 'warning' {
  return entry.stable ? 'error' : 'warning';
}

/** Each guess compares against every name, so a wiki with thousands of wanted pages gets only so many. */
const MAX_GUESSES = 200;

type LinkChecker = (page: WikiPage, entry: CatalogEntry) => Links;

/** Resolves the references of pages, and reports those that are broken or not canonical. */
export function linkChecker(resolver: Resolver, catalog: Catalog, report: Report): LinkChecker {
  const guesses = new Map<string, string | undefined>();

  function checkReference(reference: Reference, page: WikiPage, entry: CatalogEntry): Target | undefined {
    const { kind, path, syntax } = reference;
    const tell = (severity: 'error' | 'warning', code: Code, message: string, hint?: string): void =>
      report({ ...reference, file: page.file, code, severity, message, hint });
    const resolution = resolveReference(reference, page, resolver);
    if (resolution === undefined) {
      const hint = pathHint(path, page, syntax === 'wikilink');
      if (kind === 'link')
        tell(severityIn(entry), 'broken-link', `There is no page or file "${path}".`, hint);
      else tell(severityIn(entry), 'broken-image', `There is no file "${path}" to show here.`, hint);
      return resolver.isWithheld(path, page) ? { kind: 'private', file: path } : undefined;
    }

    const { target, by, rival } = resolution;
    if (target.kind === 'private') {
      const hint = resolver.reasonAgainst(target.file);
      const message = `${target.file} is not published, so nothing can link to it.`;
      tell(severityIn(entry), 'private-link', message, hint);
      return target;
    }
    checkAnchor(reference, target, page, entry);
    const fileLink = (): string =>
      `Write it as a link to "${destinationOf(page, target, reference.anchor) ?? path}".`;
    if (rival !== undefined) {
      const message = `"${path}" fits both ${fileOf(target)} and ${rival}.`;
      tell(severityIn(entry), 'ambiguous-link', message, 'Add the folder of the one that you mean.');
    } else if (syntax === 'wikilink' && entry.stable) {
      const message = 'Wikilinks work in Obsidian, but not in Zensical or on GitHub.';
      tell('warning', 'wikilink', message, `${fileLink()} "waylore check --fix" does so.`);
    } else if (syntax !== 'wikilink' && by === 'id') {
      const message = `"${path}" is an article's ID, but a link names a file.`;
      tell('error', 'id-link', message, `${fileLink()} "waylore check --fix" does so.`);
    }
    return target;
  }

  function checkAnchor(reference: Reference, target: Target, page: WikiPage, entry: CatalogEntry): void {
    const { anchor } = reference;
    // Every browser takes `#top` to the top of a page.
    if (!anchor || target.kind !== 'article' || anchor.toLowerCase() === 'top') return;
    const linked = catalog.entries.get(target.id);
    if (linked && anchorIn(linked, page.locale, anchor) !== undefined) return;
    const version = linked && versionOf(linked, page.locale);
    const subject = version === page ? 'This page' : (version?.file ?? `"${reference.path}"`);
    const hint = version && anchorHint(anchor, version);
    reportBroken(
      { ...reference, file: page.file },
      entry,
      'broken-anchor',
      `${subject} has no "#${anchor}".`,
      hint,
    );
  }

  function checkRelated(typed: string, page: WikiPage, entry: CatalogEntry): string | undefined {
    const target =
      resolver.article(typed, page.locale) ?? resolveReference(referenceIn(typed), page, resolver)?.target;
    if (target?.kind === 'article') return target.id === entry.id ? undefined : target.id;
    const message = `No published article has the ID "${typed}".`;
    const hint = guess(`id ${typed}`, () => didYouMean(typed, catalog.entries.keys()));
    reportBroken(placeOf(page, 'related'), entry, 'broken-related', message, hint);
    return undefined;
  }

  function checkCover(page: WikiPage, entry: CatalogEntry): string | undefined {
    const { cover } = page.metadata;
    if (cover === undefined || /^https?:\/\//i.test(cover)) return cover;
    const reference = referenceIn(cover);
    const target = isAbsoluteUrl(cover) ? undefined : resolveReference(reference, page, resolver)?.target;
    if (target?.kind === 'file') return target.file;
    const message = `There is no image "${reference.path}" for the cover.`;
    const hint = pathHint(reference.path, page, reference.syntax === 'wikilink');
    reportBroken(placeOf(page, 'cover'), entry, 'broken-image', message, hint);
    return undefined;
  }

  function reportBroken(place: Place, entry: CatalogEntry, code: Code, message: string, hint?: string): void {
    report({ ...place, code, severity: severityIn(entry), message, hint });
  }

  function pathHint(typed: string, from: WikiPage, isWikilink: boolean): string | undefined {
    if (follow(folderOf(from.file), typed) === undefined)
      return 'Files outside the project are never published.';
    if (isHidden(typed)) return 'Dot-files, dot-folders and node_modules are never published.';
    const { vault, places } = resolver;
    const name = stemOf(nameOf(typed.replace(/\/$/, '')));
    const [moved] = vault.byName(name, from);
    const [file] = moved === undefined ? vault.byName(similarName(name) ?? '', from) : [moved];
    const target = file === undefined ? undefined : places.ofFile(file, from.locale);
    if (file === undefined || target === undefined || target.kind === 'private') return undefined;
    return `Did you mean "${isWikilink ? `[[${stemOf(nameOf(file))}]]` : destinationOf(from, target)}"?`;
  }

  function anchorHint(anchor: string, { file, facts }: WikiPage): string | undefined {
    const ids = (): string[] => [...facts.headings.map(({ id }) => id), ...facts.ids].map((id) => `#${id}`);
    return guess(`anchor ${file}#${anchor}`, () => didYouMean(`#${anchor}`, ids()));
  }

  function similarName(name: string): string | undefined {
    return guess(`name ${name}`, () => nearest(name, resolver.names()));
  }

  function guess(key: string, make: () => string | undefined): string | undefined {
    return guesses.size < MAX_GUESSES ? remembered(guesses, key, make) : guesses.get(key);
  }

  return (page, entry) => ({
    targets: page.facts.references.map((reference) => checkReference(reference, page, entry)),
    related: [...new Set(page.metadata.related.flatMap((typed) => checkRelated(typed, page, entry) ?? []))],
    cover: checkCover(page, entry),
  });
}
