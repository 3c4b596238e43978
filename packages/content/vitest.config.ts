import { defineConfig } from 'vitest/config';

// The first test of a file also loads the parser, and often zod, jiti or the highlighter.
export default defineConfig({ test: { testTimeout: 120_000 } });
