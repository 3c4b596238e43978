export interface Bench {
  /** For generated wikis. It differs from run to run unless given, so that nothing is tuned to one. */
  readonly seed: number;
  /** How often each command is timed. The median counts. */
  readonly runs: number;
  /** Real MkDocs projects to build as well. */
  readonly sites: readonly string[];
  /** The folder that holds the real wikis of `search/corpora.ts`. */
  readonly corpora: string | undefined;
  /** A new empty folder, removed at the end. */
  folder(name: string): string;
}

function median(values: readonly number[]): number {
  return values.toSorted((left, right) => left - right)[Math.floor(values.length / 2)] ?? Number.NaN;
}

/** Takes each measurement in turn, `runs` times over, so that a noisy minute hits all alike. */
export async function medians<Name extends string>(
  runs: number,
  measures: Record<Name, () => number | Promise<number>>,
): Promise<Record<Name, number>> {
  const names = Object.keys(measures) as Name[];
  const samples = new Map(names.map((name) => [name, [] as number[]]));
  for (let run = 0; run < runs; run++) {
    for (const name of names) samples.get(name)?.push(await measures[name]());
  }
  return Object.fromEntries([...samples].map(([name, values]) => [name, median(values)])) as Record<
    Name,
    number
  >;
}

/** Milliseconds for one call, from as many as fit in a third of a second. */
export async function timeCall(work: () => unknown): Promise<number> {
  for (let calls = 1; ; calls *= 2) {
    const start = performance.now();
    for (let call = 0; call < calls; call++) {
      const result = work();
      if (result instanceof Promise) await result;
    }
    const elapsed = performance.now() - start;
    if (elapsed > 150) return elapsed / calls;
  }
}

/** Milliseconds for a single call. */
export async function timeOnce(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function duration(milliseconds: number): string {
  const [scale, unit] = milliseconds >= 1000 ? [1e-3, 's'] : milliseconds >= 1 ? [1, 'ms'] : [1e3, 'µs'];
  return `${Number((milliseconds * scale).toPrecision(3))} ${unit}`;
}

export function report(work: string, result: string, met?: boolean): void {
  console.log(`  ${met === undefined ? '    ' : met ? 'met ' : 'MISS'}  ${work.padEnd(46)} ${result}`);
}

/** Reports how many times faster Waylore is than a peer. */
export function versus(work: string, ours: number, peer: string, theirs: number, target: number): void {
  const ratio = theirs / ours;
  const figures = `${duration(ours)}, ${peer} ${duration(theirs)}`;
  report(work, `${ratio.toFixed(1)}x (target ${target}x): ${figures}`, ratio >= target);
}

/** Reports how a cost grows from a small input to a large one. */
export function growth(work: string, small: number, large: number, limit: number): void {
  const ratio = large / small;
  report(
    work,
    `${ratio.toFixed(1)}x (limit ${limit}x): ${duration(small)}, then ${duration(large)}`,
    ratio <= limit,
  );
}
