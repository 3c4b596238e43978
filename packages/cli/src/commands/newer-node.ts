import { exec, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { promisify } from 'node:util';
import type { Registry } from '@waylore/content';
import { devDependencies } from '../../../../package.json' with { type: 'json' };
import { CONTENT_ERRORS, type Status } from './status.ts';

const PINNED = `node@${devDependencies.node}`;

function oldestNodeForAstro(): string {
  const astro: { engines: { node: string } } = createRequire(import.meta.url)('astro/package.json');
  return astro.engines.node.replace(/^\D+/, '');
}

/** The path of a newer Node, if this project needs one and npm can get it. Only `.mdx` pages start Astro. */
export async function newerNodeFor({ editions }: Registry): Promise<string | undefined> {
  if (![...editions[0].articles.values()].some(({ kind }) => kind === 'mdx')) return undefined;
  const needed = oldestNodeForAstro();
  const { node: running } = process.versions;
  if (running.localeCompare(needed, 'en', { numeric: true }) >= 0) return undefined;

  console.error(
    `Astro builds .mdx pages and needs Node ${needed}, not ${running}. Running under ${PINNED}, from npm.`,
  );
  try {
    // npm needs a shell on Windows, so it is asked only for the path and sees none of the user's arguments.
    const { stdout } = await promisify(exec)(
      `npm exec --yes --package=${PINNED} -- node -p process.execPath`,
    );
    return stdout.trim() === process.execPath ? undefined : stdout.trim();
  } catch {
    console.error(`npm could not get ${PINNED}. Trying with this Node.`);
    return undefined;
  }
}

/** Runs the same command line under another Node. */
export async function runUnder(node: string): Promise<Status> {
  const child = spawn(node, process.argv.slice(1), { stdio: 'inherit' });
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => child.kill(signal));
  await once(child, 'exit');
  return (child.exitCode ?? CONTENT_ERRORS) as Status;
}
