import { describe, expect, test } from 'vitest';
import { findAnchor, LIMITS, parsePage, printHtml, skimBody, textOf } from './index.ts';

const factsOf = async (text, options?) => (await parsePage(text, options)).facts;

describe('references', () => {
  test.each([
    [
      '[x](old%20well.md#Deep%20Water)',
      'old%20well.md#Deep%20Water',
      { path: 'old well.md', anchor: 'Deep Water' },
    ],
    ['[x](<old well.md> "Title")', '<old well.md>', { path: 'old well.md' }],
    ['[a [b] `]`](a(1).md?raw#top)', 'a(1).md?raw#top', { path: 'a(1).md', anchor: 'top' }],
    ['[x][rest]\n\n[rest]:\n  ../rest/', '../rest/', { path: '../rest/', kind: 'link' }],
    ['![a [b]](img\\map.png)', 'img\\map.png', { path: 'img/map.png', kind: 'embed' }],
    ['[x](100%.md)', '100%.md', { path: '100%.md' }],
    [
      '> <p>\n>   <img alt="" src=\'a&amp;b.png\'>\n> </p>',
      'a&amp;b.png',
      { path: 'a&b.png', syntax: 'html' },
    ],
    ['<video poster=cover.png></video>', 'cover.png', { path: 'cover.png', kind: 'embed' }],
    ['<picture><source srcset="a.webp 2x"></picture>', 'a.webp', { path: 'a.webp' }],
    ['!!! note "See [x](a.md)"\n    ==b==', 'a.md', { path: 'a.md' }],
    ['=== "A"\n\n    %%c%% $x$ [[a/B#C|d]]', '[[a/B#C|d]]', { path: 'a/B', anchor: 'C', label: 'd' }],
    ['# The [well](well.md)', 'well.md', { path: 'well.md' }],
  ])('%j is found where it was typed', async (body, typed, expected) => {
    const clean = `---\nid: a\n---\n${body}\n`;
    for (const text of [clean, `\uFEFF${clean.replaceAll('\n', '\r\n')}`]) {
      const { references } = await factsOf(text);
      expect(references).toMatchObject([expected]);
      expect(text.slice(...references[0].span)).toBe(typed);
    }
  });

  test('have true lines and columns below rewritten blocks', async () => {
    const { references } = await factsOf('%%a\nb%%\nTerm\n:   😀 [[a]]\n\n> [!tip]\n> ==x== [b](b.md)');
    expect(references).toMatchObject([
      { line: 4, column: 8 },
      { line: 7, column: 9 },
    ]);
  });

  test('are not made of code, web addresses or what the sanitiser drops', async () => {
    const text =
      '`[a](a.md)` [b](https://b.example) [c](//c.example)\n\n```\n[[d]]\n```\n\n    [[e]]\n\na <script>[f](f.md)</script>';
    expect((await factsOf(text)).references).toEqual([]);
  });
});

test('facts and faults cover what was typed, whatever was rewritten around it', async () => {
  const clean = `%% note %%
!!! tip
    See [the *well*](well.md), [[a|b]] and {{fact.hp}} or $\\frac$.

## Deep {#deep}

> <img src="a.png" onload="b"> text

--8<--
part.md:2:2
lost.md
--8<--`;
  for (const text of [clean, clean.replaceAll('\n', '\r\n')]) {
    const include = (path) => ({ 'part.md': '\n--8<-- "inner.md"', 'inner.md': '' })[path];
    const facts = await factsOf(text, { include });
    const lines = text.split('\n');
    const typed = (ranges) =>
      ranges.map(({ line, column, endLine, endColumn }) =>
        line === endLine ? lines[line - 1].slice(column - 1, endColumn - 1) : 'several lines',
      );
    const image = '<img src="a.png" onload="b">';
    expect(typed(facts.references)).toEqual(['[the *well*](well.md)', '[[a|b]]', image]);
    expect(typed([...facts.placeholders, ...facts.headings])).toEqual(['{{fact.hp}}', '## Deep {#deep}']);
    expect(typed(facts.faults)).toEqual(['lost.md', image, '$\\frac$']);
    expect(typed(facts.includes)).toEqual(['part.md', 'part.md', 'lost.md']);
    expect(facts.includes.map(({ span }) => span && text.slice(...span))).toEqual([
      'part.md',
      undefined,
      'lost.md',
    ]);
  }
});

describe('headings', () => {
  const page =
    '# Über uns\n## Food & Water\n## Food & Water\n## 水源\n## `a_b` *c* 1/2 :material-sword:\n### Deep {#deep}\ntext ^Blk';

  test("get Zensical's IDs, and one that keeps other letters", async () => {
    const { facts, tree } = await parsePage(page);
    expect(facts.opening).toMatchObject({ text: 'Über uns', id: 'uber-uns', line: 1 });
    expect(facts.headings.map(({ id }) => id)).toEqual([
      'food-water',
      'food-water_1',
      '_1',
      'a_b-c-12',
      'deep',
    ]);
    expect(printHtml(tree)).toContain('<h2 id="_1"><span id="水源"></span>水源</h2>');
  });

  test.each([
    ['food--water', 'food-water'],
    ['food--water-1', 'food-water_1'],
    ['Food & Water', 'food-water'],
    ['food water', 'food-water'],
    ['Food & Water#Deep', 'deep'],
    ['u\u0308ber-uns', 'uber-uns'],
    ['水源', '_1'],
    ['^blk', '^Blk'],
    ['drink', undefined],
    ['?', undefined],
  ])('the anchor %j is %j', async (anchor, id) => {
    expect(findAnchor(await factsOf(page), anchor)).toBe(id);
  });

  test('with explicit IDs open sections, nested by depth', async () => {
    const { tree, facts } = await parsePage('## A {#a}\n### B { #b }\n[x](x)\n### C\n## D\n> ## E {#e}');
    expect(printHtml(tree)).toBe(
      '<section data-section="a"><h2 id="a">A</h2><section data-section="b"><h3 id="b">B</h3><p><a data-ref="0">x</a></p></section><h3 id="c">C</h3></section><h2 id="d">D</h2><blockquote><h2 id="e">E</h2></blockquote>',
    );
    expect(facts.references[0].sections).toEqual(['a', 'b']);
    expect(facts.headings.filter(({ explicit }) => explicit).map(({ id }) => id)).toEqual(['a', 'b']);
  });

  test('a footnote stays inside the section that calls it', async () => {
    const { tree, facts } = await parsePage('## A {#a}\nx[^1]\n## B\ny\n\n[^1]: [Secret](s.md)');
    expect(textOf(tree.slice(0, 1))).toBe('A x Secret');
    expect(facts.references[0].sections).toEqual(['a']);
  });

  test.each([
    ['<!-- c -->\n# One\n# Two', 'One', '<h1 id="two">Two</h1>'],
    ['Banner\n\n# One', 'One', '<p>Banner</p>'],
    ['<h1>One</h1>', 'One', ''],
    ['# ![](https://a.example/a.png) One', 'One', '<p><img alt="" src="https://a.example/a.png"></p>'],
    ['## Two\n# One', undefined, '<h2 id="two">Two</h2><h1 id="one">One</h1>'],
    ['', undefined, ''],
  ])('%j has the title %j', async (text, title, html) => {
    const { facts, tree } = await parsePage(text);
    expect([facts.opening?.text, printHtml(tree)]).toEqual([title, html]);
  });
});

test('an MkDocs page may open with keys that have no fence', async () => {
  const text = 'Title: The well\r\ndescription: Deep\r\n    and dry\r\n\r\nNote: it echoes.';
  const { facts, tree } = await parsePage(text, { pythonMarkdown: true });
  expect(facts.frontmatter).toEqual({ Title: 'The well', description: 'Deep and dry' });
  expect(textOf(tree)).toBe('Note: it echoes.');
  expect((await factsOf(text)).frontmatter).toEqual({});
});

describe('limits', () => {
  const doubling = (path) => (path === 'end' ? '' : `--8<-- "${path}a"\n--8<-- "${path}b"`);

  test.each([
    ['characters', 'a'.repeat(LIMITS.pageSize + 1)],
    ['levels', '>'.repeat(101)],
    ['levels', '1. '.repeat(500_000)],
    ['underscores', 'a_'.repeat(500_000)],
    ['levels', `${'*a '.repeat(5000)}${'b* '.repeat(5000)}`],
    ['levels', '<div>'.repeat(50_000)],
    ['table cells', `${'|a'.repeat(1000)}\n${'|-'.repeat(1000)}\n${'a\n'.repeat(1000)}`],
    ['levels', doubling('')],
    ['snippets', '--8<-- "end"\n'.repeat(LIMITS.snippets + 1)],
  ])('a page with too many %s is refused, and keeps its frontmatter', async (unit, body) => {
    const { facts, tree } = await parsePage(`---\nid: a\n---\n${body}`, { include: doubling });
    expect(facts).toMatchObject({
      frontmatter: { id: 'a' },
      faults: [{ code: 'page-unreadable', severity: 'error', message: expect.stringContaining(unit) }],
    });
    expect(tree).toEqual([]);
  });

  test('a table of 20,000 rows is read whole', async () => {
    const { references } = await factsOf(`| a | b |\n|-|-|\n${'| [[x|y]] | 1 |\n'.repeat(20_000)}`);
    expect(references).toHaveLength(20_000);
  }, 60_000);
});

test('skimming finds real headings and both kinds of comment in the text as saved', async () => {
  const text =
    '## look\r\n```\r\n## no %%x%%\r\n```\r\n%%\r\n## hidden\r\n%%\r\na <!-- b -->\r\n## first_visit ##\r\n';
  const { headings, comments } = await skimBody(text);
  expect(headings.map(({ text: name, span, line }) => [name, text.slice(...span), line])).toEqual([
    ['look', '## look', 1],
    ['first_visit', '## first_visit ##', 9],
  ]);
  expect(comments.map((span) => text.slice(...span))).toEqual(['%%\r\n## hidden\r\n%%', '<!-- b -->']);
});
