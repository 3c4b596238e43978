import { existsSync, mkdirSync, mkdtempSync, readdirSync, realpathSync, renameSync, statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { reasonOf, UsageError } from '../diagnostics/errors.ts';
import { foreignFile, KEPT, writeManifest, writtenFiles } from './manifest.ts';

/** A hidden folder beside the output, in which one run builds the next output and parks the previous one. */
interface Workshop {
  readonly path: string;
  readonly next: string;
  readonly previous: string;
}

/**
 * Replaces the folder `out` with what `fill` writes into an empty one. Until `fill` has finished, and if
 * it throws, `out` stays as it was. A folder that holds files of the user's is refused.
 */
export async function writeOutput(out: string, fill: (staging: string) => Promise<void>): Promise<void> {
  const target = existsSync(out) ? realpathSync(out) : resolve(out);
  const workshop = await openWorkshop(target);
  try {
    await fill(workshop.next);
    writeManifest(workshop.next);
    refuseForeignFiles(target);
    swap(workshop, target);
  } finally {
    await closeWorkshop(workshop, target);
  }
}

function workshopAt(path: string): Workshop {
  return { path, next: join(path, 'next'), previous: join(path, 'previous') };
}

async function openWorkshop(target: string): Promise<Workshop> {
  const prefix = `.${basename(target)}.waylore-`;
  const parent = dirname(target);
  refuseForeignFiles(target);
  try {
    mkdirSync(parent, { recursive: true });
    for (const name of readdirSync(parent)) {
      const owner = name.startsWith(prefix) && /^(\d+)-\w{6}$/.exec(name.slice(prefix.length));
      if (owner && !isRunning(Number(owner[1]))) await closeWorkshop(workshopAt(join(parent, name)), target);
    }
    const workshop = workshopAt(mkdtempSync(join(parent, `${prefix}${process.pid}-`)));
    mkdirSync(workshop.next);
    return workshop;
  } catch (error) {
    throw unwritable(target, error);
  }
}

/** Nothing is awaited between the renames, so no signal handler can come between them. */
function swap({ next, previous }: Workshop, target: string): void {
  try {
    if (existsSync(target)) renameSync(target, previous);
    renameSync(next, target);
  } catch (error) {
    throw unwritable(target, error);
  }
}

/** Ends a run at whatever step it stopped, also one that was killed: nothing of the user's goes with it. */
async function closeWorkshop({ path, previous }: Workshop, target: string): Promise<void> {
  if (existsSync(previous) && !existsSync(target)) renameSync(previous, target);
  const kept = KEPT.filter((name) => existsSync(join(previous, name)));
  const written = kept.length > 0 ? writtenFiles(previous) : undefined;
  for (const name of kept) {
    if (!written?.has(name)) renameSync(join(previous, name), join(target, name));
  }
  await rm(path, { recursive: true, force: true, maxRetries: 3 });
}

function refuseForeignFiles(target: string): void {
  if (!existsSync(target)) return;
  if (!statSync(target).isDirectory()) throw new UsageError(`${target} is a file, not a folder.`);
  const file = foreignFile(target);
  if (file === undefined) return;
  throw new UsageError(
    `${target} holds files that Waylore did not write, such as "${file}".`,
    'Output replaces its whole folder. Choose another with --out, or move those files away.',
  );
}

function unwritable(target: string, error: unknown): UsageError {
  return new UsageError(
    `${target} cannot be replaced: ${reasonOf(error)}.`,
    'Output is built beside its folder and then swapped in. Choose a folder inside a writable one with --out.',
  );
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
