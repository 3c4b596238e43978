import GithubSlugger from 'github-slugger';
import { remembered } from '../maps.ts';
import type { PageFacts, SlugStyle } from './page.ts';

function hyphenate(text: string, separator = '-'): string {
  return text
    .trim()
    .toLowerCase()
    .replace(separator === '-' ? /[-\s]+/g : /\s+/g, separator);
}

/** The ID that Zensical and MkDocs make of a heading. By default, only ASCII is left in it. */
export function zensicalSlug(text: string, { separator, letters }: SlugStyle = { separator: '-' }): string {
  if (!letters) return hyphenate(text.normalize('NFKD').replace(/[^\w \t\n-]/g, ''), separator);
  const kept = text
    .normalize('NFC')
    .trim()
    .replace(/[^\p{L}\p{N}_ -]/gu, '');
  return (letters === 'lower' ? kept.toLowerCase() : kept).replaceAll(' ', separator);
}

/** Like `zensicalSlug`, with the letters of every script kept. */
export function unicodeSlug(text: string): string {
  return hyphenate(text.normalize('NFC').replace(/[^\p{L}\p{M}\p{N}_\s-]|\p{Variation_Selector}/gu, ''));
}

/** Hands out the IDs of one page. A taken or empty one is numbered, as Zensical does it. */
export class Ids {
  readonly #taken = new Set<string>();
  readonly #counts = new Map<string, number>();

  /** Whether `id` was still free. */
  reserve(id: string): boolean {
    return this.#taken.size < this.#taken.add(id).size;
  }

  claim(slug: string): string {
    if (slug && this.reserve(slug)) return slug;
    const [, stem = slug, number = '0'] = /^(.*)_(\d{1,9})$/.exec(slug) ?? [];
    let count = this.#counts.get(slug) ?? Number(number);
    do count++;
    while (!this.reserve(`${stem}_${count}`));
    this.#counts.set(slug, count);
    return `${stem}_${count}`;
  }
}

type Anchored = Pick<PageFacts, 'opening' | 'headings' | 'ids'>;

/** Letters and digits alone, which is all that every spelling of an anchor has in common. */
function bare(text: string): string {
  return unicodeSlug(text).replace(/[-_]/g, '');
}

interface Spellings {
  readonly exact: ReadonlyMap<string, string>;
  readonly loose: ReadonlyMap<string, string>;
}

/** So many are sooner looked through than indexed. */
const FEW_ANCHORS = 32;
const spellingsByPage = new WeakMap<Anchored, Spellings>();

function spellingsOf(facts: Anchored): Spellings {
  const headings = facts.opening ? [facts.opening, ...facts.headings] : facts.headings;
  const github = new GithubSlugger();
  // Where two spellings are equal, the later entry of a map wins.
  const byPriority = (entries: [string, string][]): Map<string, string> => new Map(entries.reverse());
  return {
    exact: byPriority([
      ...headings.map(({ id }): [string, string] => [id, id]),
      ...facts.ids.map((id): [string, string] => [id, id]),
      ...headings.map(({ id, text }): [string, string] => [github.slug(text), id]),
      ...headings.map(({ id, text }): [string, string] => [text, id]),
    ]),
    loose: byPriority([
      ...headings.map(({ id, text }): [string, string] => [bare(text), id]),
      ...headings.map(({ id }): [string, string] => [bare(id), id]),
      ...facts.ids.map((id): [string, string] => [id.startsWith('^') ? id.toLowerCase() : bare(id), id]),
    ]),
  };
}

/** The ID in the tree for an anchor that is spelled as Zensical, GitHub or Obsidian would spell it. */
export function findAnchor(facts: Anchored, anchor: string): string | undefined {
  const { headings, ids } = facts;
  const isShort = headings.length + ids.length <= FEW_ANCHORS;
  if (isShort && (headings.some(({ id }) => id === anchor) || ids.includes(anchor))) return anchor;
  const { exact, loose } = remembered(spellingsByPage, facts, () => spellingsOf(facts));
  if (exact.get(anchor) === anchor) return anchor;
  if (anchor.startsWith('^')) return loose.get(anchor.toLowerCase());
  const find = (name: string): string | undefined =>
    exact.get(name.normalize('NFC')) ?? (bare(name) ? loose.get(bare(name)) : undefined);
  // Obsidian names a subheading by the path to it, `Parent#Child`.
  return find(anchor) ?? find(anchor.slice(anchor.lastIndexOf('#') + 1));
}
