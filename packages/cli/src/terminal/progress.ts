import type { CompileOptions } from '@waylore/content';

type OnProgress = NonNullable<CompileOptions['onProgress']>;

/** Work that ends sooner than this shows no progress. */
const QUIET_MS = 800;
const REDRAW_MS = 80;
const LOG_LINE_MS = 2000;
const CLEAR_LINE = '\r\x1b[K';

/** Shows the steps of long work on stderr: one line redrawn in a terminal, a few lines in a log. */
export async function withProgress<Result>(
  work: (onProgress: OnProgress) => Promise<Result>,
): Promise<Result> {
  const { stderr } = process;
  let due = QUIET_MS;
  let shownStep: string | undefined;

  function onProgress(step: string, done: number, total: number): void {
    const now = performance.now();
    if (now < (step === shownStep ? due : QUIET_MS)) return;
    const text = total > 1 ? `${step} ${done}/${total}` : step;
    stderr.write(stderr.isTTY ? CLEAR_LINE + text : `${text}\n`);
    shownStep = step;
    due = now + (stderr.isTTY ? REDRAW_MS : LOG_LINE_MS);
  }

  try {
    return await work(onProgress);
  } finally {
    if (stderr.isTTY && shownStep !== undefined) stderr.write(CLEAR_LINE);
  }
}
