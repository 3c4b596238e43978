import { joinRepeat, likeness } from '../journal/repeats.ts';
import { type JournalEntry, SAVE_FORMAT, type Save } from './format.ts';
import { foldHistory } from './history.ts';

/** Format 1 had a record for every choice and an entry for every notice. Format 2 counts repeats. */
export function migrate(save: Save): Save {
  if (save.format === SAVE_FORMAT) return save;
  const entries = new Map<string, JournalEntry>();
  const unread = new Set(save.unreadEntries);
  for (const entry of save.journal) {
    // One without a source is the game's own, and may have been given its tick.
    const key = entry.sourceEventId === undefined ? entry.id : likeness(entry);
    const first = entries.get(key);
    entries.delete(key);
    entries.set(key, first ? joinRepeat(first, entry) : entry);
    if (first && unread.delete(entry.id)) unread.add(first.id);
  }
  return {
    ...save,
    format: SAVE_FORMAT,
    history: foldHistory(save.history),
    journal: [...entries.values()],
    unreadEntries: [...unread],
  };
}
