import { type Core, writeThrough } from '../core/core.ts';
import { expectShape, number, object, optional, string, strings } from '../json/shape.ts';
import type { JournalEntry } from '../saves/format.ts';
import type { Unlocks } from '../unlocks/unlocks.ts';
import { entryId, joinRepeat, likeness } from './repeats.ts';

/** The usual categories. An entry may have any other. */
export const JOURNAL_CATEGORIES = ['Tutorial', 'Discovery', 'Decision', 'Objective', 'Warning'] as const;

export type NewEntry = Pick<JournalEntry, 'contentId'> & Partial<Omit<JournalEntry, 'count' | 'firstTick'>>;

export interface Journal {
  /** Oldest first. The same array until the journal changes. */
  readonly entries: readonly JournalEntry[];
  readonly unreadCount: number;
  /**
   * Adds an entry and unlocks its article. One with an `id` that the journal has is passed over. Without an
   * `id` or a `timeTick`, the same entry again raises its `count`, and becomes the newest and unread.
   */
  addEntry(entry: NewEntry): void;
  isUnread(entryId: string): boolean;
  /** Without an ID, marks every entry. */
  markRead(entryId?: string): void;
}

const NEW_ENTRY = object({
  id: optional(string),
  sourceEventId: optional(string),
  contentId: string,
  timeTick: optional(number),
  category: optional(string),
  tags: optional(strings),
});

export function createJournal(core: Core, unlocks: Unlocks): Journal {
  let listed: { readonly from: unknown; readonly entries: readonly JournalEntry[] } | undefined;
  let known: { readonly from: unknown; readonly ids: Map<string, string> } | undefined;

  function freeId(): string {
    let number = core.state.journal.size + 1;
    while (core.state.journal.has(entryId(number))) number++;
    return entryId(number);
  }

  /** The ID of the entry that an entry repeats, else its own. */
  function idFor(entry: JournalEntry): string {
    const { journal } = core.state;
    if (known?.from !== journal) {
      // Of several that are alike, the oldest takes the count.
      const ids = new Map([...journal.values()].reverse().map((each) => [likeness(each), each.id]));
      known = { from: journal, ids };
    }
    const key = likeness(entry);
    const id = known.ids.get(key) ?? entry.id;
    known.ids.set(key, id);
    return id;
  }

  function add({ id: ownId, sourceEventId, contentId, timeTick, category, tags }: NewEntry): void {
    const { journal, unreadEntries } = core.state;
    if (ownId !== undefined && journal.has(ownId)) return;
    core.changes.commit(() => {
      const entry = {
        id: ownId ?? freeId(),
        ...(sourceEventId !== undefined && { sourceEventId }),
        contentId: core.content.locate(contentId)?.ref ?? contentId,
        timeTick: timeTick ?? core.game.tick(),
        category: category ?? 'Discovery',
        tags: [...(tags ?? [])],
      };
      const id = ownId === undefined && timeTick === undefined ? idFor(entry) : entry.id;
      const first = journal.get(id);
      journal.delete(id);
      journal.set(id, first ? joinRepeat(first, entry) : entry);
      unreadEntries.add(id);
      listed = undefined;
      unlocks.reveal(contentId);
    });
  }

  return {
    get entries() {
      const { journal } = core.state;
      if (listed?.from !== journal) listed = { from: journal, entries: [...journal.values()] };
      return listed.entries;
    },
    get unreadCount() {
      return core.state.unreadEntries.size;
    },
    addEntry(entry) {
      expectShape(entry, NEW_ENTRY);
      writeThrough(core, () => add(entry));
    },
    isUnread: (id) => core.state.unreadEntries.has(id),
    markRead(id) {
      const unread = core.state.unreadEntries;
      if (id === undefined ? unread.size === 0 : !unread.has(id)) return;
      core.changes.commit(() => (id === undefined ? unread.clear() : unread.delete(id)));
    },
  };
}
