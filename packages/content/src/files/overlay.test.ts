import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchProject } from '../../test/scratch.ts';
import { room } from '../../test/vaults.ts';
import { compiled, inspect, withId } from '../../test/wiki.ts';
import { compile } from '../index.ts';
import { ProjectFiles } from './files.ts';

const SAVED = {
  'mkdocs.yml': 'site_name: Saved',
  'docs/a.md': withId('a', '[Old](old/b.md)\n\n--8<-- "parts/note.txt"'),
  'docs/kept.md': '[Gone](gone.md) and [new](new/deep/c.md#top)',
  'docs/gone.md': '',
  'docs/old/b.md': '',
  'parts/note.txt': 'Saved.',
  'assets/data/events/gone.yaml': 'id: gone\ncontentId: a',
};

async function outcomeOf(wiki) {
  const ids = [...wiki.editions[0].articles.keys()];
  const bodies = await Promise.all(ids.map((id) => wiki.html(id)));
  const { diagnostics, counts, assets, redirects } = wiki;
  return { ids, bodies, diagnostics, counts, assets, redirects, digest: wiki.digest() };
}

test('a compile through an overlay equals a compile of the same files on disk', async () => {
  const written = {
    'mkdocs.yml': 'site_name: Unsaved\nextra_css: [extra.css]',
    'waylore.config.ts': "export default { locales: ['en', 'de'], world: 'vault', sources: ['src/*.ts'] };",
    'waylore.redirects.json': '{ "old/b.md": "new/deep/c.md" }',
    'docs/a.md': withId('a', '![](art/map.png) [[c]]\n\n--8<-- "parts/note.txt"\n\n--8<-- "more/new.txt"'),
    'docs/new/deep/c.md': '# C\n\n## Top',
    'docs/art/map.png': new Uint8Array([1, 2]),
    'parts/note.txt': 'Unsaved.',
    'more/new.txt': 'New.',
    'docs/extra.css': 'body { background: url(art/paper.png) }',
    'docs/art/paper.png': '',
    'assets/cave/events.yaml': 'id: new\ncontentId: a\nlevl: notice',
    'src/main.ts': '<p data-wiki-id="nobody">',
    'vault/rooms/hall.md': room(),
  };
  const overlay = new Map([
    ...Object.entries(written),
    ['docs/gone.md', null],
    ['docs/old', null],
    ['assets/data', null],
  ]);
  const dir = scratchProject(SAVED);
  const before = await outcomeOf(inspect(await compile(dir)));

  const unsaved = await outcomeOf(inspect(await compile(dir, { unsaved: overlay })));
  expect(unsaved).toEqual(
    await outcomeOf(await compiled({ 'docs/kept.md': SAVED['docs/kept.md'], ...written })),
  );
  expect(unsaved.diagnostics.map(({ file }) => file)).toEqual(
    expect.arrayContaining(['assets/cave/events.yaml', 'src/main.ts']),
  );
  expect([unsaved.counts.rooms, unsaved.assets.has('docs/art/paper.png')]).toEqual([1, true]);
  expect(unsaved.bodies.join()).toMatch(/Unsaved\..*New\./s);
  expect(await outcomeOf(inspect(await compile(dir)))).toEqual(before);
});

test('listing, globbing, reading and real paths see an overlay, also through a symlink', () => {
  const dir = scratchProject({ 'data/1.yaml': 'saved', 'data/2.yaml': '', 'old/a.yaml': '' });
  symlinkSync(join(dir, 'data'), join(dir, 'link'), 'junction');
  const changes = { 'link/1.yaml': 'unsaved', 'data/2.yaml': null, 'data/new/10.yaml': '', old: null };
  const files = new ProjectFiles(dir, new Map(Object.entries({ ...changes, 'old/b.yaml': '' })));

  expect(files.list('link')).toEqual([
    ['1.yaml', 'file'],
    ['new', 'folder'],
  ]);
  expect(files.glob(['**/*.yaml', '!link/**'])).toEqual(['data/1.yaml', 'data/new/10.yaml', 'old/b.yaml']);
  expect([files.text('data/1.yaml'), files.text('link/1.yaml')]).toEqual(['unsaved', 'unsaved']);
  expect(files.realPath('link/new/10.yaml')).toBe('data/new/10.yaml');
  expect([files.exists('link/2.yaml'), files.exists('old/a.yaml')]).toEqual([false, false]);
  expect(() => files.bytes('data/2.yaml')).toThrow('ENOENT');
});
