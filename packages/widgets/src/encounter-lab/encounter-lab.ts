import type { Content } from '@waylore/runtime';
import { load } from '../hud/lazy.ts';
import { LazyElement, type View } from '../hud/lazy-element.ts';
import type { FindUses } from './uses.ts';

/**
 * Plays any encounter, objective or stage on a runtime of its own, so it changes neither the game nor its save.
 *
 * @slot tools - More controls for the toolbar.
 * @fires waylore-select - The writer has picked something to play, or a language. The attributes say which.
 * @csspart lab - The whole.
 * @csspart icon - Each icon.
 */
export class EncounterLab extends LazyElement {
  static override properties = {
    content: { attribute: false },
    findUses: { attribute: false },
    encounter: {},
    objective: {},
    stage: {},
    map: {},
    node: {},
    locale: {},
  };

  /** What it plays, by default the runtime's. Given another, it keeps the writer's place. */
  declare content: Content | undefined;
  /** Gives the lines of the project's files that name an article, a flag or a fact. */
  declare findUses: FindUses | undefined;
  /** The ID of the encounter to play. */
  declare encounter: string | undefined;
  /** The ID of the objective to play. */
  declare objective: string | undefined;
  /** The ID of the stage to play. */
  declare stage: string | undefined;
  /** The map to play on. */
  declare map: string | undefined;
  /** The node or step to start at. */
  declare node: string | undefined;
  /** The language to play in. */
  declare locale: string | undefined;

  protected async loadView(): Promise<View> {
    return new (await load('lab')).Lab(this);
  }
}
