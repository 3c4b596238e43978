export type Scalar = string | number | boolean;

/** With none of the three, the value must be truthy. */
export interface Comparison {
  readonly is?: Scalar;
  readonly min?: number;
  readonly max?: number;
}

export type ObjectiveStatus = 'hidden' | 'active' | 'done' | 'failed';

/** The one condition language. `{ all: [] }` always holds and `{ any: [] }` never does. */
export type Condition =
  | ({ readonly fact: string; readonly param?: Scalar } & Comparison)
  | ({ readonly flag: string } & Comparison)
  | { readonly seen: string }
  | { /** `encounter/choice` */ readonly chose: string }
  | { readonly objective: string; readonly is: ObjectiveStatus }
  | { readonly latch: string }
  | { readonly all: readonly Condition[] }
  | { readonly any: readonly Condition[] }
  | { readonly not: Condition };
