import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { reasonOf, UsageError } from '../diagnostics/errors.ts';
import { stampOf } from './digest.ts';
import { attempt } from './files.ts';
import { isRunning } from './lock.ts';
import { childOf } from './paths.ts';
import { isHeldOpen, rename } from './write.ts';

/** Marks a folder as Waylore's output, and lists what was written there. */
export const MANIFEST = '.waylore-output';

/** What a host or a repository keeps at the top of a published folder. It is carried into each new build. */
const KEPT = ['.git', '.gitattributes', '.gitignore', '.gitkeep', '.nojekyll', 'CNAME'];

/** What a file browser leaves in a folder that was merely looked at. */
const LITTER = new Set(['.DS_Store', 'Thumbs.db', 'desktop.ini']);

function* filesIn(dir: string, folder: string, passedOver: readonly string[]): Generator<string> {
  for (const entry of readdirSync(join(dir, folder), { withFileTypes: true })) {
    const path = childOf(folder, entry.name);
    if (passedOver.includes(path) || LITTER.has(entry.name)) continue;
    if (entry.isDirectory()) yield* filesIn(dir, path, passedOver);
    else yield path;
  }
}

/** The files that Waylore wrote in a folder. Without a readable manifest there are none. */
function writtenFiles(dir: string): ReadonlySet<string> {
  return attempt(() => new Set<string>(JSON.parse(readFileSync(join(dir, MANIFEST), 'utf8')))) ?? new Set();
}

/**
 * Replaces the folder `out` with what `fill` writes into an empty one, and gives its stamp. Until `fill` has
 * finished, and if it throws, `out` stays as it was. A folder that holds files of the user's is refused.
 */
export async function writeOutput(out: string, fill: (folder: string) => Promise<void>): Promise<string> {
  const target = targetOf(out);
  const staging = openStaging(target);
  const next = join(staging, 'next');
  try {
    await fill(next);
    // As the disk spells them, which may join two folders that differ in letter case.
    const written = [...filesIn(next, '', [MANIFEST])].sort();
    writeFileSync(join(next, MANIFEST), JSON.stringify(written));
    const stamp = stampOf(next, written);
    refuseForeignFiles(target);
    swap(staging, target);
    return stamp;
  } finally {
    closeStaging(staging, target);
  }
}

/** The stamp that `writeOutput` gave, for as long as nothing in the folder has changed. */
export function stampOfOutput(out: string): string {
  const target = targetOf(out);
  refuseForeignFiles(target);
  attempt(() => closeKilledRuns(target));
  return stampOf(target, writtenFiles(target));
}

function targetOf(out: string): string {
  return existsSync(out) ? realpathSync(out) : resolve(out);
}

function stagingPrefixOf(target: string): string {
  return `.${basename(target)}.waylore-`;
}

function closeKilledRuns(target: string): void {
  const [parent, prefix] = [dirname(target), stagingPrefixOf(target)];
  for (const name of readdirSync(parent)) {
    const owner = name.startsWith(prefix) && /^(\d+)-\w{6}$/.exec(name.slice(prefix.length));
    if (owner && !isRunning(Number(owner[1]))) closeStaging(join(parent, name), target);
  }
}

/** Makes a hidden folder beside the output, in which this run builds `next` and parks `previous`. */
function openStaging(target: string): string {
  const parent = dirname(target);
  refuseForeignFiles(target);
  try {
    mkdirSync(parent, { recursive: true });
    closeKilledRuns(target);
    const staging = mkdtempSync(join(parent, `${stagingPrefixOf(target)}${process.pid}-`));
    mkdirSync(join(staging, 'next'));
    return staging;
  } catch (error) {
    throw unwritable(target, error);
  }
}

/** Nothing is awaited between the renames, so no signal handler can come between them. */
function swap(staging: string, target: string): void {
  try {
    if (existsSync(target)) rename(target, join(staging, 'previous'));
    rename(join(staging, 'next'), target);
  } catch (error) {
    if (!isHeldOpen(error)) throw unwritable(target, error);
    throw new UsageError(
      `${target} cannot be replaced: another program seems to have it, or a file in it, open.`,
      'Close the server, terminal or editor that uses it, and run the command again.',
    );
  }
}

/** Ends a run at whatever step it stopped, also one that was killed: nothing of the user's goes with it. */
function closeStaging(staging: string, target: string): void {
  const previous = join(staging, 'previous');
  if (existsSync(previous) && !existsSync(target)) rename(previous, target);
  const kept = KEPT.filter((name) => existsSync(join(previous, name)));
  const written = kept.length > 0 ? writtenFiles(previous) : undefined;
  for (const name of kept) {
    if (!written?.has(name)) rename(join(previous, name), join(target, name));
  }
  // What is still held open goes with a later run.
  attempt(() => rmSync(staging, { recursive: true, force: true, maxRetries: 3 }));
}

function refuseForeignFiles(target: string): void {
  if (!existsSync(target)) return;
  if (!statSync(target).isDirectory()) throw new UsageError(`${target} is a file, not a folder.`);
  const written = new Set([...writtenFiles(target)].map((file) => file.normalize()));
  for (const file of filesIn(target, '', [MANIFEST, ...KEPT])) {
    if (written.has(file.normalize())) continue;
    const hint = 'Output replaces its whole folder. Choose another with --out, or move those files away.';
    throw new UsageError(`${target} holds files that Waylore did not write, such as "${file}".`, hint);
  }
}

function unwritable(target: string, error: unknown): UsageError {
  return new UsageError(
    `${target} cannot be replaced: ${reasonOf(error)}.`,
    'Output is built beside its folder and then swapped in. Choose a folder inside a writable one with --out.',
  );
}
