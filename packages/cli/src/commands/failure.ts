import { UsageError } from '@waylore/content';
import { paint } from '../terminal/paint.ts';
import { CONTENT_ERRORS, type Status, WRONG_CALL } from './status.ts';

/** Prints what stopped a command, with a stack trace only for those who ask. */
export function reportFailure(error: unknown): Status {
  const message = error instanceof Error ? error.message : String(error);
  console.error(`${paint(process.stderr, 'red', 'error:')} ${message}`);
  if (error instanceof UsageError) {
    if (error.hint) console.error(error.hint);
    return WRONG_CALL;
  }
  const refusedBySystem = error instanceof Error && 'syscall' in error;
  if (refusedBySystem) return WRONG_CALL;
  console.error(
    process.env.WAYLORE_DEBUG ? error : 'This is a fault in Waylore. WAYLORE_DEBUG=1 shows where.',
  );
  return CONTENT_ERRORS;
}
