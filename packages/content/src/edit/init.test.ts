import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { contentsOf, scratchProject } from '../../test/scratch.ts';
import { compile, init } from '../index.ts';

const STARTER = fileURLToPath(new URL('../../../cli/starter', import.meta.url));

async function published(dir) {
  const { editions, project, diagnostics } = await compile(dir);
  const articles = [...editions[0].articles.values()].filter(({ file }) => file);
  return {
    name: project.site.name,
    diagnostics,
    pages: articles.map(({ file, url, inGame }) => `${file} ${url} ${inGame}`),
  };
}

test.each([
  [
    'beside a config with exclude',
    {
      'waylore.config.js': "export default { exclude: ['gm/'] }",
      'docs/wiki/index.md': '# Mine',
      'docs/wiki/gm/plot.md': '',
    },
  ],
  ['in a plain folder of Markdown', { 'README.md': '# Mine', 'lore/wolf.md': '' }],
  ['beside a README that a site was built of', { 'README.md': '# Mine', 'site/.waylore-output': '[]' }],
  [
    'in an MkDocs project',
    { 'mkdocs.yml': 'site_name: Mine\nexclude_docs: /gm/', 'docs/index.md': '', 'docs/gm/plot.md': '' },
  ],
])('%s, what was published stays so, and the starter joins it', async (_, files) => {
  const dir = scratchProject(files);
  const before = await published(dir);
  await init(dir, STARTER);
  const { pages, ...rest } = await published(dir);
  const isStarter = (page) => /(?:travel|water|first-steps)\.md \S+ true/.test(page);
  expect({ ...rest, pages: pages.filter((page) => !isStarter(page)) }).toEqual(before);
  expect(pages.filter(isStarter)).toHaveLength(3);
});

test("a repository's README alone is no wiki", async () => {
  const dir = scratchProject({ 'README.md': '' });
  expect((await init(dir, STARTER)).leftOut).toEqual(['README.md']);
  expect((await published(dir)).pages).toContain('docs/wiki/index.md  true');
});

test('a starter that the project would reject is not written', async () => {
  const files = { 'waylore.config.js': "export default { triggers: ['dawn'] }" };
  const dir = scratchProject(files);
  await expect(init(dir, STARTER)).rejects.toThrow(/encounters.yaml:\d+ would have an error/);
  expect(contentsOf(dir)).toEqual(files);
});
