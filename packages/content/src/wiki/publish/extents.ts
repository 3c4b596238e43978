import { lastAtMost } from '../../diagnostics/position.ts';
import { remembered } from '../../maps.ts';
import type { PageFacts, Reference } from '../../markdown/page.ts';
import type { WikiPage } from '../identify/pages.ts';
import type { Links } from '../link/check.ts';
import type { Wiki } from '../wiki.ts';

// Thousands of pages may each embed one section of a glossary, so none of this reads the whole page twice.

type Lines = readonly [first: number, end: number];

const linesByPage = new WeakMap<PageFacts, ReadonlyMap<string, Lines>>();

function linesOfHeadings({ headings }: PageFacts): Map<string, Lines> {
  /** By depth: where the next heading stands that is no deeper. */
  const ends: number[] = new Array(7).fill(Number.POSITIVE_INFINITY);
  const lines = new Map<string, Lines>();
  for (const { id, line, depth } of headings.toReversed()) {
    lines.set(id, [line, ends[depth] ?? Number.POSITIVE_INFINITY]);
    ends.fill(line, depth);
  }
  return lines;
}

/** The lines that an anchor's section covers. A block is taken to cover none, as its place is not a fact. */
export function linesOf({ facts }: WikiPage, anchor: string | undefined): Lines {
  if (anchor === undefined) return [0, Number.POSITIVE_INFINITY];
  return remembered(linesByPage, facts, () => linesOfHeadings(facts)).get(anchor) ?? [0, 0];
}

/** A reference that brings a file or another page into the outputs. */
export interface Inclusion {
  /** Among the page's references. */
  readonly position: number;
  readonly reference: Reference;
  readonly target: NonNullable<Links['targets'][number]>;
}

/** In the order of lines. A footnote is written anywhere and shown in its section, so it is at that heading too. */
interface Marks {
  readonly lines: readonly number[];
  readonly inclusions: readonly Inclusion[];
}

const marksByLinks = new WeakMap<Links, Marks>();

function marksOf(page: WikiPage, { targets }: Links): Marks {
  const marks = page.facts.references.flatMap((reference, position) => {
    const target = targets[position];
    if (!target || (target.kind !== 'file' && reference.kind !== 'embed')) return [];
    const inclusion = { position, reference, target };
    const lines = [reference.line, ...reference.sections.map((section) => linesOf(page, section)[0])];
    return lines.map((line) => [line, inclusion] as const);
  });
  marks.sort(([a], [b]) => a - b);
  return { lines: marks.map(([line]) => line), inclusions: marks.map(([, inclusion]) => inclusion) };
}

/** Those that may stand in a page, or in the part of it with this anchor, in the page's order. */
export function inclusionsIn(page: WikiPage, anchor: string | undefined, wiki: Wiki): Inclusion[] {
  const links = wiki.links.get(page);
  if (!links) return [];
  const { lines, inclusions } = remembered(marksByLinks, links, () => marksOf(page, links));
  const [first, end] = linesOf(page, anchor);
  const from = (line: number): number => lastAtMost(lines, line - 1) + 1;
  const within = first === end ? inclusions : inclusions.slice(from(first), from(end));
  return [...new Set(within)].sort((a, b) => a.position - b.position);
}
