import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { scratchProject, writeFiles } from '@waylore/content/scratch';
import { parse } from 'parse5';
import { expect, onTestFinished, test, vi } from 'vitest';
import { brokenLinks } from '../../e2e/crawl.ts';
import { build, buildProject, config } from '../../e2e/sites.ts';
import { article, SETTINGS, WIKI } from '../../e2e/wiki.ts';

const bytesOf = ({ out, list }) =>
  Object.fromEntries(list().map((path) => [path, readFileSync(join(out, path), 'base64')]));

test.each([{}, { base: '/my wiki/' }, { offline: true }])('no link is broken with %j', async (options) => {
  const { out } = await build({ ...WIKI, 'docs/wiki/lore/C#.md': '# Sharp' }, options);
  expect(brokenLinks(out, encodeURI(options.base ?? '/'))).toEqual([]);
});

test('two builds of one input are the same bytes, also at once', async () => {
  const dir = scratchProject({
    ...WIKI,
    ...config({ ...SETTINGS, mdx: true }),
    'docs/wiki/Note.astro': '<b>Hi</b><style>b { color: red }</style><script>console.log(1)</script>',
    'docs/wiki/news.mdx':
      "import Note from './Note.astro';\n\n<Note /> ![](./gameplay/trail.svg)\n\n<wiki-panel />",
  });
  const [first, second] = await Promise.all(
    ['a', 'b'].map((name) => buildProject(dir, { out: join(dir, name), cache: true })),
  );
  expect(first.list()).toEqual(expect.arrayContaining(['pagefind/pagefind.js', 'news/index.html']));
  expect(bytesOf(second)).toEqual(bytesOf(first));
});

test('a cache changes no byte, before or after an edit', async () => {
  const first = await build(WIKI, { cache: true });
  const before = bytesOf(first);
  expect(bytesOf(await buildProject(first.dir, { cache: true }))).toEqual(before);
  const edit = { 'docs/wiki/lore/plain.md': 'Other words.' };
  writeFiles(first.dir, edit);
  expect(bytesOf(await buildProject(first.dir, { cache: true }))).toEqual(
    bytesOf(await build({ ...WIKI, ...edit })),
  );
});

test('a first view loads at most 20 kB of scripts and styles', async () => {
  const { read } = await build(WIKI);
  const page = read('gameplay/travel/index.html');
  const loaded = [...page.matchAll(/(?:src|href)="\/([^"?]+\.(?:js|css))/g)].map(([, path]) => read(path));
  const inline = [...page.matchAll(/<(script|style)>(.*?)<\/\1>/gs)].map(([, , code]) => code);
  expect(loaded).toHaveLength(3);
  expect([...loaded, ...inline].reduce((sum, text) => sum + gzipSync(text).length, 0)).toBeLessThanOrEqual(
    20_000,
  );
});

test('no page grows with the wiki, and a long folder still lists every page', async () => {
  const measure = async (count) => {
    const names = Array.from({ length: count }, (_, index) => `item${1000 + index}`);
    const site = await build(
      {
        'hub.md': '# Hub',
        ...Object.fromEntries(
          names.map((name) => [
            `items/${name}.md`,
            article({ tags: ['all', name], category: 'All' }, `[Hub](../hub.md) [?](no-${name}.md)`),
          ]),
        ),
      },
      { offline: true },
    );
    const pages = site.list().filter((path) => path.endsWith('.html'));
    const folders = pages
      .filter((path) => /^items\/(page\/\d+\/)?index/.test(path))
      .map(site.read)
      .join();
    expect(folders.match(/wl-card-title" href="[./]*items\/item/g)).toHaveLength(count);
    return Math.max(...pages.map((path) => site.read(path).length));
  };
  expect(await measure(900)).toBeLessThan((await measure(300)) * 1.05);
});

test('a site that knows its address has a sitemap, canonical links and Open Graph tags', async () => {
  const { read } = await build({
    ...WIKI,
    ...config({ locales: ['en', 'de', 'ja', 'ar'], site: { url: 'https://example.com/wiki/' } }),
  });
  const page = read('gameplay/travel/index.html');
  expect(page).toContain('<link rel="canonical" href="https://example.com/wiki/gameplay/travel/">');
  expect(page).toContain('hreflang="de" href="https://example.com/wiki/de/gameplay/travel/"');
  expect(page).toContain('<meta property="og:description" content="Crossing the forest costs time.">');
  expect(page).toContain('<meta property="og:image" content="https://example.com/wiki/gameplay/trail.svg">');
  expect(read('sitemap.xml')).toContain('<loc>https://example.com/wiki/lore/Q&amp;A%20100%25%20notes/</loc>');
  expect(read('sitemap.xml')).not.toMatch(/\/id\/|404/);
});

test("an author's words stay text everywhere", async () => {
  const words = '"><img src=x onerror=alert(1)></title></script>';
  const site = await build({
    ...config({
      site: {
        name: words,
        description: words,
        copyright: words,
        colors: { primary: 'red;background:url(//example.com)' },
      },
    }),
    'a.md': article(
      { id: 'a', title: words, summary: words, tags: [words], category: words, status: words },
      '[B](b.md)',
    ),
    'b.md': article({ id: 'b', related: ['a'] }, `[A](a.md)\n\n## \`${words}\``),
  });
  const tags = (node) => [node.tagName, ...(node.childNodes ?? []).flatMap(tags)];
  for (const path of site.list().filter((file) => file.endsWith('.html'))) {
    expect(tags(parse(site.read(path))), path).not.toContain('img');
    expect(site.read(path)).not.toContain('example.com');
  }
});

test("an MkDocs page shows its H1 once, and has its title in the browser's tab", async () => {
  const { out } = await build({
    'mkdocs.yml': 'site_name: Wiki',
    'docs/golems.md': '---\ntitle: Mobs\n---\n# Iron Golems\nTall.',
    'docs/CNAME': 'wiki.example',
  });
  const page = readFileSync(join(out, 'golems/index.html'), 'utf8');
  expect(page).toContain('<h1 id="iron-golems">Iron Golems</h1>');
  expect(page).toContain('<title>Mobs');
  expect(page).not.toContain('class="subtitle"');
  expect(readFileSync(join(out, 'CNAME'), 'utf8')).toBe('wiki.example');
});

test("an infobox's headings are not among the page's contents", async () => {
  const { out } = await build({ 'wolf.md': '> [!infobox]\n> ## Stats\n\n## Tracks\n## Dens' });
  const page = readFileSync(join(out, 'wolf/index.html'), 'utf8');
  expect(page).toContain('href="#tracks"');
  expect(page).not.toContain('href="#stats"');
});

test('an ID that Windows cannot use as a name has a permanent link all the same', async () => {
  const { out, list } = await build({
    'docs/wiki/constitution.md': '---\nid: con\n---\n',
    'docs/wiki/sword.md': '---\nid: item:sword\n---\n',
  });
  expect(list()).toEqual(expect.arrayContaining(['id/con~/index.html', 'id/item~3Asword/index.html']));
  expect(readFileSync(join(out, 'sword/index.html'), 'utf8')).toContain('id/item~3Asword/');
  expect(brokenLinks(out, '/')).toEqual([]);
});

test("says so when Pagefind's binary cannot start", async () => {
  vi.stubEnv('PAGEFIND_EXTENDED_BINARY_PATH', join(scratchProject({}), 'pagefind'));
  onTestFinished(vi.unstubAllEnvs);
  await expect(build({ 'docs/wiki/a.md': 'Words.' })).rejects.toThrow('cannot start: ENOENT');
});
