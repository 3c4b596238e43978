import { readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { contentsOf, scratchProject } from '../../test/scratch.ts';
import { inspect, withId } from '../../test/wiki.ts';
import { compile, move, planMove, UsageError } from '../index.ts';
import { revised } from './change.ts';

const LORE = { 'docs/index.md': '', 'docs/lore/a.md': '', 'docs/lore/wip.md': '', 'docs/lore/gm/b.md': '' };
const LINKED = { 'docs/wiki/a.md': '[[b]] and [[b]]', 'docs/wiki/b.md': '' };

test.each([
  [{ ...LORE, 'mkdocs.yml': 'exclude_docs: /lore/gm/' }, 'docs/lore', 'docs/world', /gm\/b.md is private/],
  [{ ...LORE, 'mkdocs.yml': 'draft_docs: lore/wip.md' }, 'docs/lore', 'docs/world', /wip.md is private/],
  [
    { ...LORE, 'mkdocs.yml': 'exclude_docs: /lore/*.png', 'docs/lore/x.png': '' },
    'docs/lore',
    'docs/world',
    /x.png is private/,
  ],
  [
    { ...LORE, 'mkdocs.yml': 'exclude_docs: gm/' },
    'docs/lore/a.md',
    'docs/lore/gm/',
    /no longer be published/,
  ],
  [
    { ...LORE, 'mkdocs.yml': 'exclude_docs: gm/', 'docs/index.md': '[[b]]' },
    'docs/lore/a.md',
    'docs/b.md',
    /index.md:1 names "b", which is private/,
  ],
  ...['c#d', 'c|d', 'c]]d', 'c%%d'].map((name) => [
    LINKED,
    'docs/wiki/b.md',
    `docs/wiki/${name}.md`,
    /a.md:1 would no longer lead/,
  ]),
])('refuses a move that would do harm, and changes nothing: %#', async (files, from, to, reason) => {
  const dir = scratchProject(files);
  await expect(move(dir, from, to)).rejects.toThrow(reason);
  expect(contentsOf(dir)).toEqual(files);
});

test('a move may give a wanted page its file', async () => {
  const dir = scratchProject({ 'a.md': '[[c]]', 'b.md': '' });
  await move(dir, 'b.md', 'c.md');
  expect((await compile(dir)).diagnostics).toEqual([]);
});

test('a pattern that covers the new path too lets the move go ahead', async () => {
  const dir = scratchProject({ ...LORE, 'mkdocs.yml': 'exclude_docs: gm/' });
  await move(dir, 'docs/lore', 'docs/world');
  expect(readdirSync(join(dir, 'docs/world/gm'))).toEqual(['b.md']);
});

test.each([
  ['a/link.md', 'deep/er/link.md', /symlink/],
  ['a', 'deep/a', /symlink/],
  ['b.md', 'c.md', /a\/link.md would no longer be published/],
])('refuses to break a symlink by moving %s', async (from, to, reason) => {
  const dir = scratchProject({ 'a/x.md': '', 'b.md': '' });
  symlinkSync('../b.md', join(dir, 'a/link.md'));
  await expect(move(dir, from, to)).rejects.toThrow(reason);
});

test('plans over unsaved text, and writes nothing', async () => {
  const files = { 'a.md': '', 'b.md': '' };
  const dir = scratchProject(files);
  const { revisions, renames } = await planMove(dir, 'b.md', 'c.md', {
    unsaved: new Map([['a.md', '[b](b.md)']]),
  });
  expect(revisions.map(revised)).toEqual(['[b](c.md)', '{\n  "b.md": "c.md"\n}\n']);
  expect(renames).toEqual(new Map([['b.md', 'c.md']]));
  expect(contentsOf(dir)).toEqual(files);
});

test('random moves leave the same published pages and the same link targets', async () => {
  const paths = ['top', 'a/one', 'a/two', 'a/b/one', 'c d/Höhle', 'a/gm/plot', 'a/wip', 'c d/draft'];
  const spellings = [
    (way) => `[x](${encodeURI(way)}.md)`,
    (way) => `[x](${encodeURI(way)})`,
    (way) => `<a href="${encodeURI(way)}.md">x</a>`,
    (_, to) => `[x](/${encodeURI(paths[to])}.md)`,
    (_, to) => `[[${paths[to]}|x]]`,
    (_, to) => `[[${paths[to].split('/').at(-1)}|x]]`,
    (_, to) => `[[Alias${to}]]`,
  ];
  const links = fc.array(fc.tuple(fc.constantFrom(...spellings), fc.nat(paths.length - 1)), { minLength: 3 });
  const names = ['one', 'two', 'gm', 'Alias1', 'Alias4', '100% (new)', '水', 'x#y', 'x|y', 'x%%y'];
  const moves = fc.tuple(
    fc.nat(),
    fc.constantFrom('', 'a/', 'n/', 'a/gm/', 'c d/n/'),
    fc.constantFrom(...names),
  );
  const options = { locales: ['en', 'de'] };
  const published = async (dir) => {
    const wiki = inspect(await compile(dir, options));
    const articles = wiki.editions
      .flatMap((edition) => [...edition.articles.values()])
      .filter(({ file }) => file);
    return (
      await Promise.all(
        articles.map(async ({ id, locale }) => `${id} ${locale} ${await wiki.html(id, locale)}`),
      )
    ).sort();
  };
  const outcomes = { made: 0, refused: 0 };

  await fc.assert(
    fc.asyncProperty(
      fc.array(links, { minLength: 8, maxLength: 8 }),
      fc.array(moves, { minLength: 3, maxLength: 3 }),
      async (linksOf, steps) => {
        const pages = paths.flatMap((path, id) => {
          const up = '../'.repeat(path.split('/').length - 1);
          const body = linksOf[id].map(([spell, to]) => spell(up + paths[to], to)).join('\n\n');
          const keys = [`aliases: Alias${id}`, `title: Page ${id}`, `draft: ${path.endsWith('draft')}`];
          const translation = id === 1 || id === 7 ? [[`docs/de/${path}.md`, `# Seite ${id}`]] : [];
          return [[`docs/${path}.md`, withId(`p${id}`, body, ...keys)], ...translation];
        });
        const dir = scratchProject({
          ...Object.fromEntries(pages),
          'mkdocs.yml': 'exclude_docs: /a/gm/\ndraft_docs: a/wip.md',
        });
        const before = await published(dir);
        for (const [pick, folder, name] of steps) {
          const present = readdirSync(join(dir, 'docs'), { recursive: true })
            .filter((path) => !/^de\b/.test(path))
            .sort();
          const from = present[pick % present.length];
          const files = contentsOf(dir);
          const refusal = await move(
            dir,
            `docs/${from}`,
            `docs/${folder}${name}${from.endsWith('.md') ? '.md' : ''}`,
            options,
          ).then(
            () => undefined,
            (error) => error,
          );
          outcomes[refusal ? 'refused' : 'made']++;
          if (refusal) expect([refusal, contentsOf(dir)]).toEqual([expect.any(UsageError), files]);
          else expect(await published(dir)).toEqual(before);
        }
      },
    ),
    { seed: 16, numRuns: 30 },
  );
  expect(Math.min(outcomes.made, outcomes.refused)).toBeGreaterThan(20);
}, 60_000);
