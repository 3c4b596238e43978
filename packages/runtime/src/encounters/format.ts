import type { ContentRef } from '../articles/format.ts';
import type { Condition, Scalar } from '../conditions/format.ts';
import type { Text } from '../text/format.ts';

/** A request to the game, with every field that the author gave it. */
export interface Command {
  readonly type: string;
  readonly [field: string]: unknown;
}

/** Something that a save refers to by ID, and that may have had other IDs. */
export interface Identified {
  readonly id: string;
  readonly previousIds?: readonly string[];
}

export interface JournalTemplate {
  readonly category?: string;
  readonly tags?: readonly string[];
}

export type Outcome =
  | ({
      readonly type: 'journal/add';
      readonly contentId: ContentRef;
      readonly sourceEventId?: string;
    } & JournalTemplate)
  | { readonly type: 'event/setFlag'; readonly flag: string; readonly value: Scalar }
  | { readonly type: 'event/addFlag'; readonly flag: string; readonly by: number }
  | { readonly type: 'event/clearFlag'; readonly flag: string }
  | { readonly type: 'event/open'; readonly id: string }
  | { readonly type: 'command'; readonly command: Command };

/** What a player is told before choosing: `exact` while `exactWhen` holds or is absent, else `hint`. */
export interface Consequence {
  readonly exact?: Text;
  readonly exactWhen?: Condition;
  readonly hint?: Text;
  /** The exact consequence includes the odds of the branches that the choice leads to. */
  readonly odds?: boolean;
}

/** It succeeds where a die of that many sides, plus a number or the fact of that name, reaches `min`. */
export interface Roll {
  readonly die: number;
  readonly plus?: string | number;
  readonly min: number;
}

/** A way to a node, taken if all of its tests hold. */
export interface Branch {
  readonly node: string;
  readonly when?: Condition;
  /** From 0 to 1. */
  readonly chance?: number;
  readonly roll?: Roll;
}

export interface Choice extends Identified {
  readonly label: Text;
  readonly requires?: Condition;
  /** Shown while `requires` fails. */
  readonly reason?: Text;
  /** While `requires` fails, leave the choice out instead of disabling it. */
  readonly hideUnmet?: boolean;
  readonly consequence?: Consequence;
  /** In order. An authored `command` comes last. */
  readonly outcomes: readonly Outcome[];
  /** Tried in order, after the choice's outcomes. Where none holds, it goes to `next`. */
  readonly branches?: readonly Branch[];
  /** Absent, the choice ends the encounter. */
  readonly next?: string;
  /** It only goes on, as a node's `next` does, so no save records it. */
  readonly builtIn?: boolean;
  /** Once made, it is not offered again. */
  readonly once?: boolean;
  /** The way that starts here comes back to this node. It is the same topic in every node that offers it. */
  readonly topic?: boolean;
}

export interface EncounterNode extends Identified {
  readonly contentId: ContentRef;
  /** Run on each entry. */
  readonly outcomes?: readonly Outcome[];
  readonly choices: readonly Choice[];
}

export interface Trigger {
  readonly type: string;
  /** Fields that the payload must have. */
  readonly with?: Readonly<Record<string, Scalar>>;
  /** Of the eligible encounters that have one, a call opens just one, drawn by weight. */
  readonly weight?: number;
  /** Never again once seen. */
  readonly once?: boolean;
  readonly exclusive?: boolean;
  readonly minStrength?: number;
  readonly maxStrength?: number;
  readonly maxCount?: number;
  readonly cooldownTicks?: number;
  readonly when?: Condition;
}

export interface HighlightStyle {
  readonly color?: string;
  readonly thickness?: number;
  readonly pulse?: boolean;
}

export interface Highlight extends HighlightStyle {
  readonly target: string;
}

export interface Encounter extends Identified {
  readonly priority: number;
  readonly trigger?: Trigger;
  readonly level: 'blocking' | 'notice' | 'silent';
  readonly mode: 'article' | 'dialog';
  /** The speed held while it is active: 0 pauses. Absent, the speed is kept. @minimum 0 */
  readonly speed?: number;
  readonly highlights: readonly Highlight[];
  readonly dismissible: boolean;
  /** What it is about: a notice shows this, and the journal records it. Only a silent one may lack it. */
  readonly contentId?: ContentRef;
  /** Whether ending it writes a journal entry. Notices and silent encounters end at once. */
  readonly addOnClose: boolean;
  /** The category and tags of its entries; a `journal/add` outcome that has none takes these. */
  readonly journal: JournalTemplate;
  /** Run when it ends, however it ends. */
  readonly outcomes: readonly Outcome[];
  /** Tried in order when it opens. Where none holds, it starts at the first node. */
  readonly branches?: readonly Branch[];
  /**
   * Sections of the script in `contentId`. It shows one, and none again until all have been shown.
   * A blocking encounter has a node for each.
   */
  readonly pick?: readonly string[];
  /** The start node comes first. Empty unless blocking. */
  readonly nodes: readonly EncounterNode[];
}
