import { defineConfig, mergeConfig } from 'vitest/config';
import { inBrowser } from '../../vitest.shared.ts';
import vite from './vite.config.ts';

export default mergeConfig(
  vite,
  defineConfig({ test: { ...inBrowser, testTimeout: 240_000, expect: { poll: { timeout: 60_000 } } } }),
);
