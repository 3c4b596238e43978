import { readFileSync } from 'node:fs';
import { blankComments, readFrontmatter } from '@waylore/content/markdown';

/**
 * An `.mdx` file with its frontmatter as Waylore reads it, since Astro refuses some that we accept, and
 * without its comments. Every line keeps its number. `layout` is dropped: the theme is the layout.
 */
export function sourceOf(file: string): string {
  const text = readFileSync(file, 'utf8');
  const { data, bodyStart } = readFrontmatter(text, { typed: true });
  const lineCount = text.slice(0, bodyStart).split('\n').length - 1;
  const block = ['---', JSON.stringify({ ...data, layout: undefined }), '---'];
  const lines = lineCount >= block.length ? block : [];
  return (
    Array.from({ length: lineCount }, (_, index) => `${lines[index] ?? ''}\n`).join('') +
    blankComments(text.slice(bodyStart))
  );
}
