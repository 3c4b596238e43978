import { defineConfig, mergeConfig } from 'vitest/config';
import { inBrowser } from '../../vitest.shared.ts';

export default mergeConfig({ test: inBrowser }, defineConfig({ test: { globalSetup: ['./test/setup.ts'] } }));
