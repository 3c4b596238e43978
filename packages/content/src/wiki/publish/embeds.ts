import type { Code } from '../../diagnostics/codes.ts';
import { FILE_START, type Report } from '../../diagnostics/diagnostic.ts';
import { isMdx } from '../../files/paths.ts';
import { findAnchor } from '../../markdown/anchors.ts';
import type { Reference } from '../../markdown/page.ts';
import { type CatalogEntry, versionOf } from '../identify/catalog.ts';
import type { WikiPage } from '../identify/pages.ts';
import { severityIn } from '../link/check.ts';
import { anchorIn } from '../link/places.ts';
import type { Wiki } from '../wiki.ts';
import { inclusionsIn, linesOf } from './extents.ts';

/** A page, or a part of one, with the pages that it embeds. */
export interface Excerpt {
  readonly entry: CatalogEntry;
  readonly page: WikiPage;
  /** The ID of the heading or block that is shown. Absent, the whole page is. */
  readonly anchor?: string;
  /** By the position of the reference. An embed that is not here is shown as a link. */
  readonly embeds: ReadonlyMap<number, Excerpt>;
}

const EMBED_LIMITS = { depth: 16, count: 2000, bytes: 32 * 1024 * 1024 };

/**
 * Follows the embeds of an article, from facts alone. Cycles and what is past a limit are reported and
 * left out, so drawing the result always ends soon.
 */
export function expand(
  top: CatalogEntry,
  locale: string,
  wiki: Wiki,
  report: Report,
  topPage = versionOf(top, locale),
): Excerpt {
  const trail: { readonly page: WikiPage; readonly anchor: string | undefined }[] = [];
  const spent = { count: 0, bytes: 0 };
  let isPastLimit = false;
  let outermost: Reference | undefined;

  function visit(entry: CatalogEntry, page: WikiPage, anchor: string | undefined): Excerpt {
    const [first, end] = linesOf(page, anchor);
    const embeds = new Map<number, Excerpt>();
    trail.push({ page, anchor });
    for (const { position, reference, target } of inclusionsIn(page, anchor, wiki)) {
      if (target.kind !== 'article' || isPastLimit) continue;
      if (reference.syntax === 'html' || reference.line < first || reference.line >= end) continue;
      if (trail.length === 1) outermost = reference;
      const embedded = wiki.catalog.entries.get(target.id);
      const excerpt = embedded && follow(reference, embedded);
      if (excerpt) embeds.set(position, excerpt);
    }
    trail.pop();
    return { entry, page, anchor, embeds };
  }

  function follow({ anchor: typed }: Reference, entry: CatalogEntry): Excerpt | undefined {
    const version = versionOf(entry, locale);
    const id = typed ? anchorIn(entry, locale, typed) : undefined;
    const page = id === undefined || findAnchor(version.facts, id) ? version : entry.original;
    if (isMdx(page.file) || (typed && id === undefined)) return undefined;
    const anchor = id === page.facts.opening?.id ? undefined : id;

    const start = trail.findIndex((step) => step.page === page && step.anchor === anchor);
    if (start >= 0) {
      const cycle = [...trail, { page, anchor }].map(
        (step) => step.page.file + (step.anchor ? `#${step.anchor}` : ''),
      );
      // A page that only leads into a cycle is not at fault.
      const isOwn = trail.slice(start).some((step) => step.page === trail[0]?.page);
      if (isOwn) tell('embed-cycle', `This embed leads back to itself: ${cycle.join(' → ')}.`);
      return undefined;
    }

    spent.count += 1;
    spent.bytes +=
      page.bytes.length / (anchor === undefined ? 1 : page.facts.headings.length + page.facts.ids.length);
    const { depth, count, bytes } = EMBED_LIMITS;
    isPastLimit = trail.length > depth || spent.count > count || spent.bytes > bytes;
    if (!isPastLimit) return visit(entry, page, anchor);
    tell(
      'embed-limit',
      `A page may embed ${count} pages, ${bytes / 1024 / 1024} MB, ${depth} levels deep. This is more.`,
    );
    return undefined;
  }

  function tell(code: Code, message: string): void {
    const { file } = topPage;
    const hint = 'Make one of the embeds a link.';
    report({ code, severity: severityIn(top), file, ...(outermost ?? FILE_START), message, hint });
  }

  return visit(top, topPage, undefined);
}

/** An excerpt and every one inside it. */
export function excerptsIn(excerpt: Excerpt): Excerpt[] {
  return [excerpt, ...[...excerpt.embeds.values()].flatMap(excerptsIn)];
}
