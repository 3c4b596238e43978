import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchProject, writeFiles } from '../../../test/scratch.ts';
import { compiled, inspect, withId } from '../../../test/wiki.ts';
import { compile, createBundle, writeBundle } from '../../index.ts';

async function published(registry) {
  const files = await Promise.all(
    [...createBundle(registry)].map(async ([path, make]) => `${path} ${await make()}`),
  );
  return [...files, ...registry.assets.keys(), JSON.stringify(registry.editions[0].nav)].join('\n');
}

test.each(['draft: true', 'Draft: Yes', 'publish: false', 'publish: "no"', 'Draft: true\ndraft: false'])(
  'a page with %s reaches nothing, and neither do its files',
  async (line) => {
    const wiki = await compiled({
      'index.md': '[a](plan.md) ![](plan.md) ![[plan#Twist]]\n\n--8<-- "plan.md"',
      'plan.md': `---\n${line}\ntitle: SECRET\n---\n## Twist\n\nSECRET ![](SECRET.png) [x](gone.md)`,
      'SECRET.png': 'SECRET',
    });
    expect(new Set(wiki.faults)).toEqual(
      new Set(['warning private-link index.md:1', 'warning snippet-missing index.md:3']),
    );
    expect(await published(wiki)).not.toContain('SECRET');
    expect(wiki.editions[0].wanted).toEqual([]);
  },
);

test.each([
  ['draft: maybe', 'warning metadata-invalid plan.md:2'],
  ['draft: true\n}', 'error frontmatter-unreadable plan.md:3'],
])('a page that may be private, by %j, is reported and kept back', async (line, fault) => {
  const wiki = await compiled({ 'plan.md': `---\n${line}\n---\nSECRET` });
  expect(wiki.faults).toEqual([fault]);
  expect(await published(wiki)).not.toContain('SECRET');
});

test.each([
  ['{ draft: true }', false],
  ['publish: later', false],
  ['draft: false\npublish: yes', true],
])('a snippet with %j in its frontmatter is included: %s', async (frontmatter, included) => {
  const wiki = await compiled({ 'a.md': '--8<-- "b.txt"', 'b.txt': `---\n${frontmatter}\n---\nWords` });
  expect((await wiki.html('a')).includes('Words')).toBe(included);
});

test('a draft keeps its translations private', async () => {
  const files = { 'plan.md': withId('plan', '', 'draft: true'), 'plan.de.md': 'SECRET' };
  expect(await published(await compiled(files, { locales: ['en', 'de'] }))).not.toContain('SECRET');
});

test('dot-folders, comments and files that nothing refers to stay out', async () => {
  const wiki = await compiled({
    'index.md': '[a](.trash/old.md) [b](.env) ![](used.png) %%SECRET ![](a.png)%% <!-- SECRET -->',
    '.trash/old.md': 'SECRET',
    '.env': 'SECRET',
    'node_modules/library/README.md': 'SECRET',
    'a.png': 'SECRET',
    'used.png': '',
  });
  expect([...wiki.assets.keys()]).toEqual(['used.png']);
  expect(await published(wiki)).not.toContain('SECRET');
});

test('nothing outside the project is reached, by a path or a symlink', async () => {
  const outer = scratchProject({
    'secret.md': 'SECRET',
    'secret.png': 'SECRET',
    'more/secret.md': 'SECRET',
    'game/.private/secret.md': 'SECRET',
    'game/notes/inside.md': 'Inside.',
    'game/docs/wiki/index.md':
      '![](../../../secret.png) ![](linked.png)\n\n--8<-- "../secret.md"\n\n--8<-- "page.md"',
  });
  const links = {
    'page.md': 'secret.md',
    'linked.png': 'secret.png',
    folder: 'more',
    'hidden.md': 'game/.private/secret.md',
    'inside.md': 'game/notes/inside.md',
    loop: 'game/docs',
  };
  for (const [name, target] of Object.entries(links))
    symlinkSync(join(outer, target), join(outer, 'game/docs/wiki', name));
  const wiki = inspect(await compile(join(outer, 'game')));
  expect(await published(wiki)).not.toContain('SECRET');
  expect([...wiki.editions[0].articles.keys()]).toEqual(['index', 'inside']);
  expect(wiki.faults).toContain('warning file-skipped docs/wiki/page.md:1');
});

test("a world's files are neither articles, embeds nor snippets", async () => {
  const wiki = await compiled(
    { 'index.md': '![[hall]]\n\n--8<-- "world/rooms/hall.md"', 'world/rooms/hall.md': 'SECRET' },
    { world: 'world' },
  );
  expect(wiki.counts.articles).toBe(1);
  expect(await wiki.html('index')).not.toContain('SECRET');
});

test('earlier output is not read as part of the wiki', async () => {
  const dir = scratchProject({ 'notes/a.md': '![[map.png]]', 'files/deep/map.png': '' });
  await writeBundle(await compile(dir), join(dir, 'notes/out'));
  expect([...(await compile(dir)).assets.keys()]).toEqual(['files/deep/map.png']);
  writeFiles(dir, { 'notes/out/new.md': '' });
  expect(inspect(await compile(dir)).faults).toEqual(['warning file-skipped notes/out:1']);
});

test('what is kept back is neither a wanted page, nor named in place of an embed', async () => {
  const wiki = await compiled({
    'mkdocs.yml': 'draft_docs: SECRET-later.md',
    'docs/index.md': `[a](.trash/SECRET.md) [b](../../SECRET.md) [c](SECRET-later.md) [[SECRET.plan|d]]
      ![[SECRET plan]] ![](SECRET%20plan.md) ![e](../../SECRET.png) [f](unwritten.md)
      [[SECRET-later|g]] [h](SECRET-later/) [i](SECRET-folder/)`,
    'docs/SECRET-later.md': '',
    'docs/SECRET-folder/a.md': '---\ndraft: true\n---',
    'docs/SECRET plan.md': withId('SECRET.plan', '', 'draft: true'),
  });
  expect(wiki.editions[0].wanted.map(({ name }) => name)).toEqual(['unwritten']);
  expect(await published(wiki)).not.toContain('SECRET');
});

test('the game gets only the files of the part that it embeds of a page outside it', async () => {
  const { gameAssets } = await compiled({
    'mkdocs.yml': '',
    'docs/wiki/a.md': '![](../notes.md#one)',
    'docs/notes.md': '---\ncover: cover.png\n---\n## One\n\n![](one.png)\n\n## Two\n\n![](two.png)',
    'docs/cover.png': '',
    'docs/one.png': '',
    'docs/two.png': '',
  });
  expect([...gameAssets]).toEqual(['docs/one.png']);
});

const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');
const idsOf = (wiki) =>
  [...wiki.editions[0].articles.values()].filter(({ file }) => file).map(({ id }) => id);

test.each([
  ['<!-- note -->\n---\ndraft: true\n---', []],
  ['%%\nnote\n%%\n\n---\npublish: false\n---', []],
  ['---\npublished: false\n---', []],
  ['----\ndraft: true\n----', ['warning privacy-unclear plan.md:2']],
  ['# Plan\r\n\r\n---\r\ntags:\r\n- a\r\ndraft: true\r\n---', ['warning privacy-unclear plan.md:6']],
  ['\u2014\nDraft: yes\n\u2014', ['warning privacy-unclear plan.md:2']],
  ['---\npublished: flase\n---', ['warning metadata-invalid plan.md:2']],
  ['---\npublished: not yet\n---', ['warning metadata-invalid plan.md:2']],
  ['---\ndraft：true\n---', ['warning privacy-unclear plan.md:2']],
  ['---\n- draft: true\n---', ['warning privacy-unclear plan.md:2']],
  ['draft: true\n', ['warning privacy-unclear plan.md:1']],
  ['---\ntitle: A\n---\n---\ndraft: true\n---', ['warning privacy-unclear plan.md:5']],
  ['---\nprivate: true\n---', ['warning privacy-unclear plan.md:2']],
  ['---\ndarft: true\n---', ['error privacy-unclear plan.md:2']],
  ['---\npubish: no\n---', ['error privacy-unclear plan.md:2']],
  ['+++\npublished = false\n+++', ['warning privacy-unclear plan.md:2']],
])('a page that opens with %j is private', async (head, faults) => {
  const wiki = await compiled({ 'plan.md': `${head}\nSECRET` });
  expect(wiki.faults).toEqual(faults);
  expect(await published(wiki)).not.toContain('SECRET');
});

test('a slip for "draft" gets a suggestion', async () => {
  const { diagnostics } = await compiled({ 'plan.md': '---\ndarft: true\n---' });
  expect(diagnostics[0].hint).toBe('Did you mean "draft"?');
});

test.each([
  '---\ncraft: true\ndrift: true\npublisher: no\npublished: 2020-01-01\ninfobox: { draft: true }\n---',
  '---\nprivate: true\ndraft: false\n---',
  '---\n# draft: true\ntitle: A\n---',
  '# Book\n\nPublished: no',
  '```yaml\n---\ndraft: true\n---\n```',
  '<!-- note -->\n---\nid: plan\n---',
])('a page that opens with %j is published', async (head) => {
  const wiki = await compiled({ 'plan.md': `${head}\n\nWords` });
  expect([wiki.faults, idsOf(wiki)]).toEqual([[], ['plan']]);
});

test.each([
  ['mkdocs.yml', utf16('exclude_docs: plan.md')],
  ['mkdocs.yml', 'exclude_docs:plan.md'],
  ['mkdocs.yml', 'exclude_docs: [plan.md'],
  ['mkdocs.yml', 'exclude_doc: plan.md'],
  ['mkdocs.yml', 'plugins: [{ exclude: { regex: "(" } }]'],
  ['waylore.config.js', 'export default { exclude: ["plan.md"]'],
  ['waylore.config.js', 'export default { exlude: ["plan.md"] }'],
])('a %s that cannot be read publishes nothing (%#)', async (file, content) => {
  const wiki = await compiled({
    [file]: content,
    'docs/plan.md': 'SECRET',
    'assets/data/strings/en.yaml': 'a: SECRET',
  });
  expect(wiki.diagnostics.filter(({ severity }) => severity === 'error').map((each) => each.file)).toContain(
    file,
  );
  expect(await published(wiki)).not.toContain('SECRET');
});

test('a .meta.yml makes drafts of the pages below it, and the nearest word counts', async () => {
  const wiki = await compiled({
    'mkdocs.yml': '',
    'docs/wip/.meta.yml': 'draft: true',
    'docs/wip/deep/a.md': '',
    'docs/wip/b.md': '---\ndraft: false\n---',
    'docs/wip/done/.meta.yml': '---\ndraft: false\n',
    'docs/wip/done/c.md': '',
    'docs/odd/.meta.yml': utf16('draft: true'),
    'docs/odd/d.md': '',
    'docs/tagged/.meta.yml': 'tags:\n  - a',
    'docs/tagged/e.md': '',
  });
  expect(idsOf(wiki)).toEqual(['tagged/e', 'wip/b', 'wip/done/c']);
  expect(wiki.faults).toEqual(['error privacy-unclear docs/odd/.meta.yml:1']);
});

test.each([
  ['exclude: { glob: ["gm/*"], regex: ["lock.d"] }', ['open', 'plain']],
  ['exclude: { enabled: !ENV [CI, false], glob: "*n.md" }', ['gm/deep/a', 'locked']],
  ['encryptcontent: {}', ['gm/deep/a', 'open', 'plain']],
  ['encryptcontent: { global_password: !ENV KEY }', ['open']],
  ['search: {}', ['gm/deep/a', 'locked', 'open', 'plain']],
])('the plugin %s leaves %j', async (plugin, ids) => {
  const wiki = await compiled({
    'mkdocs.yml': `plugins:\n  - ${plugin}`,
    'docs/gm/deep/a.md': '',
    'docs/locked.md': '---\npassword: swordfish\n---',
    'docs/open.md': '---\npassword: ""\n---',
    'docs/plain.md': '',
  });
  expect(idsOf(wiki)).toEqual(ids);
});

test.each([
  ['excluded', { 'waylore.config.js': 'export default { exclude: ["/plan.md"] }', 'plan.md': '' }],
  ['unreadable', { 'plan.md': utf16('---\ndraft: true\n---') }],
])('the translation of an %s page is private', async (_, files) => {
  const wiki = await compiled(
    { ...files, 'de/plan.md': 'SECRET', 'de/own.md': '' },
    { locales: ['en', 'de'] },
  );
  expect(idsOf(wiki)).toEqual(['own']);
});

test.each([
  ['de/plan.md', { 'docs/plan.md': '---\ndraft: true\n---', 'docs/de/plan.md': 'SECRET' }],
  ['de/b.md', { 'docs/a.md': withId('a', '', 'draft: true'), 'docs/de/b.md': withId('a', 'SECRET') }],
  ['plan.md', { 'docs/plan.md': utf16('---\ndraft: true\n---\nSECRET') }],
  ['notes.txt', { 'notes.txt': utf16('SECRET') }],
  ['notes.md', { 'notes.md': '%% a %%\n---\npublished: false\n---\nSECRET' }],
  ['later.md', { 'docs/later.md': 'SECRET' }],
  ['wip/a.md', { 'docs/wip/.meta.yml': 'draft: true', 'docs/wip/a.md': 'SECRET' }],
  ['outer.md', { 'outer.md': '--8<-- "later.md"', 'docs/later.md': 'SECRET' }],
  ['notes.md:2:2', { 'notes.md': '%%\nSECRET\n%%' }],
  ['notes.md:2:4', { 'notes.md': '<!--\nSECRET\n-->\nWords' }],
  ['notes.md:a', { 'notes.md': '<!-- --8<-- [start:a]\nSECRET\n--8<-- [end:a] -->' }],
])('the snippet %s is not included, and is reported (%#)', async (name, files) => {
  const dir = scratchProject({
    'mkdocs.yml': 'draft_docs: later.md',
    'docs/index.md': `--8<-- "${name}"`,
    ...files,
  });
  // The second run has the cache.
  for (const run of ['cold', 'warm']) {
    const wiki = inspect(await compile(dir, { locales: ['en', 'de'] }));
    expect(wiki.faults, run).toContain('warning snippet-missing docs/index.md:1');
    expect((await published(wiki)).replaceAll('\uFFFD', ''), run).not.toContain('SECRET');
  }
});

test('a snippet may be excluded, marked in comments, or hold a whole one', async () => {
  const wiki = await compiled({
    'mkdocs.yml': 'exclude_docs: part.md',
    'docs/index.md': '--8<-- "part.md:a"',
    'docs/part.md': '```\n%%\n```\n<!-- --8<-- [start:a] -->\nWords\n%%\nSECRET\n%%\n<!-- --8<-- [end:a] -->',
  });
  expect([wiki.faults, await wiki.html('index')]).toEqual([[], '<p>Words</p>']);
});

test.each([
  'assets/data/events/a.yaml',
  'assets/data/unlocks.yaml',
  'assets/data/strings/en.yaml',
  'assets/forest/events.json',
  'waylore.config.js',
  'NOTES.md',
  'NOTES.mdown',
  'docs/wiki/plan.md.bak',
])('a link does not publish %s', async (file) => {
  const wiki = await compiled({
    [file]: file.endsWith('.js') ? 'export default {}' : file.includes('strings') ? '{}' : '[]',
    'assets/map.json': '{}',
    'docs/wiki/index.md': `[a](../../${file}) ![b](../../${file}) [c](../../assets/map.json)`,
  });
  expect([...wiki.assets.keys()]).toEqual(['assets/map.json']);
  expect(new Set(wiki.faults)).toEqual(new Set(['warning private-link docs/wiki/index.md:1']));
});

test('a comment in data goes, one that is never closed is reported, and a percentage stays', async () => {
  const wiki = await compiled({
    'a.md': '---\ninfobox:\n  Speed %%SECRET%%: fast <!-- SECRET -->\n  "%%SECRET%%": SECRET\n---',
    'assets/data/strings/en.yaml': 'a: One %%SECRET%%\nb: "Two %% SECRET"\nc: "%d%% or %d%%"\nd: 100%% sure',
  });
  expect(await published(wiki)).not.toContain('SECRET');
  expect(await wiki.html('a')).toMatch(/>Speed<.*>fast</);
  expect(Object.fromEntries(wiki.structure.strings.get('en'))).toMatchObject({
    a: 'One',
    b: 'Two',
    c: '%d%% or %d%%',
    d: '100%% sure',
  });
  expect(wiki.faults).toEqual(['warning comment-unclosed assets/data/strings/en.yaml:2']);
});

test('a title is withheld with the section that defines it, and with no other', async () => {
  const text = (name) => `${name} [x][${name}]`;
  const definitions = (name) => `*[${name}]: Of ${name}\n\n[${name}]: https://example.com "Of ${name}"`;
  const wiki = await compiled({
    'mkdocs.yml': 'markdown_extensions: [{ pymdownx.snippets: { auto_append: [all.md] } }]',
    'all.md': definitions('ALL'),
    'part.md': definitions('PART'),
    'assets/data/unlocks.yaml': '- { contentId: "a#locked", when: { flag: a } }',
    'docs/a.md': withId(
      'a',
      [
        ...['OPEN', 'LOCKED', 'PART', 'ALL'].map(text),
        '## Open {#open}',
        definitions('OPEN'),
        '## Locked {#locked}',
        text('LOCKED'),
        definitions('LOCKED'),
        '--8<-- "part.md"',
      ].join('\n\n'),
    ),
  });
  const titles = (html) => Array.from(html.matchAll(/title="Of (\w+)"/g), ([, name]) => name);
  const [outside, inside] = (await wiki.html('a')).split('data-gate');
  expect(titles(outside)).toEqual(['OPEN', 'OPEN', 'ALL', 'ALL']);
  expect(titles(inside)).toEqual(['LOCKED', 'LOCKED']);
  expect(outside).not.toContain('data-title-from');
});

test('a comment in the name of the site, or in its navigation, goes', async () => {
  const { project, editions } = await compiled({
    'mkdocs.yml': 'site_name: A %%x%%\nsite_description: B <!-- x -->\nnav: [{ "C %%x%%": a.md }]',
    'docs/a.md': '',
  });
  expect([project.site.name, project.site.description, editions[0].nav[0].title]).toEqual(['A', 'B', 'C']);
});

test('a snippet of locked text is an error, and is not shown while that stands', async () => {
  const wiki = await compiled({
    'docs/wiki/a.md': withId('a', 'Open.\n\n--8<-- "docs/wiki/dragon.md"'),
    'docs/wiki/dragon.md': withId('dragon', '## SECRET\n\nSECRET'),
    'assets/data/unlocks.yaml': '- contentId: dragon',
  });
  expect(wiki.faults).toEqual(['error withheld-snippet docs/wiki/a.md:6']);
  expect(await wiki.html('a')).toContain('Open.');
  expect(JSON.stringify([await wiki.html('a'), wiki.editions[0].articles.get('a')])).not.toContain('SECRET');
});
