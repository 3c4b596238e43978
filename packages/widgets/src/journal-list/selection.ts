import type { Journal, JournalEntry } from '@waylore/runtime';

/** A longer menu is of no use to a player, and would make each new entry cost more than the last. */
const MAX_TAGS = 200;

export interface Filter {
  readonly category?: string;
  readonly tag?: string;
  readonly unread?: boolean;
}

export const NO_FILTER: Filter = { category: undefined, tag: undefined, unread: false };

/** The entries that pass a filter. A new entry costs the same however many came before. */
export class Selection {
  filter = NO_FILTER;
  /** Oldest first. An entry stays when it is read, so that the list does not move under the player. */
  entries: JournalEntry[] = [];
  readonly categories = new Set<string>();
  readonly tags = new Set<string>();
  #counted = 0;
  #last: JournalEntry | undefined;

  narrow(change: Filter): void {
    this.filter = { ...this.filter, ...change };
    this.entries = [];
    this.#counted = 0;
    this.#last = undefined;
  }

  /** Catches up with a journal. Unless it has only grown, as after a repeated entry or a load, it is read again. */
  follow({ entries, isUnread }: Journal): void {
    if (entries[this.#counted - 1] !== this.#last) {
      const { category, tag } = this.filter;
      const isOnOffer =
        (!category || entries.some((entry) => entry.category === category)) &&
        (!tag || entries.some(({ tags }) => tags.includes(tag)));
      this.narrow(isOnOffer ? {} : NO_FILTER);
      this.categories.clear();
      this.tags.clear();
    }
    const { category, tag, unread } = this.filter;
    for (const entry of entries.slice(this.#counted)) {
      this.categories.add(entry.category);
      for (const name of entry.tags) if (this.tags.size < MAX_TAGS) this.tags.add(name);
      const passes = (!category || entry.category === category) && (!tag || entry.tags.includes(tag));
      if (passes && (!unread || isUnread(entry.id))) this.entries.push(entry);
    }
    this.#counted = entries.length;
    this.#last = entries.at(-1);
  }
}
