import type { Diagnostic } from '@waylore/content';

export const DONE = 0;
export const CONTENT_ERRORS = 1;
export const WRONG_CALL = 2;

export type Status = typeof DONE | typeof CONTENT_ERRORS | typeof WRONG_CALL;

export function statusOf(diagnostics: readonly Diagnostic[], strict = false): Status {
  const fails = diagnostics.some(
    ({ severity }) => severity === 'error' || (strict && severity === 'warning'),
  );
  return fails ? CONTENT_ERRORS : DONE;
}
