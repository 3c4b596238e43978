import { defineConfig } from 'vitest/config';
import { inBrowser } from '../vitest.shared.ts';

export default defineConfig({ test: inBrowser });
