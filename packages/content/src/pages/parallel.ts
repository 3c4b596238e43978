import { availableParallelism } from 'node:os';
import { setImmediate as pause } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import type { MarkdownSettings } from '../project/project.ts';
import { type Parsed, parseQueued, type Queue, takeFrom } from './parse.ts';
import type { Surroundings } from './surroundings.ts';

export interface WorkerInput {
  readonly queue: Queue;
  readonly dir: string;
  readonly settings: MarkdownSettings;
}

/** A worker loads and warms the parser again, which pays only with this much work left for it. */
const WORK_PER_WORKER_MS = 600;
const MAX_WORKERS = 3;
const PAUSE_EVERY_MS = 100;

/** Parses every text, on more cores once the pace so far shows that they will save time. */
export async function parseAll(
  texts: readonly string[],
  options: { readonly surroundings: Surroundings; readonly trees: boolean },
  onParsed: (index: number, parsed: Parsed) => void,
): Promise<void> {
  const { surroundings, trees } = options;
  const queue: Queue = { texts, trees, next: new Int32Array(new SharedArrayBuffer(4)) };
  const waiting = new Set(texts.keys());
  const workers: Worker[] = [];
  const spareCores = Math.min(MAX_WORKERS, availableParallelism() - 1);
  let wake = (): void => {};
  let stopped = 0;

  function finish(index: number, parsed: Parsed): void {
    waiting.delete(index);
    onParsed(index, parsed);
    if (waiting.size === 0) wake();
  }

  function addWorker(): void {
    const workerData: WorkerInput = { queue, dir: surroundings.dir, settings: surroundings.settings };
    const worker = new Worker(new URL('./parse-worker.ts', import.meta.url), { workerData, execArgv: [] });
    worker.on('message', (message: string) => finish(...(JSON.parse(message) as [number, Parsed])));
    // What a failed worker took is parsed again below, where an error reaches the caller.
    worker.on('error', () => {});
    worker.on('exit', () => {
      if (++stopped === workers.length) wake();
    });
    workers.push(worker);
  }

  try {
    let lap = { start: performance.now(), pages: 0 };
    for (const index of takeFrom(queue)) {
      finish(index, await parseQueued(queue, index, surroundings));
      lap.pages++;
      const elapsed = performance.now() - lap.start;
      if (elapsed < PAUSE_EVERY_MS) continue;
      const workLeft = (elapsed / lap.pages) * (texts.length - index);
      const paysOff = lap.pages > 1 && workLeft > WORK_PER_WORKER_MS * (workers.length + 1);
      if (paysOff && workers.length < spareCores) addWorker();
      await pause();
      lap = { start: performance.now(), pages: 0 };
    }
    if (waiting.size > 0 && stopped < workers.length) {
      await new Promise<void>((resolve) => {
        wake = resolve;
      });
    }
    for (const index of waiting) finish(index, await parseQueued(queue, index, surroundings));
  } finally {
    for (const worker of workers) void worker.terminate();
  }
}
