import { FILE_START } from '../diagnostics/diagnostic.ts';
import type { Project } from '../project/project.ts';
import { isTable } from '../project/values.ts';
import type { CatalogEntry } from '../wiki/identify/catalog.ts';
import type { WikiPage } from '../wiki/identify/pages.ts';
import { titleOf } from '../wiki/publish/article.ts';
import { castOf } from '../wiki/publish/cast.ts';
import { mayLackIds, sectionsOf } from '../wiki/publish/fallback.ts';
import { infoboxOf } from '../wiki/publish/values.ts';
import type { Wiki } from '../wiki/wiki.ts';
import { PageLayout } from './layout.ts';
import type { Segmenter } from './segmenter.ts';
import type { Part, Piece } from './unit.ts';

/** An article or a script, beside its translation into one language. */
export interface Sheet {
  readonly entry: CatalogEntry;
  readonly original: PageLayout;
  readonly translation: PageLayout | undefined;
  readonly parts: readonly Part[];
}

export interface Pages {
  readonly wiki: Wiki;
  readonly segmenter: Segmenter;
}

export function regionKey({ id }: CatalogEntry, section: string): string {
  return `${id}#${section}`;
}

export function fieldKey({ id }: CatalogEntry, field: string): string {
  return `${id}: ${field}`;
}

async function layoutOf(
  page: WikiPage,
  entry: CatalogEntry,
  { wiki, segmenter }: Pages,
  isSection: (id: string) => boolean,
): Promise<PageLayout | undefined> {
  const found = await segmenter.of(page, wiki);
  const cast = wiki.catalog.scriptOf.has(page) ? castOf(page, entry, wiki) : [];
  return found ? new PageLayout(page, found, cast, isSection) : undefined;
}

/** The words of a page outside its regions, by field. `heading` is a first heading that says more than `title`. */
export function fieldsOf({ page, opening }: PageLayout, project: Project): Map<string, Piece> {
  const { file, metadata, facts } = page;
  const fields = new Map<string, Piece>();
  const add = (field: string, text: string | undefined, at = FILE_START): void => {
    if (text) fields.set(field, { kind: 'value', text, place: { file, line: at.line, column: at.column } });
  };
  // A title that follows a banner is a piece of the body.
  if (metadata.title ?? opening ?? !facts.opening) {
    add(
      'title',
      metadata.title ?? opening?.text ?? titleOf(page, project),
      metadata.positions.get('title') ?? facts.opening,
    );
  }
  if (metadata.title !== undefined && opening?.text !== metadata.title)
    add('heading', opening?.text, facts.opening);
  for (const key of ['summary', 'description'] as const) add(key, metadata[key], metadata.positions.get(key));
  for (const key of ['aliases', 'tags'] as const)
    add(key, metadata[key].join(', '), metadata.positions.get(key));
  const { value, at } = infoboxOf(page) ?? {};
  for (const [key, text] of Object.entries(isTable(value) ? value : {})) {
    if (typeof text === 'string') add(`infobox.${key}`, text, at);
  }
  return fields;
}

export async function sheetOf(entry: CatalogEntry, locale: string, pages: Pages): Promise<Sheet | undefined> {
  const { wiki } = pages;
  const page = entry.versions.get(locale);
  if (page === entry.original) return undefined;
  // Where a translation's headings lack their IDs, its text is compared in larger parts.
  const shared = page && mayLackIds(page, entry.original) ? sectionsOf(page) : undefined;
  const original = await layoutOf(entry.original, entry, pages, (id) => shared?.has(id) ?? true);
  const translation = page && (await layoutOf(page, entry, pages, () => true));
  if (!original || (page && !translation)) return undefined;

  const theirs = translation ? fieldsOf(translation, wiki.project) : new Map<string, Piece>();
  if (page?.path === entry.original.path && !page.metadata.title && !page.facts.opening)
    theirs.delete('title');
  const fields = Array.from(fieldsOf(original, wiki.project), ([field, piece]): Part => {
    const own = theirs.get(field);
    return { key: fieldKey(entry, field), originals: [piece], translations: own ? [own] : [] };
  });
  const [ours, own] = [original, translation].map(
    (layout) => new Map(layout?.regions.map((each) => [each.id, each])),
  );
  const regions = [...new Set([...(ours?.keys() ?? []), ...(own?.keys() ?? [])])].map((id): Part => {
    const [a, b] = [ours?.get(id), own?.get(id)];
    return {
      key: regionKey(entry, id),
      originals: a?.pieces ?? [],
      translations: b?.pieces ?? [],
      whole:
        translation && a?.pieces.length && b ? () => [original.whole(a), translation.whole(b)] : undefined,
    };
  });
  return { entry, original, translation, parts: [...fields, ...regions] };
}
