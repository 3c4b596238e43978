import { compile } from '../src/compile.ts';
import { printHtml } from '../src/markdown/tree.ts';
import type { Addresses, Article, CompileOptions, Registry } from '../src/registry.ts';
import { type Files, scratchProject } from './scratch.ts';

/** Links are `href="id#anchor"`, and files `src="path/in/project"`. */
const PLAIN: Addresses = {
  article: ({ id }, anchor) => ({ href: anchor ? `${id}#${anchor}` : id }),
  asset: (file, attribute) => ({ [attribute]: file }),
};

/** A registry, with short ways for a test to look into it. */
export interface Inspected extends Registry {
  /** Each diagnostic as `severity code file:line`. */
  readonly faults: readonly string[];
  article(id: string, locale?: string): Article;
  html(id: string, locale?: string): Promise<string>;
}

export function inspect(registry: Registry): Inspected {
  function article(id: string, locale = registry.editions[0].locale): Article {
    const articles = registry.editions.find((edition) => edition.locale === locale)?.articles;
    const found = articles?.get(id);
    if (!found) throw new Error(`No article "${id}" among ${[...(articles?.keys() ?? [])].join(', ')}`);
    return found;
  }
  return {
    ...registry,
    faults: registry.diagnostics.map(
      ({ severity, code, file, line }) => `${severity} ${code} ${file}:${line}`,
    ),
    article,
    html: async (id, locale) => printHtml(await registry.body(article(id, locale), PLAIN)),
  };
}

export async function compiled(files: Files, options: CompileOptions = {}): Promise<Inspected> {
  return inspect(await compile(scratchProject(files), options));
}

/** The text of an article with an ID. Its body starts on line 4, after any further frontmatter. */
export function withId(id: string, body = '', ...frontmatter: string[]): string {
  return ['---', `id: ${id}`, ...frontmatter, '---', body].join('\n');
}
