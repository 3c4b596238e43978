import { existsSync } from 'node:fs';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import type { Diagnostic, Report } from '../../diagnostics/diagnostic.ts';
import { UsageError } from '../../diagnostics/errors.ts';
import type { Registry } from '../../registry.ts';
import { LOCK_FILE, Reader } from '../files.ts';
import { suggestOrList } from '../suggestions.ts';
import { reportVanished } from './check.ts';
import type { Release, ReleaseOptions } from './index.ts';
import { checkable, inventoryOf, ownName, pathsOf } from './inventory.ts';
import { type Lock, lockText, readLock } from './lock.ts';
import { findVanished, isWithin } from './vanished.ts';

const NO_LOCK: Lock = { ids: new Map(), retired: [] };

/** The vanished paths that a name means: one by its path, or all that had it as their own ID. */
function pathsNamed(name: string, vanished: ReadonlySet<string>): string[] {
  if (vanished.has(name)) return [name];
  const paths = [...vanished].filter((path) => ownName(path).id === name);
  if (paths.length === 0) {
    const hint = suggestOrList(name, vanished) ?? 'Remove it from the project first.';
    throw new UsageError(`"${name}" is not a released ID that has gone.`, hint);
  }
  return paths;
}

export async function writeLock(registry: Registry, { retire = [] }: ReleaseOptions): Promise<Release> {
  const { dir } = registry.project;
  const errors = registry.diagnostics.filter(({ severity }) => severity === 'error');
  const refusal = (diagnostics: readonly Diagnostic[]): Release => ({
    file: LOCK_FILE,
    added: [],
    retired: [],
    diagnostics,
  });
  if (errors.some(({ code }) => code !== 'vanished-id')) return refusal(errors);

  const faults: Diagnostic[] = [];
  const report: Report = (diagnostic) => faults.push(diagnostic);
  const lock = existsSync(join(dir, LOCK_FILE)) ? await readLock(new Reader(dir, report)) : NO_LOCK;
  if (!lock) return refusal(faults);
  const inventory = inventoryOf(registry);
  const vanished = findVanished(checkable(lock.ids.keys(), registry), inventory);
  const gone = new Set(vanished.map(({ path }) => path));
  const retired = new Set(retire.flatMap((name) => pathsNamed(name, gone)));
  reportVanished(
    vanished.filter(({ path }) => !retired.has(path)),
    lock,
  );
  if (faults.length > 0) return refusal(faults);

  // Former IDs stay: saves hold them, so their `previousIds` are needed for good.
  const present = new Set(pathsOf(inventory));
  const kept = [...lock.ids.keys()].filter((path) => !isWithin(path, retired));
  const stillRetired = lock.retired.filter((path) => !present.has(path));
  await writeFileAtomic(
    join(dir, LOCK_FILE),
    lockText(new Set([...kept, ...present]), [...stillRetired, ...retired]),
  );
  const added = [...present].filter((path) => !lock.ids.has(path));
  return { file: LOCK_FILE, added, retired: [...retired], diagnostics: [] };
}
