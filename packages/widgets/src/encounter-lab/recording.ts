import type { Save, Scalar, TriggerPayload } from '@waylore/runtime';
import { type Input, keyOf } from './inputs.ts';
import type { Address } from './subjects.ts';

/** A node of an encounter. */
export interface Place extends Address {
  readonly node: string;
}

/** Something that the writer did. */
export type Move = (
  | { readonly kind: 'set'; readonly input: Input; readonly value: Scalar | undefined }
  | { readonly kind: 'open'; readonly subject: Address; readonly node?: string }
  | { readonly kind: 'trigger'; readonly type: string; readonly payload: TriggerPayload }
  | { readonly kind: 'choose'; readonly choice: string }
  | { readonly kind: 'close' | 'complete' }
) & {
  /** Where the writer was. After an edit, the earlier moves may no longer lead there. */
  readonly from?: Place;
};

/** A copy of a running game. */
export interface Origin {
  readonly save: Save;
  readonly facts: readonly (readonly [Input, Scalar])[];
}

/** All that it takes to come to the same place again, in content that may have changed. */
export interface Recording {
  readonly seed: number;
  readonly origin?: Origin;
  readonly moves: readonly Move[];
  readonly place?: Place;
}

/** The recording as it was when it had that many moves. */
export function rewind(recording: Recording, count: number): Recording {
  const undone = recording.moves[count];
  return undone ? { ...recording, moves: recording.moves.slice(0, count), place: undone.from } : recording;
}

/** The last value that the writer gave to each input, as moves for a new start. */
export function settingsOf({ moves }: Recording): (Move & { kind: 'set' })[] {
  const settings = moves.filter((move) => move.kind === 'set');
  const latest = new Map(settings.map((move) => [keyOf(move.input), { ...move, from: undefined }]));
  return [...latest.values()].filter(({ value }) => value !== undefined);
}
