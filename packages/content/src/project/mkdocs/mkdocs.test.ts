import { expect, test } from 'vitest';
import { compiled } from '../../../test/wiki.ts';

const PAGES = {
  'docs/index.md': '# Welcome',
  'docs/beasts/index.md': '# Beasts',
  'docs/beasts/grey-wolf.md': '',
  'docs/plan.md': '---\ndraft: true\n---',
  'docs/art/logo.png': '',
  'docs/art/paper.png': '',
  'docs/art/unused.png': '',
  'docs/extra.css': 'body { background: url("art/paper.png?v=2") } /* url(art/unused.png) */',
};

const YAML = `
site_name: Field Notes
site_url: https://example.org/notes
copyright: '&copy; <a href="/">Us</a>'
repo_url: https://github.com/team/game
edit_uri: edit/main/docs/
extra_css: [extra.css]
theme:
  name: material
  language: de
  logo: art/logo.png
  features: [navigation.tabs]
  palette:
    - { scheme: slate, primary: deep orange, accent: green }
nav:
  - index.md
  - Beasts:
      - beasts/index.md
      - 1.10: beasts/grey-wolf.md
      - plan.md
  - Shop: https://example.org/shop
plugins:
  - redirects:
      redirect_maps:
        old/wolf.md: beasts/grey-wolf.md#top
        shop.md: https://example.org/shop
`;

const TOML = `
[project]
site_name = "Field Notes"
site_url = "https://example.org/notes"
copyright = '&copy; <a href="/">Us</a>'
repo_url = "https://github.com/team/game"
edit_uri = "edit/main/docs/"
extra_css = ["extra.css"]
nav = [
  "index.md",
  { Beasts = ["beasts/index.md", { "1.10" = "beasts/grey-wolf.md" }, "plan.md"] },
  { Shop = "https://example.org/shop" },
]
[project.theme]
language = "de"
logo = "art/logo.png"
features = ["navigation.tabs"]
[[project.theme.palette]]
scheme = "slate"
primary = "deep orange"
accent = "green"
[project.plugins.redirects.redirect_maps]
"old/wolf.md" = "beasts/grey-wolf.md#top"
"shop.md" = "https://example.org/shop"
[project.markdown_extensions.pymdownx.snippets]
`;

test.each([
  ['mkdocs.yml', YAML],
  ['mkdocs.yml', `\uFEFF${YAML.replaceAll('\n', '\r\n')}`],
  ['mkdocs.yml', YAML.replaceAll('\n', '\r').replaceAll(': ', ':\u00a0')],
  ['zensical.toml', TOML],
])('reads %s', async (file, text) => {
  const wiki = await compiled({ ...PAGES, [file]: text });
  expect(wiki.faults).toEqual([`note files-unpublished ${file}:1`]);
  expect(wiki.project.locales[0].code).toBe('de');
  expect(wiki.project.site).toMatchObject({
    name: 'Field Notes',
    url: 'https://example.org/notes/',
    base: '/notes/',
    copyright: '© Us',
    repo: { name: 'team/game' },
    logo: 'docs/art/logo.png',
    colors: { primary: 'deep orange', accent: 'green' },
    theme: 'dark',
    tabs: true,
  });
  expect(wiki.article('beasts/grey-wolf')).toMatchObject({
    title: 'Grey wolf',
    editUrl: 'https://github.com/team/game/edit/main/docs/beasts/grey-wolf.md',
  });
  expect(wiki.editions[0].nav).toEqual([
    { title: 'Welcome', id: 'index', children: [] },
    {
      title: 'Beasts',
      id: 'beasts/index',
      children: [{ title: '1.10', id: 'beasts/grey-wolf', children: [] }],
    },
    { title: 'Shop', href: 'https://example.org/shop', children: [] },
  ]);
  expect(wiki.redirects).toEqual([
    { from: 'old/wolf/', to: 'beasts/grey-wolf/#top' },
    { from: 'shop/', to: 'https://example.org/shop' },
  ]);
  expect([...wiki.assets.values()]).toEqual(['art/logo.png', 'art/paper.png', 'extra.css']);
});

test('one note lists what only Python could do', async () => {
  const wiki = await compiled({
    'docs/index.md': '',
    'base.yml': 'theme: { features: [header.autohide] }\nsite_description: Inherited',
    'mkdocs.yml': `
INHERIT: base.yml
site_name: !ENV [NAME, Field Notes]
site_url: !ENV URL
plugins: [search, minify]
markdown_extensions:
  - pymdownx.emoji:
      emoji_index: !!python/name:material.extensions.emoji.twemoji
  - toc:
      slugify: !!python/object/apply:pymdownx.slugs.slugify { kwds: { case: lower } }`,
  });
  expect(wiki.project.site).toMatchObject({ name: 'Field Notes', description: 'Inherited', url: undefined });
  expect(wiki.diagnostics).toMatchObject([
    {
      severity: 'note',
      message:
        'Waylore ignores these: features header.autohide; plugins minify; tags !ENV, !!python/name, !!python/object.',
    },
  ]);
});

test('mkdocs.yml is read as MkDocs reads it, without the repairs that other YAML gets', async () => {
  const yaml =
    'site_name: Old\nsite_name: Door no #3\nx: &x { primary: red }\ntheme:\n  palette:\n    <<: *x\n    accent: #fff';
  const { site } = (await compiled({ 'docs/index.md': '', 'mkdocs.yml': yaml })).project;
  expect([site.name, site.colors]).toEqual(['Door no', { primary: 'red' }]);
  const broken = await compiled({ 'docs/index.md': '', 'mkdocs.yml': 'nav: []\nsite_name: Notes: two' });
  expect(broken.faults).toEqual(['error mkdocs-unreadable mkdocs.yml:2']);
});

test('excluded files are no pages, but may be snippets', async () => {
  const wiki = await compiled({
    'mkdocs.yml': `
use_directory_urls: false
exclude_docs: |
  /parts/  # only included
  _*.md
  !_kept.md
markdown_extensions:
  - pymdownx.snippets: { base_path: [docs/parts], auto_append: [foot.md] }`,
    'docs/index.md': '--8<-- "intro.md"',
    'docs/parts/intro.md': 'Intro.',
    'docs/parts/foot.md': 'Foot.',
    'docs/a/_hidden.md': '',
    'docs/a/_kept.md': '',
  });
  expect(wiki.faults).toEqual([]);
  expect([...wiki.editions[0].articles.values()].map(({ url }) => url).sort()).toEqual([
    'a/_kept.html',
    'a/index.html',
    'index.html',
  ]);
  expect(await wiki.html('index')).toBe('<p>Intro.</p><p>Foot.</p>');
});

test('the i18n plugin gives the languages and the words of the navigation', async () => {
  const wiki = await compiled({
    'mkdocs.yml': `
nav: [Home: index.md]
plugins:
  - i18n:
      languages:
        - { locale: de, name: Deutsch (Schweiz), nav_translations: { Home: Start } }
        - { locale: en, default: true }
        - { locale: fr, build: false }`,
    'docs/index.md': '',
    'docs/index.de.md': '',
    'docs/index.fr.md': '',
  });
  expect(wiki.project.locales.map(({ name }) => name)).toEqual(['English', 'Deutsch (Schweiz)']);
  expect(wiki.editions.map(({ nav }) => nav[0].title)).toEqual(['Home', 'Start']);
  expect(wiki.counts.articles).toBe(1);
});

test("the URLs that Material gives blog posts redirect, and the blog's page lists them", async () => {
  const wiki = await compiled({
    'mkdocs.yml': 'plugins: [blog]',
    'docs/index.md': '[x](blog/2026/03/01/wolves-at-last/)',
    'docs/blog/index.md': '',
    'docs/blog/posts/a.md': '---\ndate: 2026-03-01\n---\n# Wolves, at last',
    'docs/blog/posts/b.md': '---\ndate: { created: 2026-04-02 }\nslug: v2.0\n---',
  });
  expect(wiki.faults).toEqual([]);
  expect(wiki.redirects).toContainEqual({ from: 'blog/2026/04/02/v2.0/', to: 'blog/posts/b/' });
  expect(await wiki.html('index')).toContain('href="blog/posts/a"');
  expect(wiki.redirects).toContainEqual({ from: 'blog/archive/2026/', to: 'blog/' });
  expect(await wiki.html('blog/index')).toMatch(/posts\/b.*posts\/a/);
});
