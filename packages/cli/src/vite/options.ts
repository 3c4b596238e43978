import { resolve } from 'node:path';
import type { CompileOptions } from '@waylore/content';
import type { ResolvedConfig } from 'vite';

export interface WayloreOptions extends Pick<CompileOptions, 'cache' | 'locales' | 'world'> {
  /** The project's folder, relative to Vite's root. By default, that root. */
  readonly dir?: string;
  /** False leaves errors to a game that shows them itself, in `<content-health>`. */
  readonly overlay?: boolean;
  /** Where the ID types are written, relative to the project: `.waylore/types.d.ts`. False writes none. */
  readonly types?: string | false;
}

export function projectDir(config: ResolvedConfig, { dir = '.' }: WayloreOptions): string {
  return resolve(config.root, dir);
}
