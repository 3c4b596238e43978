import { once } from 'node:events';
import { renameSync, rmSync, watch as watchFolder } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { scratchProject, writeFiles } from '../test/scratch.ts';
import { inspect, withId } from '../test/wiki.ts';
import { watch } from './index.ts';

async function watching(files) {
  const dir = scratchProject(files);
  const parsed = { count: 0 };
  const watcher = watch(dir, { onProgress: () => parsed.count++ });
  onTestFinished(() => watcher.close());
  let latest = inspect(await watcher.current());
  watcher.subscribe((registry) => {
    latest = inspect(registry);
  });
  const until = (read) => expect.poll(() => read(latest), { timeout: 30_000 });
  return { dir, parsed, until, watcher };
}

const written = ({ editions }) => [...editions[0].articles.values()].flatMap(({ file }) => file ?? []).sort();

test('parses only the page that was edited, and relinks the others', async () => {
  const { dir, parsed, until } = await watching({ 'a.md': '![[b]]', 'b.md': 'Old.', 'c.md': '' });
  writeFiles(dir, { 'b.md': 'New.' });
  await until((wiki) => wiki.html('a')).toContain('New.');
  expect(parsed.count).toBe(4);
});

test.each([
  ['docs/gm/plot.md', withId('plot', 'The butler.', 'draft: true')],
  ['docs/gm/plot.md', withId('plot', 'The butler.', 'password: swordfish')],
  ['docs/gm/plot.md', withId('plot', 'The butler.', 'title: [', 'draft: true')],
  ['docs/gm/plot.md', withId('plot', '%% The butler.')],
  ['docs/gm/.meta.yml', 'draft: true'],
  ['mkdocs.yml', 'exclude_docs: gm/'],
])('text leaves the page that embeds it once %s is saved as %j', async (file, text) => {
  const { dir, until } = await watching({
    'mkdocs.yml': 'plugins: [encryptcontent, meta]',
    'docs/gm/plot.md': withId('plot', 'The butler.'),
    'docs/embeds.md': '![](gm/plot.md)',
  });
  await until((wiki) => wiki.html('embeds')).toContain('The butler.');
  writeFiles(dir, { 'docs/gm/plot.md': withId('plot', 'The butler. Again.') });
  await until((wiki) => wiki.html('embeds')).toContain('Again.');
  writeFiles(dir, { [file]: text });
  await until((wiki) => wiki.html('embeds')).not.toContain('butler');
});

test('follows files and folders that are added, renamed, deleted and made again', async () => {
  const { dir, until } = await watching({ 'docs/wiki/a.md': '' });
  writeFiles(dir, { 'docs/wiki/x/y/b.md': '' });
  await until(written).toEqual(['docs/wiki/a.md', 'docs/wiki/x/y/b.md']);
  renameSync(join(dir, 'docs/wiki/x'), join(dir, 'docs/wiki/z'));
  await until(written).toEqual(['docs/wiki/a.md', 'docs/wiki/z/y/b.md']);
  rmSync(join(dir, 'docs/wiki'), { recursive: true });
  writeFiles(dir, { 'docs/wiki/z/y/c.md': '' });
  await until(written).toEqual(['docs/wiki/z/y/c.md']);
  writeFiles(dir, { 'docs/wiki/z/y/d.md': '' });
  await until(written).toEqual(['docs/wiki/z/y/c.md', 'docs/wiki/z/y/d.md']);
});

test('sees images, snippets and structural files that did not exist', async () => {
  const { dir, until } = await watching({
    'docs/wiki/a.md': withId('a', '![](../../art/map.png)\n\n--8<-- "parts/note.txt"'),
  });
  writeFiles(dir, { 'art/map.png': '', 'parts/note.txt': 'One.' });
  await until((wiki) => wiki.faults).toEqual([]);
  writeFiles(dir, { 'parts/note.txt': 'Two.' });
  await until((wiki) => wiki.html('a')).toContain('Two.');
  writeFiles(dir, { 'assets/map3/events.yaml': 'id: one\ncontentId: a' });
  await until((wiki) => wiki.counts.encounters).toBe(1);
  writeFiles(dir, { 'assets/data/events/more.yaml': 'id: two\ncontentId: a' });
  await until((wiki) => wiki.counts.encounters).toBe(2);
});

test('reads the config again when it or its imports change, and recovers when it breaks', async () => {
  const { dir, until } = await watching({
    'docs/wiki/a.md': '',
    'game/name.ts': "export const name = 'One';",
  });
  const config = "import { name } from './game/name.ts';\nexport default { site: { name } };";
  writeFiles(dir, { 'waylore.config.ts': config });
  await until((wiki) => wiki.project.site.name).toBe('One');
  writeFiles(dir, { 'game/name.ts': 'export const name = ;' });
  await until((wiki) => wiki.faults).toEqual(['error config-failed game/name.ts:1']);
  writeFiles(dir, { 'game/name.ts': "export const name = 'Two';" });
  await until((wiki) => [wiki.project.site.name, wiki.faults]).toEqual(['Two', []]);
});

test.each(['', 'docs/wiki/'])(
  'becomes a vault when %s.obsidian is made, and follows its settings',
  async (at) => {
    const { dir, until } = await watching({ 'docs/wiki/a.md': 'One\ntwo' });
    writeFiles(dir, { [`${at}.obsidian/workspace.json`]: '{}' });
    await until((wiki) => wiki.html('a')).toContain('<br>');
    writeFiles(dir, { [`${at}.obsidian/app.json`]: '{ "strictLineBreaks": true }' });
    await until((wiki) => wiki.html('a')).not.toContain('<br>');
    rmSync(join(dir, `${at}.obsidian/app.json`));
    await until((wiki) => wiki.html('a')).toContain('<br>');
    rmSync(join(dir, `${at}.obsidian`), { recursive: true });
    await until((wiki) => wiki.html('a')).not.toContain('<br>');
  },
);

test("is not stirred by the game's own code", async () => {
  const { dir, watcher } = await watching({ 'a.md': '', 'src/main.ts': '' });
  const before = await watcher.current();
  // This watcher hears of the change when the project's does.
  const witness = watchFolder(join(dir, 'src'));
  onTestFinished(() => witness.close());
  writeFiles(dir, { 'src/main.ts': 'play();' });
  await once(witness, 'change');
  expect(await watcher.current()).toBe(before);
});

test('follows a wiki that is deleted and made again, as when git changes branch', async () => {
  const dir = scratchProject({ 'docs/wiki/a/old.md': '', 'notes.md': '' });
  let whileReading = () => {};
  const watcher = watch(dir, { onProgress: () => whileReading() });
  onTestFinished(() => watcher.close());
  const ids = async () => [...(await watcher.current()).editions[0].articles.keys()].sort();
  await ids();

  // The wiki comes back after the settings were read without it, and before its folder is watched.
  whileReading = () => writeFiles(dir, { 'docs/wiki/a/new.md': '' });
  rmSync(join(dir, 'docs'), { recursive: true });
  writeFiles(dir, { 'docs/other.md': 'Other' });
  await expect.poll(ids, { timeout: 20_000 }).toEqual(['a/index', 'a/new', 'index']);

  whileReading = () => {};
  for (let round = 0; round < 20; round++) {
    rmSync(join(dir, round % 2 ? 'docs/wiki/a' : 'docs/wiki'), { recursive: true });
    await setImmediate();
    writeFiles(dir, { 'docs/wiki/a/saving.tmp': '' });
    renameSync(join(dir, 'docs/wiki/a/saving.tmp'), join(dir, `docs/wiki/a/${round}.md`));
    if (round % 3 === 0) await watcher.current();
  }
  await expect.poll(ids, { timeout: 20_000 }).toEqual(['a/19', 'a/index', 'index']);
}, 60_000);

test('compiles the unsaved text that it is fed, over what changes on disk, until that is taken back', async () => {
  const { dir, parsed, until, watcher } = await watching({ 'a.md': '![[b]]', 'b.md': 'Saved.' });
  async function typing(files) {
    watcher.setUnsaved(new Map(Object.entries(files)));
    return inspect(await watcher.current());
  }
  expect(await (await typing({ [join(dir, 'b.md')]: 'Typed.' })).html('a')).toContain('Typed.');
  expect(parsed.count).toBe(3);
  writeFiles(dir, { 'a.md': 'Edited. ![[b]]' });
  await until((wiki) => wiki.html('a')).toMatch(/Edited.*Typed/s);

  expect(written(await typing({ 'docs/wiki/new.md': '' }))).toEqual(['docs/wiki/new.md']);
  const config = "export default { site: { name: 'Typed' } };";
  expect((await typing({ 'waylore.config.ts': config })).project.site.name).toBe('Typed');
  expect(await (await typing({})).html('a')).toContain('Saved.');
});
