import { afterAll } from 'vitest';
import { closeTestBrowser } from './test-browser.ts';

afterAll(closeTestBrowser);
