import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { scratchProject, writeFiles } from '../../../test/scratch.ts';
import { compiled, inspect } from '../../../test/wiki.ts';
import { compile, move, watch } from '../../index.ts';

const mkdocs = (page, settings = '', files = {}) =>
  compiled({ 'mkdocs.yml': `site_name: Wiki\n${settings}`, 'docs/index.md': page, ...files });
const outline = (items) =>
  items.map(({ title, id, href, children }) => [title, id ?? href, ...outline(children)]);
const svg = (shape) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8">${shape}</svg>`;

describe('an MkDocs project', () => {
  test.each([
    ['!!! info ""\n    <h3>**Iron Helm**</h3>', '<h3><strong>Iron Helm</strong></h3>'],
    ['!!! info ""\n    <center>![a](//b/a.png)</center>', '<center><img alt="a" src="//b/a.png"></center>'],
    ['=== "a"\n    <div>\n    *b*\n    </div>', '<em>b</em>'],
    [
      '!!! note\n    <div>\n\n    | a |\n    |---|\n    | b |\n    </div>\n\nc',
      '</table></div></div><p>c</p>',
    ],
    ['<center>\n```\n**a**\n```\n</center>', '<code>**a**\n</code>'],
    ['<div>\n    <p>a</p>\n\n    b\n</div>', '</p>\n    b\n</div>'],
    ['<h3 markdown>*Iron* ore</h3>', '<h3 id="iron-ore">'],
    ['!!! note\n    <center>\n\n    a\n    { .b }\n    </center>', '<p class="b">a'],
    ['- <p>**a**</p>', '<strong>a</strong>'],
    ['Iron ore\nis common.\n---', '<p>Iron ore\nis common.</p><hr>'],
    ['Iron ore\n---', '<h2 id="iron-ore">Iron ore</h2>'],
    ['![a](//b/a.png){ align=right , width="30%" }', 'align="right" width="30%">'],
    ['1) one\n\n!!! note\n    a\n\n2) two', '</div><ol start="2">'],
    ['!!! note "Sharp C #"\n    a', '>Sharp C #</p>'],
    ['```mermaid\ngraph LR\nA --x|no| B\n```', '<figure class="diagram">'],
  ])('shows %j', async (page, expected) => {
    const wiki = await mkdocs(page);
    expect(await wiki.html('index')).toContain(expected);
    expect(wiki.faults).toEqual([]);
  });

  test('a comment in nested HTML stays private', async () => {
    const wiki = await mkdocs('!!! note\n    <div>a <!-- secret\n\n    secret --> %%secret%% b</div>');
    expect(await wiki.html('index')).not.toContain('secret');
  });

  test('has the H1 as the heading, and the title in the navigation', async () => {
    const wiki = await mkdocs('---\ntitle: Home\n---\n# Iron Golems');
    expect(wiki.article('index').heading).toBe('Iron Golems');
    expect(outline(wiki.editions[0].nav)).toEqual([['Home', 'index']]);
  });

  test('draws its own icons, without their scripts and comments', async () => {
    const wiki = await mkdocs(
      ':game-coin: :game-gem:',
      'markdown_extensions:\n  - pymdownx.emoji:\n      options:\n        custom_icons: [overrides/.icons]',
      { 'overrides/.icons/game/coin.svg': svg('<!-- a --><script>b</script><circle r="4"/>') },
    );
    expect(await wiki.html('index')).toMatch(/<svg [^>]*><circle r="4"><\/circle><\/svg><\/span> :game-gem:/);
  });

  test('draws an icon as its file now is, whatever is cached', async () => {
    const dir = scratchProject({
      'mkdocs.yml': 'markdown_extensions: [pymdownx.emoji: { options: { custom_icons: [icons] } }]',
      'docs/index.md': ':coin:',
    });
    for (const radius of [3, 4]) {
      writeFiles(dir, { 'icons/coin.svg': svg(`<circle r="${radius}"/>`) });
      expect(await inspect(await compile(dir, { cache: true })).html('index')).toContain(`r="${radius}"`);
    }
  });

  test.each([
    ['', 'Iron-Ore'],
    ['\n        kwds: { case: lower }', 'iron-ore'],
    ['\n        kwds: { case: lower }\n      combine_header_slug: true', 'deep_mine-iron-ore'],
  ])('makes IDs as it is told, with %j', async (more, id) => {
    const slugify = `slugify: !!python/object/apply:pymdownx.slugs.slugify${more || ' {}'}`;
    const wiki = await mkdocs(
      '## Deep mine\n=== "Iron Ore"\n    a',
      `markdown_extensions:\n  - toc: { separator: _ }\n  - pymdownx.tabbed:\n      ${slugify}`,
    );
    expect(await wiki.html('index')).toMatch(new RegExp(`<h2 id="deep_mine">.*<label id="${id}">`));
  });

  test('publishes what hosts look for, and names the other files that nothing links to', async () => {
    const files = {
      'docs/CNAME': 'a',
      'docs/robots.txt': '',
      'docs/kit/a.zip': '',
      'docs/kit/b.md.bak': '',
      'docs/kit/c.zip': '',
    };
    const settings = 'exclude_docs: c.zip';
    const wiki = await mkdocs('', settings, files);
    expect([...wiki.assets.values()]).toEqual(['CNAME', 'robots.txt']);
    expect(wiki.diagnostics).toMatchObject([
      {
        severity: 'note',
        message: expect.stringMatching(/: docs\/kit\/a\.zip\.$/),
        hint: expect.stringContaining('site.files'),
      },
    ]);
    const asked = await mkdocs('', settings, {
      ...files,
      'waylore.config.js': `export default { site: { files: ['kit/'] } };`,
    });
    expect([...asked.assets.values()]).toEqual(['CNAME', 'kit/a.zip', 'robots.txt']);
    expect(asked.faults).toEqual([]);
  });
});

describe('site.files', () => {
  const config = { 'waylore.config.js': `export default { site: { files: ['art/'] } };` };
  const draft = (body) => `---\ndraft: true\ncover: art/cover.png\n---\n${body}`;

  test("leaves out what only a draft refers to, and an editor's copies of a page", async () => {
    const art = [
      'boss.png',
      'cover.png',
      'free.png',
      'map.png',
      'shared.png',
      '#a.md#',
      'a.md.rej',
      'a.md.swp',
    ];
    const wiki = await compiled({
      ...config,
      ...Object.fromEntries(art.map((name) => [`art/${name}`, ''])),
      'index.md': '![](art/shared.png)',
      'boss.md': draft('![](art/boss.png) ![[map.png]] ![](art/shared.png)'),
    });
    expect([...wiki.assets.values()]).toEqual(['art/free.png', 'art/shared.png']);
  });

  test('follows the edits of a draft', async () => {
    const dir = scratchProject({ ...config, 'index.md': '', 'art/boss.png': '', 'boss.md': draft('') });
    const watcher = watch(dir);
    onTestFinished(() => watcher.close());
    const published = async () => [...(await watcher.current()).assets.values()];
    expect(await published()).toEqual(['art/boss.png']);
    writeFiles(dir, { 'boss.md': draft('![](art/boss.png)') });
    await expect.poll(published, { timeout: 4000 }).toEqual([]);
  });
});

test.each([
  ['A [[core plugin]] with **bold**', 'A core plugin with bold'],
  ['1. `Use` [it](a.md) on <player>, 2 * 3', '1. Use it on <player>, 2 * 3'],
])('the description %j is plain words', async (typed, words) => {
  const wiki = await compiled({ 'a.md': `---\ndescription: ${typed}\n---` });
  expect(wiki.article('a').summary).toBe(words);
  expect(wiki.faults).toEqual([]);
});

describe('a vault', () => {
  test.each([
    ['Home', { 'Home.md': '', 'README.md': '' }],
    ['lore/Start', { 'Home.md': '', 'lore/Start.md': '---\npermalink: /\n---' }],
    ['index', { 'Home.md': '', 'index.md': '' }],
  ])('has %s as its front page', async (id, files) => {
    const wiki = await compiled({ '.obsidian/app.json': '{}', ...files });
    expect([wiki.editions[0].home, wiki.article(id).url]).toEqual([id, '']);
    expect(wiki.redirects).toEqual(id === 'index' ? [] : [{ from: `${id}/`, to: '' }]);
    expect(wiki.faults).toEqual([]);
  });

  test('has infoboxes, and the sizes of the ITS theme', async () => {
    const wiki = await compiled({
      'a.md': '> [!infobox]\n> ![[a.png|cover wsmall]] ![[a.png|wolf]]',
      'a.png': '',
    });
    expect(await wiki.html('a')).toBe(
      '<div class="callout admonition infobox" data-callout="note" role="note"><p><img alt="a.png" width="200" src="a.png"> <img alt="wolf" src="a.png"></p></div>',
    );
  });

  test.each([
    ['<path d="M0 0h8"/>', true],
    ['<path fill="none" stroke="currentColor"/><path style="stroke:#000000"/>', true],
    ['<path fill="#fff"/><path stroke="#000"/>', false],
  ])('marks %s as black: %s', async (shape, isInk) => {
    const wiki = await compiled({ 'a.md': '![[a.svg]]', 'a.svg': svg(shape) });
    expect((await wiki.html('a')).includes('class="ink"')).toBe(isInk);
  });
});

describe('a GitHub wiki', () => {
  const files = {
    'Home.md':
      '[[Boss Fights]] [[the bosses|Boss Fights#Tips]] [x](Loot) [[a.png|alt=Map]] [[us|https://a.example]]',
    'Boss-Fights.md': '## Tips',
    'items/Loot.md': '',
    'Twist.md': '---\ndraft: true\n---',
    'a.png': '',
    '_Footer.md': 'By *us* <!-- secret -->',
    '_Sidebar.md':
      '[[Home]]\n\n### Play\n* [[Bosses|Boss Fights]]\n  * [Drops](Loot)\n* [[Secret|Twist]]\n* [[Gone]]\n\n**More**\n\n- [Chat](https://b.example)\n<!-- - [[Loot]] -->',
  };

  test('has its links, sidebar and footer', async () => {
    const wiki = await compiled(files);
    expect(await wiki.html('Home')).toBe(
      '<p><a href="Boss-Fights">Boss Fights</a> <a href="Boss-Fights#tips">the bosses</a> <a href="items/Loot">x</a> <img alt="Map" src="a.png"> <a href="https://a.example">us</a></p>',
    );
    expect(outline(wiki.editions[0].nav)).toEqual([
      ['Home', 'Home'],
      ['Play', undefined, ['Bosses', 'Boss-Fights', ['Drops', 'items/Loot']]],
      ['More', undefined, ['Chat', 'https://b.example']],
    ]);
    expect([...wiki.editions[0].articles.values()].map(({ title }) => title)).toEqual([
      'Boss Fights',
      'Home',
      'Loot',
      'Items',
    ]);
    expect(wiki.project.site.copyright).toBe('By us');
    expect(wiki.faults).toEqual(['warning nav-missing _Sidebar.md:7']);
  });

  test('a sidebar that is a draft, or includes one, shows none of it', async () => {
    for (const sidebar of ['---\ndraft: true\n---\n[[Secret|Home]]', '--8<-- "Twist.md"']) {
      const wiki = await compiled({
        'Home.md': '',
        'Twist.md': '---\ndraft: true\n---\n[[Secret|Home]]',
        '_Sidebar.md': sidebar,
      });
      expect(outline(wiki.editions[0].nav)).toEqual([['Home', 'Home']]);
    }
  });

  test('a move rewrites the page of a link, and not its label', async () => {
    const dir = scratchProject(files);
    await move(dir, 'Boss-Fights.md', 'Raids.md');
    expect(readFileSync(join(dir, 'Home.md'), 'utf8')).toContain('[[the bosses|Raids#Tips]]');
    expect(readFileSync(join(dir, '_Sidebar.md'), 'utf8')).toContain('[[Bosses|Raids]]');
  });
});
