import { compile } from '../src/index.ts';
import type { Registry } from '../src/registry.ts';
import { type Files, scratchProject } from './scratch.ts';

export const ENCOUNTERS = 'assets/data/events/wolf.yaml';

export function article(id: string, body = '', frontmatter = ''): string {
  return `---\nid: ${id}\n${frontmatter}\n---\n${body}\n`;
}

export function config(settings: object): Files {
  return { 'waylore.config.ts': `export default ${JSON.stringify(settings)};` };
}

/** For tests: a small wiki with these files added, compiled. Each fault is `line:column code`. */
export async function compileSample(files: Files): Promise<Registry & { faults: string[] }> {
  const wiki = {
    'docs/wiki/wolf.md': article('wolf', '## The den {#den}\n\n## Diet'),
    'docs/wiki/travel.md': article('gameplay.travel', '', 'previousIds: [travel]'),
  };
  const registry = await compile(scratchProject({ ...wiki, ...files }), { cache: false });
  const faults = registry.diagnostics.map(({ line, column, code }) => `${line}:${column} ${code}`);
  return Object.assign(registry, { faults });
}
