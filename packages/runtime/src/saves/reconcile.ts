import type { Core } from '../core/core.ts';
import { ticketFor } from '../encounters/catalog.ts';
import type { Identified } from '../encounters/format.ts';
import { progressIn } from '../encounters/progress.ts';
import type { Ticket } from './format.ts';
import type { State } from './state.ts';

export type IdKind = 'article' | 'encounter' | 'node' | 'choice' | 'stage';

/** How a save's IDs differ from the content's. A node is `encounter/node`, a choice `encounter/node/choice`. */
export interface Differences {
  /** IDs that the content lacks. They stay in the save, for content that has them again. */
  readonly missing: readonly { readonly kind: IdKind; readonly id: string }[];
  /** IDs that were followed through `previousIds`. */
  readonly renamed: readonly { readonly kind: IdKind; readonly id: string; readonly to: string }[];
}

/** Brings a loaded state in line with content that may have been edited since it was saved. */
export function reconcile({ content, catalog }: Core, state: State): Differences {
  const notes = new Map<string, { kind: IdKind; id: string; to?: string }>();

  function note(kind: IdKind, id: string, to: string | undefined, within = ''): string {
    if (to !== id) notes.set(kind + within + id, { kind, id: within + id, ...(to && { to: within + to }) });
    return to ?? id;
  }

  function follow<Item extends Identified>(
    kind: IdKind,
    items: readonly Item[],
    id: string,
    within?: string,
  ): Item | undefined {
    const item = items.find((each) => each.id === id) ?? items.find((each) => each.previousIds?.includes(id));
    note(kind, id, item?.id, within);
    return item;
  }

  function followArticle(ref: string): string {
    return note('article', ref, content.locate(ref)?.ref);
  }

  function followTicket(ticket: Ticket): Ticket | undefined {
    const entry = catalog.on(state.map).find(ticket.id);
    note('encounter', ticket.id, entry?.encounter.id);
    if (entry?.encounter.level !== 'blocking') return undefined;
    if (ticket.node === undefined) return ticketFor(entry, ticket.byId);
    const node = follow('node', entry.encounter.nodes, ticket.node, `${entry.encounter.id}/`);
    return node && { ...ticketFor(entry, ticket.byId), node: node.id };
  }

  // Progress is copied to where its encounter is now. The old record stays, for a rollback.
  for (const [map, encounters] of [...state.progress]) {
    for (const [id, progress] of [...encounters]) {
      const entries = catalog.successors(id, map);
      note('encounter', id, entries[0]?.encounter.id);
      for (const entry of entries) {
        const present = progressIn(state, entry);
        present.seen = Math.max(present.seen, progress.seen);
        present.firedAt ??= progress.firedAt;
      }
    }
  }

  // What was in mid-dialog comes first, and an encounter is pending only once.
  const pending = new Map<string, Ticket>();
  const tickets = [...(state.active ? [state.active] : []), ...state.parked, ...state.queue];
  state.parked = tickets.filter((saved) => {
    const ticket = followTicket(saved);
    if (ticket && !pending.has(ticket.id)) pending.set(ticket.id, ticket);
    return !ticket;
  });
  state.queue = [...pending.values()];
  state.active = state.active && state.queue[0]?.node !== undefined ? state.queue.shift() : undefined;

  state.history = state.history.map((made) => {
    const encounter = catalog.successors(made.encounter, made.map)[0]?.encounter;
    if (!encounter) return made;
    const node = follow('node', encounter.nodes, made.node, `${encounter.id}/`);
    const choice = node && follow('choice', node.choices, made.choice, `${encounter.id}/${node.id}/`);
    return {
      ...made,
      encounter: encounter.id,
      node: node?.id ?? made.node,
      choice: choice?.id ?? made.choice,
    };
  });

  for (const entry of state.journal.values()) {
    // An entry does not know its map, so it follows a rename only where no map still has the old ID.
    const sources = catalog.successors(entry.sourceEventId ?? '', undefined);
    const source = sources.find(({ encounter }) => encounter.id === entry.sourceEventId) ?? sources[0];
    state.journal.set(entry.id, {
      ...entry,
      ...(source && { sourceEventId: source.encounter.id }),
      contentId: followArticle(entry.contentId),
    });
  }

  for (const ref of [...state.unlocked]) state.unlocked.add(followArticle(ref));
  for (const id of [...state.unreadArticles]) {
    state.unreadArticles.delete(id);
    state.unreadArticles.add(followArticle(id));
  }

  const { tutorial } = state;
  const followStage = (id: string): string => follow('stage', content.index.stages, id)?.id ?? id;
  tutorial.cleared = [...new Set([...tutorial.cleared, ...tutorial.cleared.map(followStage)])];
  tutorial.stage &&= followStage(tutorial.stage);

  const all = [...notes.values()];
  return {
    missing: all.filter(({ to }) => to === undefined),
    renamed: all.flatMap(({ kind, id, to }) => (to === undefined ? [] : [{ kind, id, to }])),
  };
}
