import type { Scalar } from '../conditions/format.ts';
import type { Identified } from '../encounters/format.ts';

export type Direction = 'n' | 's' | 'e' | 'w' | 'u' | 'd';

export type FlagValues = Readonly<Record<string, Scalar>>;

/** What one file of a world becomes. Frontmatter keys that Waylore gives no meaning are kept on it as typed. */
export interface WorldEntry extends Identified {
  /** The `## key` sections that nothing else took. */
  readonly sections?: Readonly<Record<string, string>>;
  readonly [key: string]: unknown;
}

/** An item that the player holds, a flag that is set, or both. */
export interface Requirement {
  readonly item?: string;
  readonly flag?: string;
}

export interface Lock {
  readonly requires: Requirement;
  readonly narration: string;
}

export interface Room extends WorldEntry {
  readonly title: string;
  readonly descriptions: { readonly firstVisit: string; readonly revisit: string; readonly examined: string };
  readonly exits: Readonly<Partial<Record<Direction, string>>>;
  readonly lockedExits?: Readonly<Partial<Record<Direction, Lock>>>;
  readonly items: readonly string[];
  readonly encounter?: string;
  readonly safe?: boolean;
}

export interface Item extends WorldEntry {
  readonly names?: readonly string[];
  readonly short: string;
  readonly long: string;
  /** Absent, it can be taken. */
  readonly takeable?: boolean;
  readonly initialState?: Readonly<Record<string, unknown>>;
}

export interface Transition {
  readonly verb: string;
  readonly target?: string;
  /** The words on its button. Absent, `chipLabel` serves, and then the verb and target. */
  readonly label?: string;
  readonly chipLabel?: string;
  readonly requires?: Requirement;
  /** A phase, `resolved` or `failed`. */
  readonly to: string;
  readonly narration?: string;
  readonly setFlags?: FlagValues;
  readonly [key: string]: unknown;
}

export interface Phase {
  readonly previousIds?: readonly string[];
  readonly description: string;
  readonly transitions: readonly Transition[];
  readonly [key: string]: unknown;
}

export interface WorldEncounter extends WorldEntry {
  readonly title?: string;
  readonly startsIn?: string;
  readonly initialPhase?: string;
  readonly phases: Readonly<Record<string, Phase>>;
  readonly onResolved?: { readonly setFlags?: FlagValues };
  /** A failed encounter starts again from its initial phase. */
  readonly onFailed?: {
    readonly narration?: string;
    readonly retreatTo?: string;
    readonly setFlags?: FlagValues;
  };
  /** The answer to a verb that no transition takes. */
  readonly defaultWrongVerbNarration?: string;
}

export interface Ending extends WorldEntry {
  readonly title?: string;
  /** With none, it never fires by itself. */
  readonly whenFlags: FlagValues;
  readonly narration: string;
}

/** An entry of one of a project's own kinds. */
export interface KindEntry extends WorldEntry {
  /** The prose above its first section. */
  readonly body: string;
}

/** The bundle's `data.world`. Prose is Markdown as typed, and `loadWorldProse` gives its trees. The keys of `game.md` are at the top. */
export interface World {
  readonly title?: string;
  readonly description?: string;
  readonly startingRoom?: string;
  readonly startingInventory: readonly string[];
  /** Where several endings hold, the first of these wins. Endings that are not listed come last. */
  readonly endingPriority: readonly string[];
  readonly flags?: readonly string[];
  /** A translation's words for `take`, `examine`, `look` and going in each direction. */
  readonly actionLabels?: Readonly<Record<string, string>>;
  readonly sections?: Readonly<Record<string, string>>;
  readonly rooms: Readonly<Record<string, Room>>;
  readonly items: Readonly<Record<string, Item>>;
  readonly encounters: Readonly<Record<string, WorldEncounter>>;
  readonly endings: Readonly<Record<string, Ending>>;
  /** The project's own kinds, by name and then by ID. */
  readonly kinds?: Readonly<Record<string, Readonly<Record<string, KindEntry>>>>;
  readonly [key: string]: unknown;
}
