import { fileURLToPath } from 'node:url';
import { compile, createBundle, formatDiagnostics, hasErrors, type Registry } from '@waylore/content';
import { type Content, loadContent } from '@waylore/runtime';
import type { GameOptions } from './game.ts';
import { Playthrough } from './playthrough.ts';

export type { Facts, GameOptions } from './game.ts';
export type { Playthrough, Said } from './playthrough.ts';

export interface PlaythroughOptions extends GameOptions {
  readonly locale?: string;
}

async function contentOf(registry: Registry, locale: string | undefined): Promise<Content> {
  const bundle = createBundle(registry);
  const content = await loadContent('', {
    locale,
    read: async (path) => JSON.parse(Buffer.from((await bundle.get(path)?.()) ?? '').toString()),
  });
  // With the scripts at hand, no step has to wait for its lines.
  await Promise.all((content.index.scripts ?? []).map(content.body));
  return content;
}

/** Compiles a project and starts a new game of it. It rejects with the diagnostics if the content has errors. */
export async function playthrough(
  dir: string | URL = '.',
  options: PlaythroughOptions = {},
): Promise<Playthrough> {
  const registry = await compile(typeof dir === 'string' ? dir : fileURLToPath(dir));
  if (hasErrors(registry.diagnostics)) {
    const errors = registry.diagnostics.filter(({ severity }) => severity === 'error');
    throw new Error(`The content has errors.\n\n${formatDiagnostics(errors, { dir: registry.project.dir })}`);
  }
  return new Playthrough(await contentOf(registry, options.locale), options);
}
