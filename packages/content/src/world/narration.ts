/** A `## key` section of `encounters/<encounter>.md`. The compiler puts the prose in its place. */
export interface Narration {
  readonly kind: 'narration';
  readonly encounter: string;
  readonly key: string;
  /** The stack of the call, so that a fault in it is reported where it was written. */
  readonly stack?: string;
}

/** Refers to a section of an encounter's file, from a state machine that is written in TypeScript. */
export function narration(encounter: string, key: string): Narration {
  const call: { stack?: string } = {};
  Error.captureStackTrace(call, narration);
  return { kind: 'narration', encounter, key, stack: call.stack };
}
