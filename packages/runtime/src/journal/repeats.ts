import type { JournalEntry } from '../saves/format.ts';

const GIVEN_ID = /^journal_\d+$/;

/** An ID as the journal gives them. */
export function entryId(number: number): string {
  return `journal_${String(number).padStart(3, '0')}`;
}

/** What an entry shares with its repeats. One with an ID of the game's own has none. */
export function likeness({ id, sourceEventId, contentId, category, tags }: JournalEntry): string {
  return JSON.stringify(GIVEN_ID.test(id) ? [sourceEventId, contentId, category, tags] : id);
}

export function joinRepeat(first: JournalEntry, repeat: JournalEntry): JournalEntry {
  return {
    ...first,
    timeTick: repeat.timeTick,
    firstTick: first.firstTick ?? first.timeTick,
    count: (first.count ?? 1) + (repeat.count ?? 1),
  };
}
