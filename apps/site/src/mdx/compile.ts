import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Registry, TreeNode } from '@waylore/content';
import { type AstroOutput, NO_OUTPUT, runAstro, timesOf } from '../astro/run.ts';
import type { Prebuilt } from '../theme/prebuilt.ts';

/** A project's `.mdx` pages as Astro built them, with their links still open. */
export interface CompiledMdx extends AstroOutput {
  /** By file. */
  readonly bodies: ReadonlyMap<string, readonly TreeNode[]>;
}

function pagesOf({ project, editions }: Registry): string[] {
  if (!project.site.mdx) return [];
  const articles = editions.flatMap((edition) => [...edition.articles.values()]);
  return [...new Set(articles.flatMap(({ kind, file }) => (kind === 'mdx' && file ? [file] : [])))];
}

/** Changes with all that the pages are made for, but for their files. */
export function mdxKey(registry: Registry): string {
  return JSON.stringify([registry.project.site.base, pagesOf(registry)]);
}

/** Astro starts only for a project that has such pages. */
export async function compileMdx(registry: Registry, prebuilt: Prebuilt): Promise<CompiledMdx> {
  const { dir, site } = registry.project;
  const pages = pagesOf(registry);
  if (pages.length === 0) return { ...NO_OUTPUT, bodies: new Map() };

  const files = pages.map((file) => join(dir, file));
  const times = timesOf(files);
  const [{ sourceOf }, { readBody }] = await Promise.all([import('./source.ts'), import('./body.ts')]);
  const read = async (scratch: string): Promise<CompiledMdx['bodies']> => {
    const bodies = new Map<string, readonly TreeNode[]>();
    for (const [index, file] of pages.entries())
      bodies.set(file, await readBody(readFileSync(join(scratch, 'out', `${index}.html`), 'utf8')));
    return bodies;
  };
  const task = { kind: 'pages', files, sources: files.map(sourceOf), base: site.base } as const;
  const { result = new Map(), ...output } = await runAstro({ task, times, read }, dir, prebuilt);
  return { ...output, bodies: result };
}
