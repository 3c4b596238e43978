import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchProject, writeFiles } from '../../test/scratch.ts';
import { compiled, inspect, withId } from '../../test/wiki.ts';
import { compile, createBundle, writeBundle } from '../index.ts';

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
      ![[SECRET plan]] ![](SECRET%20plan.md) ![e](../../SECRET.png) [f](unwritten.md)`,
    'docs/SECRET-later.md': '',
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
