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
  | { readonly type: 'event/clearFlag'; readonly flag: string }
  | { readonly type: 'event/open'; readonly id: string }
  | { readonly type: 'command'; readonly command: Command };

/** What a player is told before choosing: `exact` while `exactWhen` holds or is absent, else `hint`. */
export interface Consequence {
  readonly exact?: Text;
  readonly exactWhen?: Condition;
  readonly hint?: Text;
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
  /** Absent, the choice ends the encounter. */
  readonly next?: string;
}

export interface EncounterNode extends Identified {
  readonly contentId: ContentRef;
  readonly choices: readonly Choice[];
}

export interface Trigger {
  readonly type: string;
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
  /** The start node comes first. Empty unless blocking. */
  readonly nodes: readonly EncounterNode[];
}
