import { distance } from 'fastest-levenshtein';
import { type Place, type Report, type Reporter, reporterAt } from '../../diagnostics/diagnostic.ts';
import { nearest, suggestOrList } from '../../diagnostics/suggest.ts';
import { fold } from '../../files/paths.ts';
import { remembered } from '../../maps.ts';
import { type CatalogEntry, placeOf } from '../identify/catalog.ts';
import type { WikiPage } from '../identify/pages.ts';
import type { Trees } from '../read/trees.ts';
import type { Wiki } from '../wiki.ts';
import { castOf, namesOf, type Speaker } from './cast.ts';
import { type Label, readScript } from './lines.ts';

/** Up to three words that all have capitals, as "Bob" and "Dr. Ada Reed" do and "The sign reads" does not. */
const NAME = /^(?:\p{Lu}[\p{L}\p{M}.'’-]*(?: |$)){1,3}$/u;
/** What English narration puts before a colon in the same way. */
const CAPTION =
  /^(?:act|answer|attention|beware|caution|chapter|cost|danger|day|example|goal|hint|important|inscription|later|location|meanwhile|note|notice|objective|price|p\.?s|question|quest|remember|result|reward|rule|scene|sign|time|tip|todo|wanted|warning)\b/i;

/** Whether a line reads as speech, though it is nothing like any speaker's. */
function isSpeechLike({ name, mood, hasWords }: Label, cast: readonly Speaker[]): boolean {
  if (CAPTION.test(name)) return false;
  if (mood !== undefined) return !/(?:^| )\p{Ll}/u.test(name);
  return hasWords && cast.length > 0 && NAME.test(name);
}

/** A slip of a letter or two, two letters swapped, or one word of a longer name. */
function isNear(typed: string, name: string): boolean {
  const sorted = (text: string): string => [...text].sort().join('');
  const slips = Math.min(typed.length, name.length) < 6 ? 1 : 2;
  const isWord = typed.length > 2 && name.split(/[\s,.]+/).includes(typed);
  return isWord || distance(typed, name) <= slips || sorted(typed) === sorted(name);
}

/** A tree has no places, so each label is looked for in the text, from where the last one stood. */
function labelLocator(page: WikiPage): (label: Label) => Place {
  const lines = page.bytes.toString().split(/\r\n?|\n/);
  let next = Math.max(0, ...Object.values(page.facts.keys).map(({ line }) => line));
  return ({ name }) => {
    for (let index = next; index < lines.length; index++) {
      const text = lines[index] ?? '';
      const column = text.search(/[^\s*_[]/) + 1;
      if (!text.startsWith(name, column - 1) || !/[:：]/.test(text)) continue;
      next = index + 1;
      return { file: page.file, line: next, column, endLine: next, endColumn: column + name.length };
    }
    return placeOf(page, 'id');
  };
}

function checkLabel(
  label: Label,
  at: Reporter,
  cast: readonly Speaker[],
  articleNamed: (name: string) => string | undefined,
): void {
  const { name, mood } = label;
  const [speaker, rival] = label.speakers;
  if (speaker && rival) {
    const hint = 'Give each an alias of its own, and use that.';
    at.error('unknown-speaker', `"${name}" is a name of both "${speaker.id}" and "${rival.id}".`, hint);
  } else if (speaker) {
    if (mood === undefined || speaker.portraits.size === 0 || speaker.portraits.has(fold(mood))) return;
    const hint = `Moods are the keys of "portraits" in ${speaker.file}. ${suggestOrList(mood, speaker.portraits)}`;
    at.error('unknown-mood', `${name} has no mood "${mood}".`, hint);
  } else {
    const meant = cast.find(({ id, names }) => [id, ...names].some((each) => isNear(fold(name), fold(each))));
    const unlisted = articleNamed(name);
    if (!meant && !unlisted && !isSpeechLike(label, cast)) return;
    const hint =
      meant && !unlisted
        ? `Did you mean "${nearest(name, meant.names) ?? meant.names[0]}"? Other names go under "aliases" in ${meant.file}.`
        : `Add ${unlisted ? `"${unlisted}"` : 'the ID of an article of that name'} to "speakers". If it is narration, make it a quotation with ">".`;
    at.warn(
      'unknown-speaker',
      `"${name}" is no speaker of this script, so the line is shown as it is written.`,
      hint,
    );
  }
}

/** Reports what is wrong with the speakers, moods and headings of some pages of scripts. */
export async function checkScripts(
  pages: Iterable<[WikiPage, CatalogEntry]>,
  wiki: Wiki,
  trees: Trees,
  report: Report,
): Promise<void> {
  const idsByName = new Map<string, Map<string, string>>();
  const index = (locale: string): Map<string, string> => {
    const written = [...wiki.catalog.entryOf].filter(
      ([page, { stable }]) => stable && page.locale === locale,
    );
    return new Map(written.flatMap(([page, { id }]) => namesOf(page, wiki).map((name) => [fold(name), id])));
  };

  async function check(page: WikiPage, script: CatalogEntry): Promise<void> {
    let isCastWhole = true;
    const cast = castOf(page, script, wiki, (fault) => {
      isCastWhole &&= fault.code !== 'unknown-speaker';
      report(fault);
    });
    const { labels, strays } = readScript(await trees.get(page, wiki.snippets), cast);
    const locate = labelLocator(page);
    const articleNamed = (name: string): string | undefined =>
      remembered(idsByName, page.locale, () => index(page.locale)).get(fold(name));
    for (const label of labels) {
      const at = reporterAt(locate(label), report);
      // One error is enough for a mistyped ID, whose every line would be reported too.
      if (isCastWhole || label.speakers.length > 0) checkLabel(label, at, cast, articleNamed);
    }
    for (const heading of page.facts.headings.filter(({ id }) => strays.has(id))) {
      const message = 'This heading has no ID, so nothing can show the lines under it.';
      const at = reporterAt({ ...heading, file: page.file }, report);
      at.warn('unused-section', message, 'End it with one, such as {#greeting}.');
    }
  }

  for (const [page, script] of pages) {
    if (script.stable) await check(page, script);
    else if (page.metadata.id === undefined) {
      const message = 'This page has speakers but no ID, so it is in neither the wiki nor the game.';
      reporterAt(placeOf(page, 'speakers'), report).warn('unused-section', message, 'Give it an "id".');
    }
  }
}
