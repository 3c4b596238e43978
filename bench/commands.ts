import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const REPO: string = fileURLToPath(new URL('..', import.meta.url));

export type Command = readonly [program: string, ...args: string[]];

export function waylore(...args: string[]): Command {
  return [process.execPath, `${REPO}bin/waylore.js`, ...args];
}

export function launch([program, ...args]: Command, cwd: string): ChildProcess {
  const env = { ...process.env, ASTRO_TELEMETRY_DISABLED: '1' };
  return spawn(program, args, { cwd, env, stdio: ['ignore', 'ignore', 'pipe'] });
}

async function finish(child: ChildProcess): Promise<void> {
  let log = '';
  child.stderr?.on('data', (text) => {
    log = (log + text).slice(-2000);
  });
  const [status] = await once(child, 'close');
  if (status !== 0) throw new Error(`${child.spawnargs.join(' ')} failed:\n${log}`);
}

/** Milliseconds from a command's start to its end. It must succeed. */
export async function timeCommand(command: Command, cwd: string): Promise<number> {
  const start = performance.now();
  await finish(launch(command, cwd));
  return performance.now() - start;
}

function recordPeaks(pid: string, peaks: Map<string, number>): void {
  try {
    const status = readFileSync(`/proc/${pid}/status`, 'utf8');
    const name = /pagefind/.test(/^Name:.*/.exec(status)?.[0] ?? '') ? 'Pagefind' : 'Waylore';
    const megabytes = Number(/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? 0) / 1024;
    peaks.set(name, Math.max(peaks.get(name) ?? 0, megabytes));
    for (const thread of readdirSync(`/proc/${pid}/task`)) {
      const children = readFileSync(`/proc/${pid}/task/${thread}/children`, 'utf8');
      for (const child of children.match(/\d+/g) ?? []) recordPeaks(child, peaks);
    }
  } catch {
    // The process has just ended, or this is not Linux.
  }
}

/** The same, with the peak memory in megabytes of Waylore's largest process and Pagefind's. Linux only. */
export async function profileCommand(
  command: Command,
  cwd: string,
): Promise<{ time: number; peaks: Map<string, number> }> {
  const peaks = new Map<string, number>();
  const start = performance.now();
  const child = launch(command, cwd);
  const timer = setInterval(() => recordPeaks(String(child.pid), peaks), 100);
  await finish(child).finally(() => clearInterval(timer));
  return { time: performance.now() - start, peaks };
}
