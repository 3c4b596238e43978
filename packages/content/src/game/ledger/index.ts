import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Diagnostic, Report } from '../../diagnostics/diagnostic.ts';
import type { Registry } from '../../registry.ts';
import { LOCK_FILE } from '../files.ts';
import type { Compiled } from './inventory.ts';

export interface ReleaseOptions {
  /** Released IDs that are gone on purpose, each by its path in the lock or by its own ID. */
  readonly retire?: readonly string[];
}

export interface Release {
  /** Relative to the project. */
  readonly file: string;
  readonly added: readonly string[];
  readonly retired: readonly string[];
  /** The errors that stand in the way. With any, nothing was written. */
  readonly diagnostics: readonly Diagnostic[];
}

/** Records every ID that a save can hold in `waylore.lock`. */
export async function release(registry: Registry, options: ReleaseOptions = {}): Promise<Release> {
  const { writeLock } = await import('./release.ts');
  return writeLock(registry, options);
}

/** Reports each released ID that is gone. A project that was never released loads nothing for it. */
export async function checkLedger(compiled: Compiled, report: Report): Promise<void> {
  if (!existsSync(join(compiled.project.dir, LOCK_FILE))) return;
  const { checkLock } = await import('./check.ts');
  await checkLock(compiled, report);
}
