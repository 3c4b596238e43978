import type { WayloreError } from '../core/error.ts';
import type { IdKind } from './format.ts';

/** How a save's IDs differ from the content's. A node is `encounter/node`, a choice `encounter/node/choice`. */
export interface Differences {
  /** IDs that the content lacks. They stay in the save, for content that has them again. */
  readonly missing: readonly { readonly kind: IdKind; readonly id: string }[];
  /** IDs that were followed through a rename, or back through one that the content has undone. */
  readonly renamed: readonly { readonly kind: IdKind; readonly id: string; readonly to: string }[];
}

export interface RestoreReport extends Differences {
  /** False where the save could not be read. Nothing has changed then, and `error` says why. */
  readonly ok: boolean;
  readonly error?: WayloreError;
}
