import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { type CompileOptions, type Watcher, watch } from '@waylore/content';

/**
 * Watches a project for `vite build --watch`, and rewrites the file `stamp` after each change. The bundler
 * watches that one file: a list of the sources would miss new ones, and their folders may hold its output.
 */
export function watchWithStamp(dir: string, stamp: string, options: CompileOptions): Watcher {
  function touch(): void {
    mkdirSync(dirname(stamp), { recursive: true });
    writeFileSync(stamp, String(Date.now()));
  }
  touch();
  const watcher = watch(dir, options);
  watcher.subscribe(touch);
  return watcher;
}
