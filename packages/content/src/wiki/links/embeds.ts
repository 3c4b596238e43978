import type { Code } from '../../diagnostics/codes.ts';
import type { Report } from '../../diagnostics/diagnostic.ts';
import type { Heading, Reference } from '../../markdown/page.ts';
import { type Entry, versionOf } from '../articles/catalog.ts';
import { isMdx } from '../articles/layout.ts';
import type { Source } from '../articles/sources.ts';
import type { Wiki } from '../wiki.ts';
import { anchorIn } from './anchors.ts';
import { severityIn } from './check.ts';

/** A page, or a part of one, with the pages that it embeds. */
export interface Excerpt {
  readonly entry: Entry;
  readonly source: Source;
  /** The ID of the heading or block that is shown. Absent, the whole page is. */
  readonly anchor?: string;
  /** By the position of the reference. An embed that is not here is shown as a link. */
  readonly embeds: ReadonlyMap<number, Excerpt>;
}

const EMBED_LIMITS = { depth: 16, count: 2000, bytes: 32 * 1024 * 1024 };

/** The lines that an anchor's section covers. A block is taken to cover none, as its place is not a fact. */
function linesOf({ facts: { headings } }: Source, anchor: string | undefined): [first: number, end: number] {
  if (anchor === undefined) return [0, Number.POSITIVE_INFINITY];
  const position = headings.findIndex(({ id }) => id === anchor);
  const heading = headings[position];
  if (!heading) return [0, 0];
  const ends = (next: Heading, index: number): boolean => index > position && next.depth <= heading.depth;
  return [heading.line, headings.find(ends)?.line ?? Number.POSITIVE_INFINITY];
}

/**
 * Follows the embeds of an article, from facts alone. Cycles and what is past a limit are reported and
 * left out, so drawing the result always ends soon.
 */
export function expand(top: Entry, locale: string, wiki: Wiki, report: Report): Excerpt {
  const trail: { readonly source: Source; readonly anchor: string | undefined }[] = [];
  const spent = { count: 0, bytes: 0 };
  let isPastLimit = false;
  let outermost: Reference | undefined;

  function visit(entry: Entry, anchor: string | undefined): Excerpt {
    const source = versionOf(entry, locale);
    const targets = wiki.links.get(source)?.targets ?? [];
    const [first, end] = linesOf(source, anchor);
    const embeds = new Map<number, Excerpt>();
    trail.push({ source, anchor });
    source.facts.references.forEach((reference, index) => {
      const target = targets[index];
      if (reference.kind !== 'embed' || target?.kind !== 'article' || isPastLimit) return;
      if (reference.syntax === 'html' || reference.line < first || reference.line >= end) return;
      if (trail.length === 1) outermost = reference;
      const embedded = wiki.catalog.entries.get(target.id);
      const excerpt = embedded && follow(reference, embedded);
      if (excerpt) embeds.set(index, excerpt);
    });
    trail.pop();
    return { entry, source, anchor, embeds };
  }

  function follow({ anchor: typed }: Reference, entry: Entry): Excerpt | undefined {
    const source = versionOf(entry, locale);
    const id = typed ? anchorIn(entry, locale, typed) : undefined;
    if (isMdx(source.file) || (typed && id === undefined)) return undefined;
    const anchor = id === source.facts.opening?.id ? undefined : id;

    const start = trail.findIndex((step) => step.source === source && step.anchor === anchor);
    if (start >= 0) {
      const cycle = [...trail, { source, anchor }].map(
        (step) => step.source.file + (step.anchor ? `#${step.anchor}` : ''),
      );
      // A page that only leads into a cycle is not at fault.
      const isOwn = trail.slice(start).some((step) => step.source === trail[0]?.source);
      if (isOwn) tell('embed-cycle', `This embed leads back to itself: ${cycle.join(' → ')}.`);
      return undefined;
    }

    spent.count += 1;
    spent.bytes +=
      source.bytes.length /
      (anchor === undefined ? 1 : source.facts.headings.length + source.facts.ids.length);
    const { depth, count, bytes } = EMBED_LIMITS;
    isPastLimit = trail.length > depth || spent.count > count || spent.bytes > bytes;
    if (!isPastLimit) return visit(entry, anchor);
    tell(
      'embed-limit',
      `A page may embed ${count} pages, ${bytes / 1024 / 1024} MB, ${depth} levels deep. This is more.`,
    );
    return undefined;
  }

  function tell(code: Code, message: string): void {
    const { line = 1, column = 1 } = outermost ?? {};
    const { file } = versionOf(top, locale);
    report({
      code,
      severity: severityIn(top),
      file,
      line,
      column,
      message,
      hint: 'Make one of the embeds a link.',
    });
  }

  return visit(top, undefined);
}

/** Whether a reference may stand in an excerpt. A footnote is written anywhere, and shown in its section. */
export function mayShow({ source, anchor }: Excerpt, { line, sections }: Reference): boolean {
  const [first, end] = linesOf(source, anchor);
  const sectionLines = source.facts.headings
    .filter(({ id }) => sections.includes(id))
    .map((each) => each.line);
  return first === end || [line, ...sectionLines].some((each) => each >= first && each < end);
}

/** An excerpt and every one inside it. */
export function excerptsIn(excerpt: Excerpt): Excerpt[] {
  return [excerpt, ...[...excerpt.embeds.values()].flatMap(excerptsIn)];
}
