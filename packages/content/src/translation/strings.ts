import { FILE_START, type Place } from '../diagnostics/diagnostic.ts';
import { fold } from '../files/paths.ts';
import { builtInWords, ENGLISH_WORDS } from '../game/strings/element-words.ts';
import { builtInLabels } from '../game/strings/labels.ts';
import { allEncounters, allOutcomes, type Structure, type Typed } from '../game/structure.ts';
import type { Editions, NavItem } from '../wiki/article.ts';
import { folderName, folderTitle } from '../wiki/publish/article.ts';
import { castOf } from '../wiki/publish/cast.ts';
import { labelIn } from '../wiki/publish/lines.ts';
import { Names, nameKeyOf } from '../wiki/publish/names.ts';
import type { Wiki } from '../wiki/wiki.ts';
import type { CompiledWorld } from '../world/compile.ts';
import type { Pages, Sheet } from './pages.ts';
import type { Part, Piece } from './unit.ts';

/** All of a compiled project that has words. */
export interface Worded extends Pages {
  readonly editions: Editions;
  readonly structure: Structure;
  readonly world?: CompiledWorld;
}

/** A string that nobody has typed in the default language. `known` is a translation that it has by other means. */
type Implied = readonly [key: string, text: string, file?: string, known?: string];

function headingsIn(items: readonly NavItem[], { articles }: Editions[0]): string[] {
  const visit = ({ id, title, children }: NavItem): string[] => [
    ...(title === articles.get(id ?? '')?.title ? [] : [title]),
    ...children.flatMap(visit),
  ];
  return items.flatMap(visit);
}

/** Of categories, folders and the headings of the navigation. */
function* namesIn({ wiki, editions: [edition], structure }: Worded, locale: string): Generator<Implied> {
  const { project, catalog, folders } = wiki;
  const names = new Names(locale, project, catalog, structure.strings);
  const seen = new Set<string>();
  for (const { original } of catalog.entries.values()) {
    const { category } = original.metadata;
    if (category === undefined || seen.has(fold(category))) continue;
    seen.add(fold(category));
    const renamed = names.category(category);
    yield [nameKeyOf(category), category, original.file, renamed === category ? undefined : renamed];
  }
  for (const folder of folders.values()) {
    const name = folderName(folder.path);
    if (!folder.index && folder.path !== '')
      yield [nameKeyOf(name), name, undefined, folderTitle(folder, locale, names)];
  }
  for (const title of project.localNavs.has(locale) ? [] : headingsIn(edition.nav, edition)) {
    yield [nameKeyOf(title), title, project.mkdocsFile, names.title(title)];
  }
  const notes = allOutcomes(structure).filter((outcome) => outcome.type === 'journal/add');
  for (const note of [...allEncounters(structure).map(({ journal }) => journal), ...notes]) {
    if (note) yield [nameKeyOf(note.category ?? 'Discovery'), note.category ?? 'Discovery'];
  }
}

function* moodsIn(sheets: readonly Sheet[], wiki: Wiki): Generator<Implied> {
  for (const { entry, original } of sheets.filter((each) => wiki.catalog.scripts.has(each.entry.id))) {
    const cast = castOf(entry.original, entry, wiki);
    for (const { text, speaker } of original.regions.flatMap(({ pieces }) => pieces)) {
      const mood = speaker && labelIn(text, cast)?.mood;
      if (mood) yield [`ui.mood.${mood}`, mood, entry.original.file];
    }
  }
}

/** Waylore's own words, for a language that it has none in. */
function* lackingIn(locale: string): Generator<Implied> {
  if (builtInLabels(locale).length === 0) yield* builtInLabels('en');
  if (builtInWords(locale)) return;
  for (const [name, text] of Object.entries(ENGLISH_WORDS)) yield [`ui.${name}`, text];
}

/** All whose translation is kept in a language's string file. */
export function stringParts(worded: Worded, sheets: readonly Sheet[], locale: string): Part[] {
  const { wiki, structure, world } = worded;
  const { project } = wiki;
  const originals = new Map([
    ...(structure.typed.get(project.locales[0].code) ?? []),
    ...(world?.words() ?? []),
  ]);
  const translations = new Map(structure.typed.get(locale));
  const hasGame = allEncounters(structure).length + structure.stages.length > 0;
  const implied = [
    ...namesIn(worded, locale),
    ...moodsIn(sheets, wiki),
    ...(hasGame ? lackingIn(locale) : []),
  ];
  for (const [key, text, file = '', known] of implied) {
    if (originals.has(key) || text === '') continue;
    const place: Place = { file, ...FILE_START };
    originals.set(key, { text, place });
    if (known !== undefined && !translations.has(key)) translations.set(key, { text: known, place });
  }
  const pieces = (typed: Typed | undefined): Piece[] =>
    typed ? [{ kind: 'value', text: typed.text.replace(/^\n+|\n+$/g, ''), place: typed.place }] : [];
  return Array.from(originals, ([key, typed]) => ({
    key,
    originals: pieces(typed),
    translations: pieces(translations.get(key)),
  }));
}
