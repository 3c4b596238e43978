import type { Scalar } from '../conditions/format.ts';
import type { Command } from '../encounters/format.ts';
import type { ContentId } from '../vocabulary.ts';

export const SAVE_FORMAT = 2;

export type IdKind =
  'article' | 'section' | 'map' | 'encounter' | 'node' | 'choice' | 'flag' | 'stage' | 'objective' | 'step';

export interface Progress {
  /** How often the encounter has ended. */
  seen: number;
  /** The tick at which it last opened, for its cooldown. */
  firedAt?: number;
  /** How many numbers it has drawn from the seed. */
  draws?: number;
  /** The sections that this round of a shuffle has shown. */
  shown?: string[];
  /** Where it was when it was taken away, if it is to go on from there. */
  left?: Pick<Ticket, 'node' | 'hubs'>;
}

/** How far an objective that is no longer hidden has come. */
export interface Standing {
  readonly status: 'active' | 'done' | 'failed';
  readonly step?: string;
  /** The IDs of its steps that are done. */
  readonly done: readonly string[];
}

/** An encounter that is active or waits its turn. */
export interface Ticket {
  readonly id: string;
  /** Its map, if it is map-local. */
  readonly map?: string;
  /** Where the player is in it, once it has opened. */
  readonly node?: string;
  /** The nodes whose topics led there, the latest last. */
  readonly hubs?: readonly string[];
  /** A dialog opened it, so it comes next. */
  readonly follows?: boolean;
  /** It was opened by ID, so its trigger's rules do not apply. */
  readonly byId?: boolean;
}

export interface ChoiceRecord {
  readonly encounter: string;
  readonly map?: string;
  readonly node: string;
  readonly choice: string;
  /** When it was last made. */
  readonly tick: number;
  /** How often it was made, where the record stands for several. */
  readonly count?: number;
}

export interface JournalEntry {
  readonly id: string;
  readonly sourceEventId?: string;
  readonly contentId: ContentId;
  /** When it was last added. */
  readonly timeTick: number;
  /** How often it was added, and when first. Both are absent until it is repeated. */
  readonly count?: number;
  readonly firstTick?: number;
  readonly category: string;
  readonly tags: readonly string[];
}

export interface TutorialSave {
  /** The stage to play next. Absent, it is the first. */
  stage?: string;
  done: boolean;
  lobbyDone: boolean;
  firstRaidShown: boolean;
  cleared: string[];
  /** Grants that the game has not yet taken. */
  owed: Command[];
}

/** A game that gave way to another in a store. */
export interface Replaced {
  /** When, as `Date.now()` gives it. */
  readonly at: number;
  /** Its text, where this version cannot read it. */
  readonly save: Save | string;
}

/** A player's progress as plain JSON. It holds IDs, never positions. */
export interface Save {
  readonly format: number;
  readonly map?: string;
  readonly encounters: Readonly<Record<string, Progress>>;
  readonly maps: Readonly<Record<string, Readonly<Record<string, Progress>>>>;
  readonly active?: Ticket;
  readonly queue: readonly Ticket[];
  /** Tickets whose encounter or node the content lacks. They play when it has them again. */
  readonly parked: readonly Ticket[];
  readonly history: readonly ChoiceRecord[];
  readonly journal: readonly JournalEntry[];
  readonly unreadEntries: readonly string[];
  readonly flags: Readonly<Record<string, Scalar>>;
  readonly unlocked: readonly string[];
  readonly unreadArticles: readonly string[];
  readonly tutorial: TutorialSave;
  readonly objectives?: Readonly<Record<string, Standing>>;
  /** What chance is drawn from. */
  readonly seed?: string;
  readonly parts: Readonly<Record<string, unknown>>;
  /** The content's renames, by `kind:id`, for when it is rolled back to before them. */
  readonly previousIds?: Readonly<Record<string, readonly string[]>>;
  /** Only in a store. It is no part of this game. */
  readonly replaced?: readonly Replaced[];
}
