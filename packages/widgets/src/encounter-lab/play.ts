import type { Content, Runtime, Save } from '@waylore/runtime';
import { type Effect, effectsBetween } from './effects.ts';
import type { Move, Place, Recording } from './recording.ts';
import { StandIn } from './stand-in.ts';
import { findSubject, isNamed, type Subject, subjectsOf } from './subjects.ts';
import { describeFields, describeInput, describeValue } from './wording.ts';

/** A move, and what came of it. */
export interface LogEntry {
  readonly move: Move;
  readonly title: string;
  /** Where it led. */
  readonly to: Place | undefined;
  readonly effects: readonly Effect[];
}

/** One run through some content. It starts by making a recording's moves again, and only goes forward. */
export class Play {
  readonly content: Content;
  readonly game: StandIn;
  readonly log: LogEntry[] = [];
  /** The runtime as the elements get it: what the writer does in them becomes a move. */
  readonly lore: Runtime;
  /** Whether an edit has closed the way by which the writer came here. */
  isOffPath = false;
  readonly #start: Recording;
  #saved: Save;

  constructor(content: Content, recording: Recording) {
    this.content = content;
    this.#start = recording;
    this.game = new StandIn(content, recording.seed, recording.origin);
    const { lore } = this.game;
    this.#saved = lore.save();
    const encounters = Object.create(lore.encounters, {
      choose: { value: (choice: string) => this.#offers(choice) && this.make({ kind: 'choose', choice }) },
      close: { value: () => !!lore.encounters.active?.dismissible && this.make({ kind: 'close' }) },
    });
    this.lore = Object.create(lore, { encounters: { value: encounters } });
    for (const move of recording.moves) {
      this.#returnTo(move.from);
      this.#perform(move);
    }
    this.#returnTo(recording.place);
  }

  /** Until the next move it keeps a place that the content has lost, since the next edit may bring that back. */
  get recording(): Recording {
    const { moves, place } = this.#start;
    const isUnmoved = moves.length === this.log.length;
    return {
      ...this.#start,
      moves: this.log.map(({ move }) => move),
      place: (isUnmoved && place) || this.place,
    };
  }

  get place(): Place | undefined {
    const { active, map } = this.game.lore.encounters;
    return active && { kind: 'encounter', id: active.id, map, node: active.node };
  }

  make(move: Move): boolean {
    return this.#perform({ ...move, from: this.place });
  }

  #offers(choice: string): boolean {
    return !!this.game.lore.encounters.active?.choices.some(({ id, enabled }) => enabled && id === choice);
  }

  #returnTo(place: Place | undefined): void {
    const subject = place && findSubject(this.content.index, place);
    const node =
      subject?.kind === 'encounter' && subject.definition.nodes.find((each) => isNamed(each, place?.node));
    if (!node || (this.place?.id === subject.id && this.place.node === node.id)) return;
    this.isOffPath = true;
    this.game.act(() => this.game.open(subject, node.id));
  }

  #perform(move: Move): boolean {
    const { game } = this;
    const { notices } = game.lore;
    const title = this.#titleOf(move);
    let isMade = true;
    // What shows is what the latest move brought.
    if (move.kind !== 'set') for (const { id } of notices.current) notices.dismiss(id);
    game.act(() => {
      isMade = this.#apply(move);
    });
    const saved = game.lore.save();
    const effects: Effect[] = [
      ...(isMade ? [] : [{ kind: 'note', text: 'This can no longer be done.' } as const]),
      ...(move.kind === 'trigger' ? this.#verdicts(move.type) : []),
      ...game.heard.splice(0),
      ...effectsBetween(this.#saved, saved).filter(({ text }) => text !== title),
    ];
    this.#saved = saved;
    this.log.push({ move, title, to: this.place, effects });
    return isMade;
  }

  #apply(move: Move): boolean {
    const { lore } = this.game;
    if (move.kind === 'choose') return this.#offers(move.choice) && lore.encounters.choose(move.choice);
    if (move.kind === 'close') return lore.encounters.close();
    if (move.kind === 'set') this.game.set(move.input, move.value);
    if (move.kind === 'trigger') lore.trigger(move.type, move.payload);
    if (move.kind === 'complete') lore.tutorial.completeStage();
    if (move.kind !== 'open') return true;
    const subject = findSubject(this.content.index, move.subject);
    if (subject) this.game.open(subject, move.node);
    return !!subject;
  }

  #titleOf(move: Move): string {
    switch (move.kind) {
      case 'set':
        return `${describeInput(move.input)}: ${describeValue(move.value)}`;
      case 'open':
        return move.node ? `${move.subject.id} at ${move.node}` : move.subject.id;
      case 'trigger':
        return `${move.type} ${describeFields(move.payload)}`.trim();
      case 'choose':
        return (
          this.game.lore.encounters.active?.choices.find(({ id }) => id === move.choice)?.label ?? move.choice
        );
      case 'close':
        return move.from?.id ?? '';
      case 'complete':
        return this.game.lore.tutorial.stage?.id ?? '';
    }
  }

  /** The encounters that wait for a trigger, on any map. */
  listenersOf(type: string): (Subject & { kind: 'encounter' })[] {
    return subjectsOf(this.content.index)
      .filter((subject) => subject.kind === 'encounter')
      .filter(({ definition }) => definition.trigger?.type === type);
  }

  /** Those that fired come first, and those that were not meant come last. */
  #verdicts(type: string): Effect[] {
    const { map = '' } = this.game.lore.encounters;
    const ids = new Set(this.listenersOf(type).map(({ id }) => id));
    const verdicts = [...ids].map((id) => {
      const { status, message, seen } = this.game.explainEncounter(id);
      const before = this.#saved.maps[map]?.[id] ?? this.#saved.encounters[id];
      // One that has just played for the last time is explained as spent.
      const hasPlayed = status !== 'otherMap' && seen > (before?.seen ?? 0);
      const isFired = hasPlayed || status === 'active' || status === 'queued';
      const why = hasPlayed ? undefined : message;
      const effect: Effect = { kind: isFired ? 'fired' : 'not fired', text: id, why };
      return { effect, rank: isFired ? 0 : status === 'payload' || status === 'otherMap' ? 2 : 1 };
    });
    return verdicts.sort((left, right) => left.rank - right.rank).map(({ effect }) => effect);
  }
}
