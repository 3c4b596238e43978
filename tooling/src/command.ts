import { type ChildProcess, type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { COMMAND } from './repo.ts';

export interface Ending {
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

/** Runs a program to its end, whatever its status. */
export async function run(
  program: string,
  args: readonly string[],
  options: SpawnOptions = {},
): Promise<Ending> {
  const child = spawn(program, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { status: child.exitCode, stdout, stderr };
}

/** Runs the built `waylore` command in a folder. */
export function waylore(cwd: string, ...args: string[]): Promise<Ending> {
  return run(process.execPath, [COMMAND, ...args], { cwd });
}

/** The first address that a server prints. */
export function printedUrl(server: ChildProcess, scheme = 'http'): Promise<string> {
  return new Promise((resolve, reject) => {
    let output = '';
    function read(data: Buffer): void {
      output += data;
      const url = new RegExp(`(${scheme}://\\S+)\\s`).exec(output)?.[1];
      if (url) resolve(url);
    }
    server.stdout?.on('data', read);
    server.stderr?.on('data', read);
    server.once('close', () => reject(new Error(`It ended before it printed an address:\n${output}`)));
  });
}
