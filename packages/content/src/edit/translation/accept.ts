import type { Reporter } from '../../diagnostics/diagnostic.ts';
import type { Survey } from '../../translation/survey.ts';
import { normal, type Paired, stampOf, type Unit } from '../../translation/unit.ts';
import { damageIn } from './damage.ts';
import { identityOf, inContext, presentStamp, type Returned, type Row } from './row.ts';

/** A row that is to be a unit's translation. */
export interface Accepted {
  readonly part: Paired;
  readonly unit: Unit;
  readonly text: string;
  /** False where it only confirms the words that are there. */
  readonly isNew: boolean;
  /** Names the file and the export that it comes from. */
  readonly by: string;
  /** The unit, for a message. */
  readonly name: string;
  readonly at: Reporter;
}

function nameOf({ context, source }: Row): string {
  const words = normal(source);
  return `"${words.length > 50 ? `${words.slice(0, 50)}…` : words}" (${context})`;
}

/** Spaces at the ends of a string may be meant. Those around Markdown would change its block. */
function tidied(typed: string, { original: { kind, text: source } }: Unit): string {
  const text = typed.replace(/\r\n?/g, '\n').replace(/^\n+|\n+$/g, '');
  if (kind === 'heading' || kind === 'title' || kind === 'row')
    return (source.includes('\n') ? text : text.replace(/\s*\n\s*/g, ' ')).trim();
  return kind === 'paragraph' ? text.trim() : text;
}

/** Decides which rows of a file are taken, and reports why others are not. `file` is its name alone. */
export function accept({ rows }: Returned, { parts }: Survey, file: string): Accepted[] {
  const units = new Map(
    [...parts.values()].flatMap((part) =>
      Array.from(
        inContext(part),
        ([context, unit]) => [identityOf({ context, source: unit.original.text }), { part, unit }] as const,
      ),
    ),
  );
  const given = new Map<Unit, string>();
  return rows.flatMap((row): Accepted[] => {
    const { at, stamp } = row;
    if (row.translation.trim() === '') return [];
    const name = nameOf(row);
    const isAsExported = stampOf(row.translation) === stamp;
    if (row.isStale) {
      const message = `The translation of ${name} is marked as fuzzy, so its new words were not imported.`;
      if (stamp !== undefined && !isAsExported)
        at.warn('translation-skipped', message, 'Remove the mark once they are right.');
      return [];
    }
    const found = units.get(identityOf(row));
    if (!found) {
      const message = `The project has no text ${name}, so its translation was not imported.`;
      if (!isAsExported)
        at.warn('translation-skipped', message, 'Its original may have changed. Export again.');
      return [];
    }
    const { unit } = found;
    const text = tidied(row.translation, unit);
    const earlier = given.get(unit);
    given.set(unit, text);
    if (earlier !== undefined) {
      if (earlier !== text) at.error('translation-file', `${name} is translated twice, in different words.`);
      return [];
    }

    const by = stampOf(`${file} ${stamp}`);
    const present = presentStamp(unit);
    if (stampOf(text) === present)
      return unit.state === 'stale' ? [{ ...found, text, isNew: false, by, name, at }] : [];
    // A file may correct what it brought in itself. Without a stamp, it may replace only what an import wrote.
    const isUntouched =
      stamp === undefined
        ? unit.state === 'missing' || unit.origin?.by
        : stamp === present || unit.origin?.by === by;
    if (!isUntouched) {
      const message = `The translation of ${name} has been edited since the export, and is kept.`;
      if (!isAsExported) at.warn('translation-skipped', message, 'To replace it, export again.');
      return [];
    }
    const damage = damageIn(text, unit);
    if (damage) at.error('translation-damaged', `The translation of ${name} ${damage}.`);
    return damage ? [] : [{ ...found, text, isNew: true, by, name, at }];
  });
}
