import type { Rule } from '../core/changes.ts';
import type { Core } from '../core/core.ts';
import { unknownId } from '../core/error.ts';
import type { Flags } from '../flags/flags.ts';
import type { Journal } from '../journal/journal.ts';
import type { NoticeBoard } from '../notices/notices.ts';
import type { Ticket } from '../saves/format.ts';
import type { Unlocks } from '../unlocks/unlocks.ts';
import { type Entry, ticketFor } from './catalog.ts';
import { findObstacle } from './eligibility.ts';
import type { Choice, Encounter, EncounterNode, Outcome } from './format.ts';
import { progressIn } from './progress.ts';

/** What an encounter can change without the game. */
export interface Owners {
  readonly flags: Flags;
  readonly journal: Journal;
  readonly board: NoticeBoard;
  readonly unlocks: Unlocks;
}

/** The active encounter, resolved. */
export interface Scene {
  readonly entry: Entry;
  readonly node: EncounterNode;
}

/** The life of an encounter: fired, queued, opened, moved on, ended. Each step runs inside a commit. */
export interface Flow {
  scene(): Scene | undefined;
  isPending(entry: Entry): boolean;
  /** Queues a blocking encounter. Any other plays at once. */
  fire(entry: Entry, byId?: boolean): void;
  /** Fires an encounter whatever its trigger says. */
  open(id: string): void;
  /** Runs outcomes, and goes to a node of the encounter or, with none, ends it. */
  proceed(entry: Entry, outcomes: readonly Outcome[], next?: EncounterNode): void;
  /** Ends an encounter without a choice. That cannot be refused, so a refused command is left out. */
  finish(entry: Entry): void;
  allows(outcome: Outcome): boolean;
  /** Whether the game is running one of its commands. */
  isDispatching(): boolean;
  /** Opens the next encounter that waits, if none is active. */
  readonly advance: Rule;
}

/** A choice's own outcomes and, where it ends the encounter, the encounter's. */
export function outcomesOf(encounter: Encounter, { outcomes, next }: Choice): readonly Outcome[] {
  return next ? outcomes : outcomes.concat(encounter.outcomes);
}

export function createFlow(core: Core, owners: Owners, onFailure: (entry: Entry) => void): Flow {
  const { flags, journal, board, unlocks } = owners;
  const prefetched = new WeakSet<Ticket>();
  let dispatching = 0;
  const find = (id: string): Entry | undefined => core.catalog.on(core.state.map).find(id);

  function isPending({ encounter: { id } }: Entry): boolean {
    return core.state.active?.id === id || core.state.queue.some((ticket) => ticket.id === id);
  }

  function prefetch(ticket: Ticket): void {
    prefetched.add(ticket);
    for (const { contentId } of find(ticket.id)?.encounter.nodes ?? []) {
      // A failure here is met again, and shown, when the encounter opens.
      core.content.body(core.content.locate(contentId)?.id ?? contentId).catch(() => {});
    }
  }

  function markFired(entry: Entry): void {
    entry.verdict = 'fired';
    if (entry.encounter.trigger?.cooldownTicks) progressIn(core.state, entry).firedAt = core.game.tick();
  }

  function fire(entry: Entry, byId?: boolean): void {
    const { level, contentId, journal: template } = entry.encounter;
    if (level === 'blocking') {
      if (!isPending(entry)) core.state.queue.push(ticketFor(entry, byId));
      return;
    }
    markFired(entry);
    if (level === 'notice' && contentId !== undefined) {
      unlocks.reveal(contentId);
      board.post({ kind: 'encounter', contentId, category: template.category });
    }
    finish(entry);
  }

  function allows(outcome: Outcome): boolean {
    return outcome.type !== 'command' || core.game.can(outcome.command);
  }

  function finish(entry: Entry): void {
    proceed(entry, entry.encounter.outcomes.filter(allows));
  }

  function open(id: string): void {
    const entry = find(id);
    if (entry) core.changes.commit(() => fire(entry, true));
    else core.game.report(unknownId('encounter on this map with the ID', id));
  }

  function apply({ id, journal: template }: Encounter, outcome: Outcome): void {
    if (outcome.type === 'event/setFlag') flags.set(outcome.flag, outcome.value);
    else if (outcome.type === 'event/clearFlag') flags.set(outcome.flag, undefined);
    else if (outcome.type === 'journal/add') journal.addEntry({ sourceEventId: id, ...template, ...outcome });
  }

  function enter(ticket: Ticket, node: EncounterNode): void {
    core.state.active = { id: ticket.id, map: ticket.map, node: node.id };
    unlocks.reveal(node.contentId);
  }

  function end(entry: Entry): void {
    const { id, level, addOnClose, contentId } = entry.encounter;
    if (level === 'blocking') core.state.active = undefined;
    progressIn(core.state, entry).seen++;
    if (addOnClose && contentId)
      journal.addEntry({ sourceEventId: id, ...entry.encounter.journal, contentId });
  }

  // The runtime's own state moves first, so that a game that saves inside a command saves the choice as made.
  function proceed(entry: Entry, outcomes: readonly Outcome[], next?: EncounterNode): void {
    const { state } = core;
    for (const outcome of outcomes) apply(entry.encounter, outcome);
    if (next) enter(ticketFor(entry), next);
    else end(entry);
    for (const outcome of outcomes) {
      if (outcome.type !== 'event/open') continue;
      // Queueing sets nothing off, but a notice may open itself.
      if (find(outcome.id)?.encounter.level === 'blocking') open(outcome.id);
      else core.changes.after(() => open(outcome.id));
    }
    const done = (succeeded: boolean): void => {
      if (!succeeded && core.state === state) onFailure(entry);
    };
    dispatching++;
    for (const outcome of outcomes) if (outcome.type === 'command') core.game.dispatch(outcome.command, done);
    dispatching--;
  }

  /** One that was left in mid-dialog comes first, then the highest priority, then the earliest. */
  function takeNext(): Ticket | undefined {
    const { queue } = core.state;
    const ranks = queue.map(({ id, node }) => (node ? Infinity : (find(id)?.encounter.priority ?? 0)));
    return queue.splice(ranks.indexOf(ranks.reduce((best, rank) => Math.max(best, rank))), 1)[0];
  }

  function openNext(): void {
    const ticket = takeNext();
    const entry = ticket && find(ticket.id);
    if (!ticket || !entry) return;
    const resumed = entry.encounter.nodes.find(({ id }) => id === ticket.node);
    const found = ticket.byId ? undefined : findObstacle(core, entry);
    // What was set aside in mid-dialog goes on, unless it has been played out since.
    const obstacle = resumed && (found === 'cooldown' || found === 'condition') ? undefined : found;
    const node = resumed ?? entry.encounter.nodes[0];
    if (obstacle || !node) {
      entry.verdict = obstacle;
      return;
    }
    if (!resumed) markFired(entry);
    // Playing it again supersedes a place in it that the content had lost.
    core.state.parked = core.state.parked.filter(({ id }) => id !== ticket.id);
    enter(ticket, node);
  }

  function advance(): void {
    for (const ticket of core.state.queue) if (!prefetched.has(ticket)) prefetch(ticket);
    while (!core.state.active && core.state.queue.length > 0 && !core.disposed) core.changes.commit(openNext);
  }

  return {
    scene() {
      const { active } = core.state;
      const entry = active && !core.disposed ? find(active.id) : undefined;
      const node = entry?.encounter.nodes.find(({ id }) => id === active?.node);
      return entry && node && { entry, node };
    },
    isPending,
    fire,
    open,
    proceed,
    finish,
    allows,
    advance,
    isDispatching: () => dispatching > 0,
  };
}
