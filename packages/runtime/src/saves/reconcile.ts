import type { Core } from '../core/core.ts';
import { ticketFor } from '../encounters/catalog.ts';
import type { Encounter } from '../encounters/format.ts';
import { progressIn } from '../encounters/progress.ts';
import { own } from '../json/json.ts';
import { createFollower, type Follower } from './follower.ts';
import type { Save, Ticket } from './format.ts';
import type { Differences } from './report.ts';
import type { State } from './state.ts';

type Place = Pick<Ticket, 'node' | 'hubs'>;

/** A hub that is gone is no place to come back to. */
function followPlace(
  follow: Follower,
  savedId: string,
  { id, nodes }: Encounter,
  place: Place,
): Place | undefined {
  const find = (name: string): string | undefined =>
    follow.item('node', nodes, name, `${savedId}/`, `${id}/`)?.id;
  const node = find(place.node ?? '');
  return node === undefined ? undefined : { node, hubs: place.hubs?.flatMap((hub) => find(hub) ?? []) };
}

/** Progress is copied to where its encounter is now. The old record stays, for content that has it again. */
function followProgress({ content }: Core, state: State, follow: Follower): void {
  for (const [map, encounters] of [...state.progress]) {
    for (const [id, progress] of [...encounters]) {
      const entries = follow.encounters(id, map);
      follow.note('encounter', id, entries[0]?.encounter.id);
      if (map !== undefined && !entries[0] && !own(content.index.maps, follow.map(map) ?? map)) {
        follow.note('map', map, undefined);
      }
      for (const entry of entries) {
        const present = progressIn(state, entry);
        present.seen = Math.max(present.seen, progress.seen);
        present.firedAt ??= progress.firedAt;
        present.draws ??= progress.draws;
        present.shown ??= progress.shown;
        if (progress.left && present.seen === progress.seen) {
          present.left =
            followPlace(follow, id, entry.encounter, present.left ?? progress.left) ?? progress.left;
        }
      }
    }
  }
}

function followTickets({ catalog }: Core, state: State, follow: Follower): void {
  function followTicket(ticket: Ticket): Ticket | undefined {
    const roster = catalog.on(state.map);
    const entry = roster.find(follow.encounters(ticket.id, state.map)[0]?.encounter.id ?? ticket.id);
    follow.note('encounter', ticket.id, entry?.encounter.id);
    if (entry?.encounter.level !== 'blocking') return undefined;
    const place = ticket.node === undefined ? {} : followPlace(follow, ticket.id, entry.encounter, ticket);
    return place && { ...ticket, ...ticketFor(entry, ticket.byId), ...place };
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
}

function followHistory(state: State, follow: Follower): void {
  state.history = state.history.map((made) => {
    const encounter = follow.encounters(made.encounter, made.map)[0]?.encounter;
    if (!encounter) return made;
    const [saved, now] = [`${made.encounter}/`, `${encounter.id}/`];
    const node = follow.item('node', encounter.nodes, made.node, saved, now);
    const at = node?.id ?? made.node;
    // A topic is the same in whichever node offers it.
    const topics = encounter.nodes.flatMap(({ choices }) => choices.filter(({ topic }) => topic));
    const offered = [...(node?.choices ?? []), ...topics];
    const choice =
      (node ?? topics[0]) &&
      follow.item('choice', offered, made.choice, `${saved + made.node}/`, `${now + at}/`);
    return {
      ...made,
      ...(made.map !== undefined && { map: follow.map(made.map) }),
      encounter: encounter.id,
      node: at,
      choice: choice?.id ?? made.choice,
    };
  });
}

function followArticles({ content }: Core, state: State, follow: Follower): void {
  for (const entry of state.journal.values()) {
    // An entry does not know its map, so it follows a rename only where no map still has the old ID.
    const sources = follow.encounters(entry.sourceEventId ?? '', undefined);
    const source = sources.find(({ encounter }) => encounter.id === entry.sourceEventId) ?? sources[0];
    state.journal.set(entry.id, {
      ...entry,
      ...(source && { sourceEventId: source.encounter.id }),
      contentId: follow.article(entry.contentId),
    });
  }
  for (const ref of [...state.unlocked]) {
    const present = follow.article(ref);
    state.unlocked.add(present);
    // A bundle lists no sections, so one whose rename was rolled back cannot be seen to be missing.
    for (const former of ref.includes('#') ? follow.formerIds('article', ref) : []) {
      const before = present.replace(/#.*/, () => former.slice(former.indexOf('#')));
      state.unlocked.add(content.locate(before)?.ref ?? present);
    }
  }
  for (const id of [...state.unreadArticles]) {
    state.unreadArticles.delete(id);
    state.unreadArticles.add(follow.article(id));
  }
}

/** A flag moves to its new name, so a value under a former one is always the later of the two. */
function followFlags({ content: { index } }: Core, { flags }: State, follow: Follower): void {
  for (const [name, value] of [...flags]) {
    const present = own(index.previousFlags, name);
    if (present !== undefined) {
      flags.delete(name);
      flags.set(follow.note('flag', name, present), value);
    } else if (index.goneFlags?.includes(name)) follow.note('flag', name, undefined);
    for (const former of follow.formerIds('flag', name)) {
      const isRolledBack = !own(index.previousFlags, former) && !index.goneFlags?.includes(former);
      if (isRolledBack) flags.set(follow.note('flag', name, former), value);
    }
  }
}

function followSteps({ content: { index } }: Core, { tutorial, objectives }: State, follow: Follower): void {
  const followStage = (id: string): string => follow.item('stage', index.stages, id)?.id ?? id;
  tutorial.cleared = [...new Set([...tutorial.cleared, ...tutorial.cleared.map(followStage)])];
  tutorial.stage &&= followStage(tutorial.stage);

  for (const [id, standing] of [...objectives]) {
    const objective = follow.item('objective', index.objectives ?? [], id);
    if (!objective || (objective.id !== id && objectives.has(objective.id))) continue;
    const followStep = (step: string): string =>
      follow.item('step', objective.steps, step, `${id}/`, `${objective.id}/`)?.id ?? step;
    const done = [...new Set([...standing.done, ...standing.done.map(followStep)])];
    if (objective.id !== id) objectives.delete(id);
    objectives.set(objective.id, { ...standing, step: standing.step && followStep(standing.step), done });
  }
}

/** Brings a loaded state in line with content that may have been edited since it was saved. */
export function reconcile(core: Core, state: State, renames: Save['previousIds']): Differences {
  const follow = createFollower(core, renames);
  state.map = follow.map(state.map);
  followProgress(core, state, follow);
  followTickets(core, state, follow);
  followHistory(state, follow);
  followArticles(core, state, follow);
  followFlags(core, state, follow);
  followSteps(core, state, follow);
  return follow.differences();
}
