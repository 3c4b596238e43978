import { expect, test } from 'vitest';
import { brokenLinks } from '../../e2e/crawl.ts';
import { build, config } from '../../e2e/sites.ts';
import { article } from '../../e2e/wiki.ts';

test("generated pages move aside for an author's", async () => {
  const { read, out } = await build({
    'Tags.md': 'My own tags.',
    'wanted.md': 'Outlaws. [Who](who.md)',
    'id/a.md': 'My own ID card.',
    'a.md': article({ id: 'a', tags: ['C++', 'C#', '__proto__', '..', 'c++'] }),
  });
  expect(read('Tags/index.html')).toContain('My own tags.');
  expect(read('wanted/index.html')).toContain('Outlaws.');
  expect(read('id/a/index.html')).toContain('My own ID card.');
  expect(read('tags-2/index.html').match(/wl-card-title/g)).toHaveLength(4);
  expect(read('wanted-2/index.html')).toContain('Wanted pages');
  expect(brokenLinks(out)).toEqual([]);
});

test('an awkward tag has a URL that does not depend on the other tags', async () => {
  const { list } = await build({ 'a.md': article({ tags: ['C', 'C++', 'C#', '🔥', '水', 'con'] }) });
  const folders = list().flatMap((path) => /^tags\/(.+)\//.exec(path)?.[1] ?? []);
  expect(folders.sort()).toEqual(['c', 'c-plus-plus', 'c-sharp', 'con_', '水', '🔥']);
});

test("MkDocs' flat URLs, navigation and redirects hold", async () => {
  const { read, out } = await build({
    'mkdocs.yml': `
site_name: Flat
use_directory_urls: false
nav:
  - index.md
  - Guide: [{ Setting up: guide/setup.md }]
  - Forum: https://example.com/forum
plugins:
  - redirects: { redirect_maps: { old.md: 'guide/setup.md#first' } }
`,
    'docs/index.md': '[Setup](guide/setup.md)',
    'docs/guide/setup.md': '## First',
  });
  expect(read('index.html')).toContain('<a href="/guide/setup.html">Setting up</a>');
  expect(read('index.html')).toContain('<a href="https://example.com/forum">Forum</a>');
  expect(read('old.html')).toContain('url=/guide/setup.html#first');
  expect(brokenLinks(out)).toEqual([]);
});

test("a project's strings replace the site's, and an unknown language gets English", async () => {
  const { read } = await build({
    ...config({ locales: ['fi', 'zh-TW'] }),
    'assets/data/strings/fi.yaml': 'site.search: Hae',
    'docs/wiki/index.md': 'Hei',
  });
  expect(read('index.html')).toMatch(/Skip to content[\s\S]*placeholder="Hae"/);
  expect(read('zh-TW/index.html')).toMatch(/跳至內文[\s\S]*placeholder="搜尋"/);
});

test('a locale as MkDocs spells it keeps its URL and gets a valid language tag', async () => {
  const { read } = await build({
    ...config({ locales: ['en', 'pt_BR', 'en-12'] }),
    'index.md': article({ tags: ['a'] }),
  });
  expect(read('pt_BR/index.html')).toMatch(/<html lang="pt-BR"[\s\S]*Ir para o conteúdo/);
  expect(read('index.html')).toContain('hreflang="pt-BR" href="/pt_BR/"');
});

test('an ID gets a permanent link where it can name a folder inside the site', async () => {
  const ids = ['constructor', 'Höhle/tief', 'long'.repeat(70), 'index.html'];
  const { list, out } = await build(
    Object.fromEntries(ids.map((id, index) => [`${index}.md`, article({ id })])),
  );
  expect(list().filter((path) => path.startsWith('id/'))).toEqual([
    'id/Höhle/tief/index.html',
    'id/constructor/index.html',
  ]);
  expect(brokenLinks(out)).toEqual([]);
});

test('a script in the navigation is no link', async () => {
  const { read } = await build({
    'mkdocs.yml': 'nav: [index.md, { Run: "javascript:alert(1)" }]',
    'docs/index.md': 'Hello',
  });
  expect(read('index.html')).not.toContain('javascript:');
});
