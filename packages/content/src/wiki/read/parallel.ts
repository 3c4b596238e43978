import { availableParallelism } from 'node:os';
import { setImmediate as pause } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import type { Overlay } from '../../files/overlay.ts';
import { once } from '../../maps.ts';
import type { PageFacts } from '../../markdown/page.ts';
import { parsePage } from '../../markdown/parse-page.ts';
import type { MarkdownSettings } from '../../project/project.ts';
import type { Snippets } from './snippets.ts';

/** A page as it crosses threads. Its tree is JSON, which is far smaller than the objects. */
export interface ParsedPage {
  readonly facts: PageFacts;
  /** The digest of the settings and snippets that it was parsed with. */
  readonly snippets: string;
  readonly tree?: string;
}

/** Texts to parse, which each thread takes one at a time. */
interface Queue {
  readonly texts: readonly Uint8Array[];
  /** The position of the next text that nobody has taken. */
  readonly next: Int32Array;
  readonly trees: boolean;
}

const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

export async function parseQueued(
  { texts, trees }: Queue,
  index: number,
  snippets: Snippets,
): Promise<ParsedPage> {
  const { facts, tree } = await parsePage(decoder.decode(texts[index]), snippets.parseOptions);
  return { facts, snippets: snippets.digest(facts.includes), tree: trees ? JSON.stringify(tree) : undefined };
}

export function* takeFrom({ texts, next }: Queue): Generator<number> {
  for (let index = Atomics.add(next, 0, 1); index < texts.length; index = Atomics.add(next, 0, 1))
    yield index;
}

export interface WorkerInput {
  readonly queue: Queue;
  readonly dir: string;
  readonly overlay: Overlay;
  readonly settings: MarkdownSettings;
  readonly refused: ReadonlySet<string>;
}

/** A worker loads and warms the parser again, which pays only with this much work left for it. */
const WORK_PER_WORKER_MS = 200;
const MAX_WORKERS = 3;
/** After each lap the main thread takes in what the workers have sent. */
const LAP_MS = 80;

/** A worker holds one page at a time, and would otherwise take 200 MB for its young objects. */
const WORKER_LIMITS = { maxYoungGenerationSizeMb: 24 };

/** So that the workers share one copy. */
function inSharedMemory(texts: readonly Uint8Array[]): Uint8Array[] {
  const shared = new Uint8Array(new SharedArrayBuffer(texts.reduce((sum, { length }) => sum + length, 0)));
  let end = 0;
  return texts.map((text) => {
    shared.set(text, end);
    end += text.length;
    return shared.subarray(end - text.length, end);
  });
}

/** A stretch of parsing, in ms. `worked` leaves out time spent waiting for a busy machine, as a worker would wait too. */
function startLap(): { pages: number; elapsed(): number; worked(): number } {
  const [start, cpu] = [performance.now(), process.cpuUsage()];
  const elapsed = (): number => performance.now() - start;
  return { pages: 0, elapsed, worked: () => Math.min(elapsed(), process.cpuUsage(cpu).user / 1000) };
}

/** Parses every text, on more cores once the pace so far shows that they will save time. */
export async function parseAll(
  texts: readonly Uint8Array[],
  options: { readonly snippets: Snippets; readonly trees: boolean },
  onParsed: (index: number, parsed: ParsedPage) => void,
): Promise<void> {
  const { snippets, trees } = options;
  const queue: Queue = { texts, trees, next: new Int32Array(new SharedArrayBuffer(4)) };
  const sharedQueue = once(() => ({ ...queue, texts: inSharedMemory(texts) }));
  const waiting = new Set(texts.keys());
  const workers: Worker[] = [];
  const spareCores = Math.min(MAX_WORKERS, availableParallelism() - 1);
  let wake = (): void => {};
  let stopped = 0;

  function finish(index: number, parsed: ParsedPage): void {
    waiting.delete(index);
    onParsed(index, parsed);
    if (waiting.size === 0) wake();
  }

  function addWorker(): void {
    const { files, settings, refused } = snippets;
    const workerData: WorkerInput = {
      queue: sharedQueue(),
      dir: files.dir,
      overlay: files.overlay,
      settings,
      refused,
    };
    const worker = new Worker(new URL('./parse-worker.ts', import.meta.url), {
      workerData,
      execArgv: [],
      resourceLimits: WORKER_LIMITS,
    });
    worker.on('message', (message: string) => finish(...(JSON.parse(message) as [number, ParsedPage])));
    // What a failed worker took is parsed again below, where an error reaches the caller.
    worker.on('error', () => {});
    worker.on('exit', () => {
      if (++stopped === workers.length) wake();
    });
    workers.push(worker);
  }

  try {
    let lap = startLap();
    let laps = 0;
    for (const index of takeFrom(queue)) {
      finish(index, await parseQueued(queue, index, snippets));
      lap.pages++;
      if (lap.elapsed() < LAP_MS) continue;
      // The first lap is spent loading and warming the parser, and says little of its pace.
      const workLeft = ++laps > 1 && lap.pages > 1 ? (lap.worked() / lap.pages) * (texts.length - index) : 0;
      if (workLeft > WORK_PER_WORKER_MS * (workers.length + 1) && workers.length < spareCores) addWorker();
      await pause();
      lap = startLap();
    }
    if (waiting.size > 0 && stopped < workers.length) {
      await new Promise<void>((resolve) => {
        wake = resolve;
      });
    }
    for (const index of waiting) finish(index, await parseQueued(queue, index, snippets));
  } finally {
    for (const worker of workers) void worker.terminate();
  }
}
