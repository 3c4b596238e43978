import type { Narrator } from '../conversations/narrator.ts';
import type { Rule } from '../core/changes.ts';
import type { Core } from '../core/core.ts';
import { unknownId, WayloreError } from '../core/error.ts';
import type { Flags } from '../flags/flags.ts';
import type { Journal } from '../journal/journal.ts';
import type { NoticeBoard } from '../notices/notices.ts';
import type { Ticket } from '../saves/format.ts';
import type { Unlocks } from '../unlocks/unlocks.ts';
import { ticketFor } from './catalog.ts';
import { pickSection, takeBranch } from './chance.ts';
import { findObstacle } from './eligibility.ts';
import type { Entry } from './entry.ts';
import type { Choice, Outcome } from './format.ts';
import { createOutcomes, type Outcomes } from './outcomes.ts';
import { peekProgress, progressIn } from './progress.ts';
import { BACK, NO_OUTCOMES, nodeOf, type Scene, sceneAfter } from './scene.ts';

/** What an encounter can change without the game. */
export interface Owners {
  readonly flags: Flags;
  readonly journal: Journal;
  readonly board: NoticeBoard;
  readonly unlocks: Unlocks;
  readonly narrator: Narrator;
}

/** The life of an encounter: fired, queued, opened, moved on, ended. Each step runs inside a commit. */
export interface Flow {
  readonly outcomes: Outcomes;
  scene(): Scene | undefined;
  isPending(entry: Entry): boolean;
  /** Queues a blocking encounter. Any other plays at once. */
  fire(entry: Entry): void;
  /** Fires an encounter whatever its trigger says. */
  open(id: string): void;
  /** Runs a choice's outcomes, and goes where it leads. */
  proceed(scene: Scene, choice: Choice): void;
  /** Ends an encounter without a choice. */
  finish(entry: Entry): void;
  /** Takes away, unseen, those of the active and waiting encounters that `isDropped` names. */
  drop(isDropped: (ticket: Ticket) => boolean): void;
  /** Opens the next encounter that waits, if none is active. */
  readonly advance: Rule;
}

export function createFlow(core: Core, owners: Owners, onFailure: (entry: Entry) => void): Flow {
  const { flags, journal, board, unlocks, narrator } = owners;
  const prefetched = new WeakSet<Entry>();
  /** The active ticket, and what it was resolved to. */
  let staged: { readonly ticket?: Ticket; readonly scene?: Scene } = {};
  const find = (id: string): Entry | undefined => core.catalog.on(core.state.map).find(id);
  const outcomes = createOutcomes(core, flags, journal, (id) => {
    // Queueing sets nothing off, but a notice may open itself.
    if (find(id)?.encounter.level === 'blocking') open(id);
    else core.changes.after(() => open(id));
  });

  function isPending({ encounter: { id } }: Entry): boolean {
    return core.state.active?.id === id || core.state.queue.some((ticket) => ticket.id === id);
  }

  function prefetch(entry: Entry | undefined): void {
    if (!entry || prefetched.has(entry)) return;
    prefetched.add(entry);
    for (const { contentId } of entry.encounter.nodes) {
      // A failure here is met again, and shown, when the encounter opens.
      core.content.body(core.content.locate(contentId)?.id ?? contentId).catch(() => {});
    }
  }

  function markFired(entry: Entry): void {
    const { id, trigger } = entry.encounter;
    entry.verdict = 'fired';
    if (!trigger?.cooldownTicks) return;
    progressIn(core.state, entry).firedAt = core.game.tick();
    if (core.game.hasClock()) return;
    core.game.report(new WayloreError('no-clock', `The cooldown of "${id}" never ends without host.tick`));
  }

  function fire(entry: Entry, byId?: boolean): void {
    const { level, contentId: article, journal: template } = entry.encounter;
    if (level === 'blocking') {
      if (!isPending(entry)) core.state.queue.push(ticketFor(entry, byId));
      return;
    }
    markFired(entry);
    const section = pickSection(core, entry);
    const contentId = section ? `${article}#${section}` : article;
    if (level === 'notice' && contentId !== undefined) {
      unlocks.reveal(contentId);
      if (!narrator.bark(contentId))
        board.post({ kind: 'encounter', contentId, category: template.category });
    }
    finish(entry, contentId);
  }

  function open(id: string): void {
    const entry = find(id);
    if (entry) core.changes.commit(() => fire(entry, true));
    else core.game.report(unknownId('encounter on this map with the ID', id));
  }

  function apply({ encounter }: Entry, list: readonly Outcome[]): void {
    if (list.length > 0) outcomes.apply(list, { sourceEventId: encounter.id, ...encounter.journal });
  }

  function send(entry: Entry, list: readonly Outcome[]): void {
    if (list.length === 0) return;
    outcomes.send(list, () => onFailure(entry));
    if (entry.encounter.level !== 'blocking') return;
    // What a dialog opens is its next part, so nothing else that waits comes between them.
    core.state.queue = core.state.queue.map((ticket) =>
      list.some((outcome) => outcome.type === 'event/open' && outcome.id === ticket.id)
        ? { ...ticket, follows: true }
        : ticket,
    );
  }

  function enter(next: Scene): void {
    const { entry, node, hubs } = next;
    core.state.active = {
      id: entry.encounter.id,
      map: entry.map,
      node: node.id,
      hubs: hubs[0] ? hubs : undefined,
    };
    staged = { ticket: core.state.active, scene: next };
    unlocks.reveal(node.contentId);
  }

  function end(entry: Entry, shown?: string): void {
    const { id, level, addOnClose, pick, journal: template } = entry.encounter;
    const contentId = pick ? shown : entry.encounter.contentId;
    if (level === 'blocking') core.state.active = undefined;
    progressIn(core.state, entry).seen++;
    core.touched.add(id);
    if (addOnClose && contentId) journal.addEntry({ sourceEventId: id, ...template, contentId });
  }

  /** What the player did not choose cannot be refused, so a refused command is left out. */
  function allowed(list = NO_OUTCOMES): readonly Outcome[] {
    return list.length > 0 ? list.filter(outcomes.allows) : list;
  }

  function finish(entry: Entry, shown = scene()?.node.contentId): void {
    const last = allowed(entry.encounter.outcomes);
    apply(entry, last);
    end(entry, shown);
    send(entry, last);
  }

  function proceed(from: Scene, choice: Choice): void {
    const { entry } = from;
    apply(entry, choice.outcomes);
    const next = sceneAfter(from, choice, choice.branches && takeBranch(core, entry, choice.branches));
    const wasAsked = !choice.branches && choice !== BACK;
    const after = (next?.node ?? entry.encounter).outcomes ?? NO_OUTCOMES;
    const following = wasAsked ? after : allowed(after);
    apply(entry, following);
    if (next) enter(next);
    else end(entry, from.node.contentId);
    send(entry, following.length > 0 ? choice.outcomes.concat(following) : choice.outcomes);
  }

  function drop(isDropped: (ticket: Ticket) => boolean): void {
    const { state } = core;
    const stays = (ticket: Ticket): boolean => {
      if (!isDropped(ticket)) return true;
      const { id, node, hubs } = ticket;
      const entry = find(id);
      if (entry) entry.verdict = 'dropped';
      // One that is counted goes on from here next time, or it would pay again for what it has paid.
      const { once, maxCount } = entry?.encounter.trigger ?? {};
      if (entry && node && (once || maxCount)) progressIn(state, entry).left = { node, hubs };
      return false;
    };
    if (state.active && !stays(state.active)) state.active = undefined;
    state.queue = state.queue.filter(stays);
    state.parked = state.parked.filter(stays);
  }

  /** In this order: one left in mid-dialog, one that a dialog opened, the highest priority, the earliest. */
  function takeNext(): Ticket | undefined {
    const { queue } = core.state;
    if (queue.length < 2) return queue.pop();
    const ranks = queue.map(({ id, node, follows }) =>
      node ? Infinity : follows ? Number.MAX_VALUE : (find(id)?.encounter.priority ?? 0),
    );
    return queue.splice(ranks.indexOf(ranks.reduce((best, rank) => Math.max(best, rank))), 1)[0];
  }

  function openNext(): void {
    const { state } = core;
    const ticket = takeNext();
    const entry = ticket && find(ticket.id);
    if (!ticket || !entry) return;
    const { encounter } = entry;
    const found = ticket.byId ? undefined : findObstacle(core, entry);
    // What was set aside in mid-dialog goes on, unless it has been played out since.
    const obstacle = ticket.node && (found === 'cooldown' || found === 'condition') ? undefined : found;
    if (obstacle) {
      entry.verdict = obstacle;
      return;
    }
    if (!ticket.node) markFired(entry);
    const left = peekProgress(state, entry)?.left;
    if (left) progressIn(state, entry).left = undefined;
    const { node: leftAt, hubs = [] } = ticket.node ? ticket : (left ?? ticket);
    const resumed = nodeOf(entry, leftAt);
    const start = (): string | undefined =>
      pickSection(core, entry) ?? takeBranch(core, entry, encounter.branches);
    const node = resumed ?? nodeOf(entry, start() ?? encounter.nodes[0]?.id);
    if (!node) return;
    // Playing it again supersedes a place in it that the content had lost.
    state.parked = state.parked.filter(({ id }) => id !== ticket.id);
    const first = resumed ? [] : allowed(node.outcomes);
    narrator.begin();
    apply(entry, first);
    enter({ entry, node, hubs: resumed ? hubs : [] });
    send(entry, first);
  }

  function advance(): void {
    for (const { id } of core.state.queue) prefetch(find(id));
    // Only those that wait now: a command of a first node may queue its own encounter again.
    if (!core.state.active && core.state.queue.length > 0 && !core.disposed) {
      core.changes.commit(() => {
        for (let count = core.state.queue.length; count > 0 && !core.state.active; count--) openNext();
      });
    }
  }

  function scene(): Scene | undefined {
    const { active } = core.state;
    if (active !== staged.ticket) {
      const entry = active && find(active.id);
      const node = entry && nodeOf(entry, active.node);
      staged = { ticket: active, scene: node && { entry, node, hubs: active.hubs ?? [] } };
    }
    return core.disposed ? undefined : staged.scene;
  }

  return { outcomes, scene, isPending, fire, open, proceed, finish, drop, advance };
}
