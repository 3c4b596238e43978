import type { Core } from '../core/core.ts';
import { ticketFor } from '../encounters/catalog.ts';
import type { Encounter, Identified } from '../encounters/format.ts';
import { progressIn } from '../encounters/progress.ts';
import type { Ticket } from './format.ts';
import type { State } from './state.ts';

export type IdKind = 'article' | 'encounter' | 'node' | 'choice' | 'stage' | 'objective' | 'step';

/** How a save's IDs differ from the content's. A node is `encounter/node`, a choice `encounter/node/choice`. */
export interface Differences {
  /** IDs that the content lacks. They stay in the save, for content that has them again. */
  readonly missing: readonly { readonly kind: IdKind; readonly id: string }[];
  /** IDs that were followed through `previousIds`. */
  readonly renamed: readonly { readonly kind: IdKind; readonly id: string; readonly to: string }[];
}

type Place = Pick<Ticket, 'node' | 'hubs'>;

/** Brings a loaded state in line with content that may have been edited since it was saved. */
export function reconcile({ content, catalog, standings, newSeed }: Core, state: State): Differences {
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

  /** A hub that is gone is no place to come back to. */
  function followPlace({ id, nodes }: Encounter, { node = '', hubs }: Place): Place | undefined {
    const find = (name: string): string | undefined => follow('node', nodes, name, `${id}/`)?.id;
    const present = find(node);
    return present === undefined
      ? undefined
      : { node: present, hubs: hubs?.flatMap((hub) => find(hub) ?? []) };
  }

  function followTicket(ticket: Ticket): Ticket | undefined {
    const entry = catalog.on(state.map).find(ticket.id);
    note('encounter', ticket.id, entry?.encounter.id);
    if (entry?.encounter.level !== 'blocking') return undefined;
    const place = ticket.node === undefined ? {} : followPlace(entry.encounter, ticket);
    return place && { ...ticket, ...ticketFor(entry, ticket.byId), ...place };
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
        present.draws ??= progress.draws;
        present.shown ??= progress.shown;
        if (progress.left && present.seen === progress.seen) {
          present.left = followPlace(entry.encounter, present.left ?? progress.left) ?? progress.left;
        }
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

  for (const [id, standing] of [...state.objectives]) {
    const objective = standings.find(id);
    const present = note('objective', id, objective?.id);
    if (!objective || (present !== id && state.objectives.has(present))) continue;
    const followStep = (step: string): string =>
      follow('step', objective.steps, step, `${present}/`)?.id ?? step;
    const done = [...new Set([...standing.done, ...standing.done.map(followStep)])];
    state.objectives.set(present, { ...standing, step: standing.step && followStep(standing.step), done });
  }
  state.seed ??= newSeed();

  const all = [...notes.values()];
  return {
    missing: all.filter(({ to }) => to === undefined),
    renamed: all.flatMap(({ kind, id, to }) => (to === undefined ? [] : [{ kind, id, to }])),
  };
}
