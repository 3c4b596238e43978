import { exec, spawn } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';
import type { Registry } from '@waylore/content';
import { devDependencies } from '../../../../package.json' with { type: 'json' };
import { CONTENT_ERRORS, type Status } from './status.ts';

const ASTRO_NEEDS = '22.12';
const PINNED = `node@${devDependencies.node}`;

function needsNewerNode({ editions }: Registry): boolean {
  const isOld = process.versions.node.localeCompare(ASTRO_NEEDS, 'en', { numeric: true }) < 0;
  return isOld && [...editions[0].articles.values()].some(({ kind }) => kind === 'mdx');
}

/** The path of a newer Node, if this project needs one and npm can get it. Only `.mdx` pages start Astro. */
export async function newerNodeFor(registry: Registry): Promise<string | undefined> {
  if (!needsNewerNode(registry)) return undefined;
  console.error(
    `Astro builds .mdx pages, and needs Node ${ASTRO_NEEDS}; this is ${process.versions.node}. Running under ${PINNED}, from npm.`,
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
