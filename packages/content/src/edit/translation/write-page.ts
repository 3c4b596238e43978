import { UsageError } from '../../diagnostics/errors.ts';
import { childOf, folderOf, follow, isMdx, isWithin } from '../../files/paths.ts';
import { indented } from '../../markdown/segments.ts';
import { isTable } from '../../project/values.ts';
import type { PageLayout, PlacedPiece, Region } from '../../translation/layout.ts';
import { fieldKey, fieldsOf, regionKey, type Sheet } from '../../translation/pages.ts';
import type { Paired, Piece, Unit } from '../../translation/unit.ts';
import type { WikiPage } from '../../wiki/identify/pages.ts';
import { infoboxOf } from '../../wiki/publish/values.ts';
import type { Wiki } from '../../wiki/wiki.ts';
import { readFrontmatter } from '../../yaml/frontmatter.ts';
import { fold } from '../../yaml/index.ts';
import { type Revision, revised, wholeFile } from '../change.ts';
import { printEntries, settingEdits } from './write-data.ts';

/** What an import is to write. */
export interface Writing {
  readonly wiki: Wiki;
  readonly locale: string;
  readonly parts: ReadonlyMap<string, Paired>;
  /** The new words of each unit that gets any. */
  readonly texts: ReadonlyMap<Unit, string>;
  /** The parts that are to be written anew, in the shape of their original. */
  readonly redone: ReadonlySet<Paired>;
}

/** Beside the project's other translations: in a language's folder, or with its suffix. */
export function translationFile(original: WikiPage, locale: string, wiki: Wiki): string {
  const { layout, pages } = wiki;
  const variants = layout.variants(original, locale);
  const isOf = (file: string): boolean => layout.locate(file)?.locale === locale;
  const bySuffix = childOf(original.root, original.path).replace(/(?=\.[^./]+$)/, `.${locale}`);
  const model = original.marked
    ? original
    : (pages.find((page) => page.locale === locale) ?? pages.find(({ marked }) => marked));
  const hasSuffix =
    model !== undefined && !model.file.endsWith(model.path.slice(model.path.lastIndexOf('/') + 1));
  // A path that leaves the root, or that an MDX page imports, would not hold one folder deeper.
  const isAnchored =
    !original.marked &&
    (isMdx(original.file) ||
      original.facts.references.some(
        ({ path }) =>
          path.startsWith('..') && !isWithin(original.root, follow(folderOf(original.file), path) ?? '..'),
      ));
  return hasSuffix || isAnchored ? bySuffix : (variants.find(isOf) ?? bySuffix);
}

/**
 * One region of a translation. What stands between two pieces stays the translation's where they were neighbours in
 * it, and is the original's elsewhere. A unit that has no words of its own gets a copy of the original's.
 */
function regionText(
  { original, translation }: Sheet,
  model: Region,
  own: Region | undefined,
  units: readonly Unit[],
  texts: Writing['texts'],
): string {
  const [first] = units;
  let text = '';
  if (first?.original.kind === 'whole') {
    const [blankLines = ''] = /^\n+/.exec(translation?.text.slice(own?.start, own?.end) ?? '') ?? [];
    text = `${blankLines}${texts.get(first) ?? first.translation?.text}\n\n`;
  } else {
    const positions = new Map<Piece | undefined, number>(own?.pieces.map((piece, index) => [piece, index]));
    const between = ({ start, end, pieces }: Region, index: number): [number, number] => [
      pieces[index - 1]?.end ?? start,
      pieces[index]?.start ?? end,
    ];
    let previous: number | undefined = -1;
    for (const [index, unit] of [...units, undefined].entries()) {
      const position = unit ? positions.get(unit.translation) : own?.pieces.length;
      const isKept = translation && own?.pieces.length && previous !== undefined && position === previous + 1;
      text += isKept
        ? translation.text.slice(...between(own, position))
        : original.visible(...between(model, index));
      previous = position;
      if (!unit) break;
      const kept = isKept && !texts.has(unit) ? own.pieces[position] : undefined;
      text += kept
        ? translation?.text.slice(kept.start, kept.end)
        : indented(texts.get(unit) ?? (unit.translation ?? unit.original).text, text);
    }
  }
  // The translator's comments outlive the words that they stood in.
  const lost = (translation?.comments ?? [])
    .filter(({ start }) => own && start >= own.start && start < own.end)
    .map(({ start, end }) => translation?.text.slice(start, end).trim() ?? '')
    .filter((comment) => !text.includes(comment));
  return lost.length > 0 ? `${[text.trimEnd(), ...lost].join('\n\n')}\n\n` : text;
}

/** A section that nothing is translated in is left out, so that its readers get the original as it is on the day. */
function bodyText(sheet: Sheet, { parts, texts, redone }: Writing): string {
  const { entry, original, translation } = sheet;
  const partOf = ({ id }: Region): Paired | undefined => parts.get(regionKey(entry, id));
  const own = new Map(translation?.regions.map((region) => [region.id, region]));
  const isNeeded = (region: Region): boolean =>
    own.has(region.id) ||
    (partOf(region)?.units ?? []).some((unit) => texts.has(unit)) ||
    (!translation &&
      (partOf(region)?.units.every(({ weight }) => weight === 0) ||
        /^ *\*?\[[^\]]+\] ?:/m.test(original.visible(region.start, region.end))));
  const needed = new Set(['', ...original.regions.filter(isNeeded).flatMap(({ sections }) => sections)]);

  const written = Array.from(own, ([id, { start, end }]) => ({
    id,
    text: translation?.text.slice(start, end) ?? '',
  }));
  let next = 0;
  for (const model of original.regions.filter(({ id }) => needed.has(id))) {
    const part = partOf(model);
    const present = written.findIndex(({ id }) => id === model.id);
    if (present >= 0) next = present;
    if (part && (present < 0 || redone.has(part))) {
      written.splice(next, present < 0 ? 0 : 1, {
        id: model.id,
        text: regionText(sheet, model, own.get(model.id), part.units, texts),
      });
    }
    next++;
  }
  const isSetOff = (index: number): boolean =>
    own.has(written[index]?.id ?? '') &&
    own.has(written[index + 1]?.id ?? '') &&
    /(?:^|\n)$/.test(written[index]?.text ?? '');
  return written
    .map(({ text }, index) =>
      index === written.length - 1
        ? text.replace(/\n{2,}$/, '\n')
        : isSetOff(index) || text.trim() === ''
          ? text
          : text.replace(/\n*$/, '\n\n'),
    )
    .join('');
}

/** A translation has the original's, so a copy could only fall behind. */
const INHERITED = new Set(
  'cover category tags tag aliases alias related sortorder hide status previousids previousid speakers portrait portraits'.split(
    ' ',
  ),
);

/** The frontmatter, and the heading that opens the page. */
function headText({ entry, original, translation }: Sheet, { parts, texts, wiki }: Writing): string {
  const base: PageLayout = translation ?? original;
  const { page, opening, bodyStart } = base;
  const fields = new Map<string, string>();
  for (const field of fieldsOf(original, wiki.project).keys()) {
    const [unit] = parts.get(fieldKey(entry, field))?.units ?? [];
    const text = unit && texts.get(unit);
    if (text !== undefined) fields.set(field, text);
  }

  const { title } = page.metadata;
  const heading =
    fields.get('heading') ??
    (title === undefined || title === opening?.text ? fields.get('title') : undefined);
  const end = base.regions[0]?.start ?? bodyStart;
  const slice = (from: number, to: number): string =>
    translation ? base.text.slice(from, to) : base.visible(from, to);
  const around = ({ start, end: after, text }: PlacedPiece): string =>
    slice(bodyStart, start) + (heading ?? text) + slice(after, end);
  const top = opening ? around(opening) : fields.has('heading') ? `# ${heading}\n\n` : '';
  if (opening && title === undefined && !fields.has('heading')) fields.delete('title');
  else if (opening && title === undefined && !fields.has('title')) fields.set('title', opening.text);
  fields.delete('heading');

  const typedKeys = Object.keys(page.facts.frontmatter);
  const keyOf = (field: string): string => typedKeys.find((key) => fold(key) === field) ?? field;
  const values = new Map<string, unknown>();
  for (const [field, text] of fields) {
    const [name = '', inner] = field.split(/\.(.*)/s);
    const infobox = values.get(keyOf(name)) ?? infoboxOf(page)?.value ?? infoboxOf(original.page)?.value;
    const list = text
      .split(/[,、，،]/)
      .map((item) => item.trim())
      .filter(Boolean);
    values.set(
      keyOf(name),
      inner
        ? { ...(isTable(infobox) && infobox), [inner]: text }
        : /^(?:tags|aliases)$/.test(name)
          ? list
          : text,
    );
  }
  const fenced = (entries: Iterable<readonly [string, unknown]>): string =>
    printEntries(entries).replace(/^.+$/s, '---\n$&---\n');
  if (!translation) {
    const copied = Object.entries(page.facts.frontmatter).filter(([key]) => !INHERITED.has(fold(key)));
    return fenced(new Map([...copied, ...values])) + top;
  }
  const head = base.text.slice(0, bodyStart);
  if (values.size === 0) return head + top;
  const { root } = readFrontmatter(base.text);
  if (!root && typedKeys.length > 0)
    throw new UsageError(
      `The frontmatter of ${page.file} cannot be edited.`,
      'Write it as YAML, between two lines of "---".',
    );
  if (!root) return fenced(values) + top;
  const edits = settingEdits(page.file, base.text, root, values).sort((a, b) => a.span[0] - b.span[0]);
  return revised({ text: head, edits }) + top;
}

/** Writes a page's translation, with the line ends and byte order mark that it has. */
export function pageRevision(sheet: Sheet, writing: Writing): Revision {
  const text = headText(sheet, writing) + bodyText(sheet, writing);
  const page = sheet.translation?.page;
  if (!page) return wholeFile(translationFile(sheet.original.page, writing.locale, writing.wiki), text);
  const old = page.bytes.toString();
  const saved =
    (old.startsWith('\uFEFF') ? '\uFEFF' : '') +
    (old.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text);
  return wholeFile(page.file, saved, page.bytes);
}
