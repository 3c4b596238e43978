import { FILE_START, type Place, type Report, reporterAt } from '../../diagnostics/diagnostic.ts';
import { suggest } from '../../diagnostics/suggest.ts';
import { fold } from '../../files/paths.ts';
import { asText, isTable } from '../../project/values.ts';
import { type CatalogEntry, placeOf, versionOf } from '../identify/catalog.ts';
import type { WikiPage } from '../identify/pages.ts';
import { referenceIn, resolveReference } from '../link/check.ts';
import type { Wiki } from '../wiki.ts';
import { titleOf } from './article.ts';

/** An article, as the lines of one page of a script know it. */
export interface Speaker {
  readonly id: string;
  /** The file that gives its portraits. */
  readonly file: string;
  readonly names: readonly string[];
  /** A file of the project, or an address. */
  readonly portrait: string | undefined;
  /** By folded mood. A speaker who lists none may have any mood. */
  readonly portraits: ReadonlyMap<string, string | undefined>;
}

/** Its title and aliases. */
export function namesOf(page: WikiPage, { project }: Wiki): string[] {
  return [titleOf(page, project), ...page.metadata.aliases];
}

/** Other wikis have these keys too, so they mean something only once a script names the article. */
function keyOf({ file, facts }: WikiPage, key: string): { value: unknown; place: Place } {
  const typed = Object.keys(facts.frontmatter).find((each) => each.toLowerCase() === key) ?? key;
  return { value: facts.frontmatter[typed] ?? '', place: { file, ...(facts.keys[typed] ?? FILE_START) } };
}

/** Each portrait of a page as it is typed, by mood. The usual one has the empty mood. */
export function typedPortraits(page: WikiPage): [mood: string, typed: string | undefined][] {
  const { value } = keyOf(page, 'portraits');
  const all = [['', keyOf(page, 'portrait').value] as const, ...Object.entries(isTable(value) ? value : {})];
  return all.map(([mood, typed]) => [mood, asText([typed].flat()[0])]);
}

function portraitsOf(page: WikiPage, wiki: Wiki, report: Report): [string, string | undefined][] {
  const moods = keyOf(page, 'portraits');
  if (moods.value !== '' && !isTable(moods.value)) {
    const hint = 'For example: portraits: { angry: odo-angry.png }';
    reporterAt(moods.place, report).error('metadata-invalid', '"portraits" must map moods to images.', hint);
  }
  return typedPortraits(page).map(([mood, typed]) => {
    if (typed === undefined || /^https?:\/\//i.test(typed)) return [fold(mood), typed];
    const reference = referenceIn(typed);
    const target = resolveReference(reference, page, wiki.resolver)?.target;
    if (target?.kind === 'file') return [fold(mood), target.file];
    const at = reporterAt(mood ? moods.place : keyOf(page, 'portrait').place, report);
    at.error('broken-image', `There is no image "${reference.path}" for the portrait.`);
    return [fold(mood), undefined];
  });
}

/** A translation may use the names and moods of the original too. */
function speakerOf(entry: CatalogEntry, locale: string, wiki: Wiki, report: Report): Speaker {
  const pages = [...new Set([entry.original, versionOf(entry, locale)])];
  const portraits = new Map<string, string | undefined>();
  for (const [mood, file] of pages.flatMap((page) => portraitsOf(page, wiki, report))) {
    portraits.set(mood, file ?? portraits.get(mood));
  }
  const portrait = portraits.get('');
  portraits.delete('');
  const names = pages.toReversed().flatMap((page) => namesOf(page, wiki));
  return { id: entry.id, file: entry.original.file, names, portrait, portraits };
}

/** The article that an item of `speakers` names: by its ID or, as Obsidian writes it, by a wikilink. */
function articleNamed(typed: string, page: WikiPage, { resolver, catalog }: Wiki): CatalogEntry | undefined {
  const target = typed.startsWith('[[')
    ? resolveReference(referenceIn(typed), page, resolver)?.target
    : resolver.article(typed, page.locale);
  const entry = target?.kind === 'article' ? catalog.entries.get(target.id) : undefined;
  return entry?.stable ? entry : undefined;
}

/** The speakers of one page of a script. A translation has the original's too. */
export function castOf(
  page: WikiPage,
  script: CatalogEntry,
  wiki: Wiki,
  report: Report = () => {},
): Speaker[] {
  const listed = [...new Set([page, script.original])].flatMap((listing) =>
    (listing.metadata.speakers ?? []).map((typed) => ({ typed, listing })),
  );
  const entries = listed.flatMap(({ typed, listing }) => {
    const entry = articleNamed(typed, listing, wiki);
    if (!entry) {
      const hint = suggest(typed, wiki.catalog.entries) ?? 'A speaker is the "id" of a published article.';
      const at = reporterAt(placeOf(listing, 'speakers'), report);
      at.error('unknown-speaker', `No article has the ID "${typed}".`, hint);
    }
    return entry ?? [];
  });
  return [...new Set(entries)].map((entry) => speakerOf(entry, page.locale, wiki, report));
}
