import { execFile, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { UsageError } from '@waylore/content';
import { discard, inScratch, readFolder, writeInto } from '../build/files.ts';
import { PAGEFIND_FOLDER } from './format.ts';

/** Thousands of tiny files are slow to write and to upload, so articles share one. A reader loads a whole file for each result. */
function fragmentsFor(articles: number): number {
  return Math.max(256, Math.ceil(articles / 2));
}

/** Pagefind's own interfaces, for which we have ours. */
const UNUSED = /^pagefind-.*(ui|highlight)\.(js|css)$/;

/** A file of Pagefind's package. */
function inPagefind(path: string): URL {
  return new URL(path, import.meta.resolve('pagefind'));
}

/** Its runner ends in the same silence whether the binary was killed or never started, so this tries the binary. */
async function whySilent(): Promise<string> {
  const { resolveBinaryPath } = await import(/* @vite-ignore */ inPagefind('resolveBinary.js').href);
  const binary: string = resolveBinaryPath(['pagefind_extended', 'pagefind']);
  const { error, status, signal } = spawnSync(binary, ['--version']);
  if (status === 0) return 'it was stopped, perhaps for lack of memory';
  return `${binary} cannot start: ${error ? (error as NodeJS.ErrnoException).code : `it ends with ${signal ?? `status ${status}`}`}`;
}

async function explain({ stderr = '' }: { stderr?: string }): Promise<never> {
  const cause = stderr.trim().split('\n')[0] || (await whySilent());
  throw new UsageError(
    `Pagefind could not build the search: ${cause}`,
    'With --offline, a site has a search that does not need it.',
  );
}

/** Pagefind's files for documents, both by their paths. It is running once this function returns. */
export function runPagefind(documents: ReadonlyMap<string, Uint8Array>): Promise<Map<string, Uint8Array>> {
  return inScratch(async (scratch) => {
    for (const [path, html] of documents) writeInto(join(scratch, 'in'), path, html);
    // Its command is faster than its Node API.
    const command = fileURLToPath(inPagefind('runner/bin.cjs'));
    const fragments = `${fragmentsFor(documents.size)}`;
    const options = ['--site', 'in', '--output-path', 'out', '--max-fragments', fragments];
    const run = promisify(execFile)(process.execPath, [command, ...options], {
      cwd: scratch,
      maxBuffer: Infinity,
    });
    // From here Pagefind reads no more and keeps one core busy, so the other clears up.
    run.child.stdout?.on('data', (log: string) => {
      if (log.includes('[Building search indexes]')) discard(join(scratch, 'in'));
    });
    await run.catch(explain);
    const files = [...readFolder(join(scratch, 'out'))].filter(([path]) => !UNUSED.test(path));
    return new Map(files.map(([path, content]) => [PAGEFIND_FOLDER + path, content]));
  });
}
