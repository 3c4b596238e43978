import { randomUUID } from 'node:crypto';
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { reasonOf, UsageError } from '../diagnostics/errors.ts';

const CLAIM = /^\.waylore-writing-(\d+)-\w+$/;
const PATIENCE_MS = 60_000;

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** The claim of another run that is alive, if there is one. Those of killed runs are removed. */
function rivalOf(own: string, dir: string): string | undefined {
  return readdirSync(dir).find((name) => {
    const pid = name === own ? undefined : CLAIM.exec(name)?.[1];
    if (pid === undefined) return false;
    if (isRunning(Number(pid))) return true;
    rmSync(join(dir, name), { force: true });
    return false;
  });
}

/**
 * Does some work while no other run does any in the folder. Each run puts down a claim and then looks for others,
 * so of two at least one sees the other, and steps back.
 */
export async function withLock<Result>(dir: string, work: () => Promise<Result>): Promise<Result> {
  const own = `.waylore-writing-${process.pid}-${randomUUID().slice(0, 8)}`;
  for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(20 + 100 * Math.random())) {
    try {
      writeFileSync(join(dir, own), '');
    } catch (error) {
      throw new UsageError(`${dir} cannot be written: ${reasonOf(error)}.`);
    }
    try {
      const rival = rivalOf(own, dir);
      if (rival === undefined) return await work();
      if (Date.now() > deadline)
        throw new UsageError(
          'Another command is writing these files.',
          `If none is, delete ${join(dir, rival)}.`,
        );
    } finally {
      rmSync(join(dir, own), { force: true });
    }
  }
}
