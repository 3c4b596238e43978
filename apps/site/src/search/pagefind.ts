import { type ExecFileException, execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { digestOf, UsageError } from '@waylore/content';
import { discard, filesIn, writeInto } from '../build/files.ts';
import { PAGEFIND_FOLDER } from './format.ts';

/** Pagefind's own interfaces, for which we have ours. */
const UNUSED = /\/pagefind-.*(ui|highlight)\.(js|css)$/;
const INPUT = 'in';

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

async function run(binary: string, scratch: string, pages: number): Promise<string[]> {
  // Thousands of tiny files are slow to write, and large ones to compress, so a few of its records share one.
  const options = [
    '--site',
    INPUT,
    '--output-path',
    PAGEFIND_FOLDER,
    '--max-fragments',
    `${Math.ceil(pages / 4)}`,
  ];
  try {
    const running = promisify(execFile)(binary, options, {
      cwd: scratch,
      maxBuffer: Infinity,
      windowsHide: true,
    });
    // From here Pagefind reads no more and keeps one core busy, so the other clears up.
    running.child.stdout?.on('data', (log: string) => {
      if (log.includes('[Building search indexes]')) discard(join(scratch, INPUT));
    });
    await running;
  } catch (error) {
    throw failure(causeOf(error as ExecFileException, binary));
  }
  return filesIn(scratch, PAGEFIND_FOLDER).filter((path) => !UNUSED.test(path));
}

/** What Pagefind made. */
export interface Index {
  /** Of the documents that it read. */
  readonly digest: string;
  /** By their paths in the site. */
  readonly files: readonly string[];
}

export interface Indexing {
  readonly binary: string;
  /** By their paths in the site. */
  readonly documents: Iterable<[path: string, html: string]>;
  /** An empty folder, in which the index's files will be. */
  readonly scratch: string;
  /** An earlier index with this digest, and the site that holds it. */
  earlier(digest: string): (Index & { readonly site: string }) | undefined;
}

/** Pagefind is running once this function returns. It refuses a site without pages, which so has no index. */
export async function indexDocuments({
  binary,
  documents,
  scratch,
  earlier,
}: Indexing): Promise<Index | undefined> {
  const digests = Array.from(documents, ([path, html]) => {
    writeInto(join(scratch, INPUT), path, html);
    return digestOf(path, html);
  });
  if (digests.length === 0) return undefined;
  const digest = digestOf(binary, digests.join());
  const same = earlier(digest);
  if (!same) return { digest, files: await run(binary, scratch, digests.length) };
  // At once, before another build can replace that site.
  for (const path of same.files) writeInto(scratch, path, { copyOf: join(same.site, path) });
  return { digest, files: same.files };
}
