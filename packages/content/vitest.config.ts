import { defineConfig } from 'vitest/config';
import { shared } from '../../vitest.shared.ts';

/** It mocks `node:fs`, which takes modules of its own. */
const MOCKING = 'src/systems.test.ts';

export default defineConfig({
  test: {
    projects: [
      { test: { ...shared, name: 'content', include: ['src/**/*.test.ts'], exclude: [MOCKING] } },
      { test: { ...shared, name: 'systems', include: [MOCKING], isolate: true } },
    ],
  },
});
