import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFiles } from '@waylore/content/scratch';
import { REPO } from '@waylore/tooling/repo';
import { expect } from 'vitest';

const FENCE = '```';
const PAGE = `---
id: all
---
!!! note
    [[other]] :smile: :material-home: $x^2$ <b onclick="x()">raw</b> {{data.gear.knife}}

${FENCE}gdscript
func walk(): pass
${FENCE}

${FENCE}mermaid
graph TD
  Well --> Spring
${FENCE}
`;

const FILES = {
  'zensical.toml': '[project]\nsite_name = "From TOML"\n',
  'waylore.config.ts':
    "import { defineConfig } from 'waylore';\nexport default defineConfig({ world: { folder: 'world', publish: true } });",
  'docs/all.md': PAGE,
  'docs/other.md': '# Other',
  'assets/data/events/all.json': '{ "id": "all", "contentId": "all" }',
  'assets/data/tables/gear.yaml': 'knife: 4711',
};

/**
 * Bundling can break a library in ways that no test of the source sees, and some libraries load only
 * for certain content. This takes a project with all such content through the built command.
 */
export async function expectEveryPartWorks(
  dir: string,
  waylore: (command: string) => Promise<string>,
): Promise<void> {
  writeFiles(dir, FILES);
  cpSync(join(REPO, 'docs/world'), join(dir, 'world'), { recursive: true });
  expect(await waylore('check --fix --walkthrough')).toMatch(/1 encounter, .*rooms/);
  for (const command of ['release', 'check', 'bundle', 'build --offline', 'build']) await waylore(command);

  const html = readFileSync(join(dir, 'site/all/index.html'), 'utf8');
  const article = html.slice(html.indexOf('<article'), html.indexOf('</article>'));
  expect(html).toContain('From TOML');
  for (const part of ['😄', '<math', '4711', '>func</span>']) expect(article).toContain(part);
  for (const part of [':material-home:', 'onclick', 'graph TD']) expect(article).not.toContain(part);
}
