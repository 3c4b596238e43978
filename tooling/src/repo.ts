import { join } from 'node:path';

export const REPO = join(import.meta.dirname, '..', '..');

/** The built `waylore` command, to run with Node. */
export const COMMAND = join(REPO, 'bin', 'waylore.js');

/** The sample wiki, with the sandbox in `play/`. */
export const SAMPLE_SITE = join(REPO, 'site');
