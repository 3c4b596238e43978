import { availableParallelism } from 'node:os';
import type { ViteUserConfig } from 'vitest/config';

type Options = NonNullable<ViteUserConfig['test']>;

/** A worker loads the code once, and runs file after file with it. So a test leaves no module's state changed. */
export const shared: Options = {
  isolate: false,
  maxWorkers: availableParallelism(),
  testTimeout: 120_000,
  hookTimeout: 600_000,
  expect: { poll: { timeout: 30_000 } },
};

/** A test in a browser waits for a third of its time, so there is one worker more than there are cores. */
export const inBrowser: Options = {
  ...shared,
  maxWorkers: Math.min(availableParallelism() + 1, 8),
  globalSetup: [`${import.meta.dirname}/tooling/src/chromium.ts`],
  setupFiles: [`${import.meta.dirname}/tooling/src/close-browser.ts`],
};
