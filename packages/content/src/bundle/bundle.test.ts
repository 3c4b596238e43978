import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchProject } from '../../test/scratch.ts';
import { compiled, withId } from '../../test/wiki.ts';
import { createBundle, writeBundle } from '../index.ts';

const FILES = {
  'mkdocs.yml': 'site_url: https://example.org/game/',
  'docs/index.md': 'SITE ONLY [wolf](wiki/wolf.md) ![](team.png)',
  'docs/team.png': '',
  'docs/wiki/index.md': withId('home', 'Start with [the wolf](wolf.md#tracks), or [the team](../index.md).'),
  'docs/wiki/wolf.md': withId(
    'wolf',
    '## Tracks\n\n![A print](<paw print.png>)\n\n<iframe src="https://example.org/howl"></iframe>',
    'title: Wolf',
    'category: Beasts',
    'cover: paw print.png',
    'previousIds: [dog]',
  ),
  'docs/wiki/paw print.png': 'paw',
};

async function opened(registry, options) {
  const bundle = createBundle(registry, options);
  const index = JSON.parse(await bundle.get('index.json')());
  const read = async (name, language = 0) =>
    JSON.parse(await bundle.get(`${index.locales[language].folder}/${name}`)());
  return { bundle, index, read };
}

test('holds only what ships in the game, linked by ID', async () => {
  const { bundle, index, read } = await opened(await compiled(FILES));
  expect(index).toMatchObject({ articles: ['home', 'wolf'], home: 'home', previousIds: { dog: 'wolf' } });
  expect(index.renames).toEqual({ 'article:wolf': ['dog'] });
  expect([...bundle.keys()].filter((path) => path.startsWith('assets/'))).toEqual([
    'assets/wiki/paw print.png',
  ]);
  const [home, wolf] = await read('bodies-0.json');
  expect(home.tree[0]).toContainEqual(['a', { 'data-article': 'wolf', 'data-anchor': 'tracks' }, 'the wolf']);
  expect(home.tree[0]).toContainEqual(['a', { href: 'https://example.org/game/' }, 'the team']);
  expect(wolf).toMatchObject({ cover: 'assets/wiki/paw%20print.png', backlinks: [{ id: 'home' }] });
  expect(wolf.tree[1][2][1]).toMatchObject({ src: 'assets/wiki/paw%20print.png', 'data-asset': 'src' });
  expect(JSON.stringify(wolf.tree)).not.toContain('iframe');
  expect(JSON.stringify(await read('passages-0.json'))).not.toContain('SITE ONLY');
  expect(await read('contents.json')).toEqual([
    { name: '', articles: [0] },
    { name: 'Beasts', articles: [1] },
  ]);
});

test('shows a link out of the game as text where the site has no address', async () => {
  const { read } = await opened(await compiled({ ...FILES, 'mkdocs.yml': '' }));
  expect((await read('bodies-0.json'))[0].tree[0]).toContain('the team');
});

test('has the text of each language apart, in chunks', async () => {
  const pages = Array.from({ length: 40 }, (_, n) => [
    `p${n + 10}.md`,
    `# Page ${n + 10}\n\nWords ${n + 10}.`,
  ]);
  const registry = await compiled(
    { ...Object.fromEntries(pages), 'p49.de.md': '# Seite\n\nWorte.' },
    { locales: ['en', 'de'] },
  );
  const { index, read } = await opened(registry);
  const position = index.articles.indexOf('p49');
  const [chunk, entry] = [Math.floor(position / index.chunkSize), position % index.chunkSize];
  expect(chunk).toBeGreaterThan(0);
  expect((await read('text.json', 1)).titles.slice(position - 1)).toEqual(['Page 48', 'Seite']);
  expect((await read(`summaries-${chunk}.json`))[entry].text).toBe('Words 49.');
  expect((await read(`bodies-${chunk}.json`, 1)).slice(entry - 1)).toEqual([
    { tree: [['p', {}, 'Words 48.']], fallback: 'en' },
    { tree: [['p', {}, 'Worte.']] },
  ]);
  expect((await read(`passages-${chunk}.json`))[entry]).toEqual([
    { id: 'p49', heading: 'Page 49', text: 'Words 49.' },
  ]);
  expect((await read('terms.json', 1)).terms.filter((term) => !term.includes('#')).slice(-4)).toEqual([
    'page',
    'seite',
    'words',
    'worte',
  ]);
});

test('carries diagnostics in development only', async () => {
  const registry = await compiled({ 'a.md': '[x](gone.md)' });
  expect((await opened(registry)).index).not.toHaveProperty('diagnostics');
  expect((await opened(registry, { development: true })).index.diagnostics).toMatchObject([
    { code: 'broken-link' },
  ]);
});

test('is the same bytes wherever the project lies', async () => {
  const written = async () => {
    const out = scratchProject({});
    await writeBundle(await compiled(FILES), out);
    const files = readdirSync(out, { recursive: true, withFileTypes: true }).filter((entry) =>
      entry.isFile(),
    );
    return files.map(({ parentPath, name }) => [name, readFileSync(join(parentPath, name), 'utf8')]).sort();
  };
  const first = await written();
  expect(first.map(([name]) => name)).toEqual(
    expect.arrayContaining(['index.json', 'types.d.ts', 'paw print.png']),
  );
  expect(await written()).toEqual(first);
});
