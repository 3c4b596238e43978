import { getSystemErrorMap } from 'node:util';

/** A call that cannot be carried out as it was made. Faults in content are diagnostics instead. */
export class UsageError extends Error {
  override readonly name = 'UsageError';
  readonly hint: string | undefined;

  constructor(message: string, hint?: string) {
    super(message);
    this.hint = hint;
  }
}

/** Why something was thrown, in one line. A system's error is told without its absolute path. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const system = 'errno' in error ? getSystemErrorMap().get(Number(error.errno)) : undefined;
  return system?.[1] ?? error.message.split('\n', 1).join('').trim();
}
