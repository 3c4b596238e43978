import { type ExecFileException, execFile } from 'node:child_process';
import { cpSync, readdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { digestOf, UsageError } from '@waylore/content';
import { discard, inScratch, writeInto } from '../build/files.ts';
import { PAGEFIND_FOLDER } from './format.ts';

/** Pagefind's own interfaces, for which we have ours. */
const UNUSED = /^pagefind-.*(ui|highlight)\.(js|css)$/;

function failure(cause: string): UsageError {
  return new UsageError(
    `Pagefind could not build the search: ${cause}`,
    'With --offline, a site has a search that does not need it.',
  );
}

/** The binary itself is faster than Pagefind's Node API, and starts sooner than its command. */
export async function findPagefind(): Promise<string> {
  const resolver = new URL('resolveBinary.js', import.meta.resolve('pagefind'));
  const { resolveBinaryPath } = await import(/* @vite-ignore */ resolver.href);
  try {
    return resolveBinaryPath(['pagefind_extended', 'pagefind']);
  } catch {
    throw failure(`its binary for ${process.platform}-${process.arch} is not installed`);
  }
}

function causeOf({ stderr = '', code, signal }: ExecFileException, binary: string): string {
  const [said] = stderr.trim().split('\n');
  if (said) return said;
  if (signal === 'SIGKILL') return 'it was stopped, perhaps for lack of memory';
  return `${binary} cannot start: ${typeof code === 'string' ? code : `it ends with ${signal ?? `status ${code}`}`}`;
}

async function run(binary: string, input: string, pages: number, site: string): Promise<void> {
  const output = join(site, PAGEFIND_FOLDER);
  // Thousands of tiny files are slow to write, and large ones to compress, so a few of its records share one.
  const options = ['--site', input, '--output-path', output, '--max-fragments', `${Math.ceil(pages / 4)}`];
  try {
    // It would heed a file of settings in the folder where it runs.
    const running = promisify(execFile)(binary, options, {
      cwd: dirname(input),
      maxBuffer: Infinity,
      windowsHide: true,
    });
    // From here Pagefind reads no more and keeps one core busy, so the other clears up.
    running.child.stdout?.on('data', (log: string) => {
      if (log.includes('[Building search indexes]')) discard(input);
    });
    await running;
  } catch (error) {
    throw failure(causeOf(error as ExecFileException, binary));
  }
  for (const name of readdirSync(output)) if (UNUSED.test(name)) rmSync(join(output, name));
}

export interface Indexing {
  readonly binary: string;
  /** By their paths in the site. */
  readonly documents: Iterable<[path: string, html: string]>;
  /** The folder of the site. */
  readonly folder: string;
  /** That of an earlier site whose documents had this digest. */
  earlier(digest: string): string | undefined;
}

/** Puts Pagefind's files into a site, and gives the documents' digest. It is running once this function returns. */
export function indexDocuments({
  binary,
  documents,
  folder,
  earlier,
}: Indexing): Promise<string | undefined> {
  return inScratch(async (scratch) => {
    const input = join(scratch, 'in');
    const digests = Array.from(documents, ([path, html]) => {
      writeInto(input, path, html);
      return digestOf(path, html);
    });
    // Pagefind refuses a site without pages.
    if (digests.length === 0) return undefined;
    const digest = digestOf(binary, digests.join());
    const same = earlier(digest);
    if (same) cpSync(join(same, PAGEFIND_FOLDER), join(folder, PAGEFIND_FOLDER), { recursive: true });
    else await run(binary, input, digests.length, folder);
    return digest;
  });
}
