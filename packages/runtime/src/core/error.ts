export type ErrorCode =
  | 'load-failed'
  | 'unknown-id'
  | 'host-threw'
  | 'command-failed'
  | 'endless-loop'
  | 'no-clock'
  | 'save-corrupt'
  | 'save-newer'
  | 'store-failed'
  | 'store-conflict';

/** A failed load, or a fault given to `host.onError`. What caused it is in `cause`. */
export class WayloreError extends Error {
  override readonly name = 'WayloreError';
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, cause?: unknown) {
    const detail = cause instanceof Error ? cause.message : cause;
    super(cause === undefined ? `${message}.` : `${message}: ${detail}`, { cause });
    this.code = code;
  }
}

export function unknownId(kind: string, id: string): WayloreError {
  return new WayloreError('unknown-id', `There is no ${kind} "${id}"`);
}
