import { type Core, writeThrough } from '../core/core.ts';
import { expectShape, number, object, optional, string, strings } from '../json/shape.ts';
import type { JournalEntry } from '../saves/format.ts';
import type { Unlocks } from '../unlocks/unlocks.ts';

/** The usual categories. An entry may have any other. */
export const JOURNAL_CATEGORIES = ['Tutorial', 'Discovery', 'Decision', 'Objective', 'Warning'] as const;

export type NewEntry = Pick<JournalEntry, 'contentId'> & Partial<JournalEntry>;

export interface Journal {
  /** Oldest first. The same array until the journal changes. */
  readonly entries: readonly JournalEntry[];
  readonly unreadCount: number;
  /** Adds an entry and unlocks its article. One with an `id` that the journal has is passed over. */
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

  function freeId(): string {
    for (let count = core.state.journal.size + 1; ; count++) {
      const id = `journal_${String(count).padStart(3, '0')}`;
      if (!core.state.journal.has(id)) return id;
    }
  }

  function add({ id = freeId(), sourceEventId, contentId, timeTick, category, tags }: NewEntry): void {
    if (core.state.journal.has(id)) return;
    core.changes.commit(() => {
      core.state.journal.set(id, {
        id,
        ...(sourceEventId !== undefined && { sourceEventId }),
        contentId: core.content.locate(contentId)?.ref ?? contentId,
        timeTick: timeTick ?? core.game.tick(),
        category: category ?? 'Discovery',
        tags: [...(tags ?? [])],
      });
      core.state.unreadEntries.add(id);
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
