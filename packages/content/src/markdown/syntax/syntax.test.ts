import { describe, expect, test } from 'vitest';
import { mapTree, parsePage, printHtml, textOf } from '../index.ts';

/** The page's HTML, with callouts in short. */
async function html(text, options?) {
  const { tree } = await parsePage(text, options);
  return printHtml(
    mapTree(tree, ([tag, attributes, ...children]) => {
      if (attributes.class?.startsWith('callout-title')) return [['title', {}, ...children]];
      if (!attributes['data-callout']) return undefined;
      return [
        [`${tag}.${attributes['data-callout']}${'open' in attributes ? '.open' : ''}`, {}, ...children],
      ];
    }),
  );
}

const gives = (options?) => async (text, expected) => expect(await html(text, options)).toBe(expected);
const math = (kind, tex) => `<span class="math" data-math="${kind}">${tex}</span>`;

describe('Obsidian', () => {
  test.each([
    [
      '[[a/B#C]] [[_a_|b]] [[#^x]]',
      '<p><a data-ref="0">a/B &gt; C</a> <a data-ref="1">b</a> <a data-ref="2">^x</a></p>',
    ],
    [
      '![[map.png|90x60]] ![a|90](m.png)',
      '<p><img alt="map.png" width="90" height="60" data-ref="0"> <img alt="a" width="90" data-ref="1"></p>',
    ],
    [
      '| ![[m.png\\|90]] | [[a|b]] |\n|-|-|',
      '<table><thead><tr><th><img alt="m.png" width="90" data-ref="0"></th><th><a data-ref="1">b</a></th></tr></thead></table>',
    ],
    [
      '> [!tip]- *A*\n> b\n> > [!lore]+\n> > c',
      '<details.tip><title><em>A</em></title><p>b</p><details.note.open><title>Lore</title><p>c</p></details.note.open></details.tip>',
    ],
    [
      '- > [!CAUTION]\n  > 2. b',
      '<ul><li><div.warning><title>Caution</title><ol start="2"><li>b</li></ol></div.warning></li></ul>',
    ],
    ['==*a* b== and a == b == c', '<p><mark><em>a</em> b</mark> and a == b == c</p>'],
    [
      'a ^one\n\n- b ^two\n\n> c\n\n^three',
      '<p id="^one">a</p><ul><li id="^two">b</li></ul><blockquote id="^three"><p>c</p></blockquote>',
    ],
    [
      '| a |\n|-|\n| b |\n^t',
      '<table id="^t"><thead><tr><th>a</th></tr></thead><tbody><tr><td>b</td></tr></tbody></table>',
    ],
    ['#a/b #1 a#b #ff0000', '<p><span class="hashtag">#a/b</span> #1 a#b #ff0000</p>'],
    ['$a_1*b*$ costs $5 and $10', `<p>${math('inline', 'a_1*b*')} costs $5 and $10</p>`],
    ['> $$\n> a\\\\\n> - b\n> $$', `<blockquote><p>${math('block', 'a\\\\\n- b')}</p></blockquote>`],
    [
      '**水源。**です、これは**「水」**だ',
      '<p><strong>水源。</strong>です、これは<strong>「水」</strong>だ</p>',
    ],
    ['```dataview\nLIST\n```', '<pre><code class="language-dataview">LIST\n</code></pre>'],
  ])('%j', gives());

  test('an inline note joins the footnotes', async () => {
    expect(textOf((await parsePage('a^[See [b](b.md)] c[^n]\n\n[^n]: D\n[^unused]: E')).tree)).toBe(
      'a c See b D',
    );
  });

  test.each([
    'a %%secret%% b',
    'a %%secret\n\n## secret\n\n[[secret]]%% b',
    'a\n%%\n```\nsecret\n%%\n%%secret%% b',
    'a\n\n%%\n```mermaid\n%% secret\n```\nsecret\n%%\n\nb',
    'a\n\n<div>\n%%secret%%\n</div>\n\nb',
    'a <!-- secret\n\nsecret --> b',
    'a\n\n<!--\n!!! note "secret"\n\n    secret\n-->\n\nb',
    'a ![%%secret%%](https://a.example) b',
    'a b\n\n%% secret\n\nsecret',
    'a b %%secret\n\nsecret',
    'a b <!-- secret\n\nsecret',
    '- a\n  <!--\n  secret\n\nsecret\n-->\n\nb',
    '---\ntitle: c %%secret%%\ninfobox: { d: [e <!-- secret -->] }\n---\na b',
    '[[c|a <!-- secret -->]] $b <!-- secret -->$',
    '<p title="<!-- secret -->">a b</p>',
    '*[a]: c %%secret\nsecret%%\n*[b]: d <!-- secret -->\n\na b',
    '> [!tip %%secret%%] a\n> b',
    '> %%secret%%\n> [!tip] a\n> b',
    '!!! note "a" <!-- "secret" -->\n    b',
    '!!! note "a" %% secret\nsecret %%\n    b',
    '=== "a" %%secret%%\n    b',
    '```mermaid\n%% secret\na %% secret\nb\n```',
  ])('the comment in %j is gone', async (text) => {
    const page = await parsePage(text);
    expect(JSON.stringify(page)).not.toContain('secret');
    expect(textOf(page.tree)).toBe('a b');
  });
});

describe('Obsidian and its plugins', () => {
  const task = (state, label) =>
    `<li><input type="checkbox" checked="" disabled="" aria-label="[${state}] ${label}" data-task="${state}"> ${label}</li>`;

  test.each([
    [
      '- [/] a\n- [-] b\n- [?] c\n- [d] e',
      `<ul>${task('/', 'a')}${task('-', 'b')}${task('?', 'c')}<li>[d] e</li></ul>`,
    ],
    ['- [ ]', '<ul><li><input type="checkbox" disabled="" aria-label="?"> </li></ul>'],
    ['[[a|b [c]]] [[1,2],[3]]', '<p><a data-ref="0">b [c]</a> [[1,2],[3]]</p>'],
    ['<center>[[a]]</center>', '<center><a data-ref="0">a</a></center>'],
    ['![[a.png|90|right]]', '<p><img alt="right" width="90" data-ref="0"></p>'],
    ['> [!tip]: a', '<div.tip><title>a</title></div.tip>'],
    ['$$\\text{if $a$}$$', `<p>${math('block', '\\text{if $a$}')}</p>`],
    [
      '````ad-tip\ntitle: *A*\ncollapse: open\n[[b]]\n```js\nc\n```\n```ad-lore\n- d\n```\n````\ne',
      '<details.tip.open><title><em>A</em></title><p><a data-ref="0">b</a></p><pre><code class="language-js">c\n</code></pre><div.note><title>Lore</title><ul><li>d</li></ul></div.note></details.tip.open><p>e</p>',
    ],
    ['````\n```ad-tip\na\n```\n````', '<pre><code>```ad-tip\na\n```\n</code></pre>'],
    ['![a](https://x.com/b/status/1)', '<p><a href="https://x.com/b/status/1">a</a></p>'],
    [
      '![](https://a.example/b.mp3)',
      '<p><audio src="https://a.example/b.mp3" controls="" preload="none"></audio></p>',
    ],
  ])('%j', gives());

  test('a YouTube address as an image is a player', async () => {
    expect(await html('![](https://youtu.be/a_b)')).toContain(
      '<iframe src="https://www.youtube-nocookie.com/embed/a_b"',
    );
  });

  test.each([
    ['- [d] e', `<ul>${task('d', 'e')}</ul>`],
    ['![90](a.png)', '<p><img alt="" width="90" data-ref="0"></p>'],
  ])('in a vault, %j', gives({ obsidian: true }));
});

describe.each([{ obsidian: true }, { pythonMarkdown: true }])('with %j', (options) => {
  test.each([
    ['**a:**b **c: **d e**(f)**', '<p><strong>a:</strong>b <strong>c: </strong>d e<strong>(f)</strong></p>'],
    ['**a *b* c**, d **e**', '<p><strong>a <em>b</em> c</strong>, d <strong>e</strong></p>'],
    [
      '| `a|b` | c |\n|-|-:|-|',
      '<table><thead><tr><th><code>a|b</code></th><th align="right">c</th></tr></thead></table>',
    ],
    ['```\n| `a|b` |\n|-|-|\n```', '<pre><code>| `a|b` |\n|-|-|\n</code></pre>'],
    [
      '> |\n> ---|---|\n> a | b |',
      '<blockquote><table><thead><tr><th></th><th></th></tr></thead><tbody><tr><td>a</td><td>b</td></tr></tbody></table></blockquote>',
    ],
    ['- | a |\n  |-|', '<ul><li><table><thead><tr><th>a</th></tr></thead></table></li></ul>'],
    ['<br>\n*a*', '<p><br>\n<em>a</em></p>'],
  ])('%j', gives(options));
});

describe('Docusaurus, Starlight and VitePress', () => {
  test.each([
    [':::tip\na\n:::\nb', '<div.tip><title>Tip</title><p>a</p></div.tip><p>b</p>'],
    ['::: warning 注意 C #\na\n:::', '<div.warning><title>注意 C #</title><p>a</p></div.warning>'],
    [':::note[*A*]{icon="b"}\nc\n:::', '<div.note><title><em>A</em></title><p>c</p></div.note>'],
    [
      '::::details A\n:::danger\n```\n:::\n```\n:::\n::::',
      '<details.note><title>A</title><div.danger><title>Danger</title><pre><code>:::\n</code></pre></div.danger></details.note>',
    ],
    [
      '1) a\n:::tip\nb\n:::\n2) c',
      '<ol><li>a</li></ol><div.tip><title>Tip</title><p>b</p></div.tip><ol start="2"><li>c</li></ol>',
    ],
    ['> :::tip\n> a\n> :::', '<blockquote><div.tip><title>Tip</title><p>a</p></div.tip></blockquote>'],
    [
      '::: code-group\n```sh [npm]\na\n```\n:::',
      '<div><figure class="code"><figcaption>npm</figcaption><pre><code class="language-sh">a\n</code></pre></figure></div>',
    ],
  ])('%j', gives());

  test.each(["import Tabs from '@theme/Tabs';", ':::tip\na'])('%j is reported', async (text) => {
    expect((await parsePage(text)).facts.faults).toMatchObject([{ code: 'syntax-unsupported', line: 1 }]);
  });
});

describe('marks that reach the reader', () => {
  test.each([
    '<center>**a**</center>',
    '<center>*a b*</center>',
    '<p>`a`</p>',
    '<div>\n!!! note\n</div>',
    '<div>![a](a.png)</div>',
    '<div>\n## a\n</div>',
    '**a',
    '** a **',
    '[a](b c.md)',
    '| a |\n|---|---|',
    '![a](a.png) { width=90 } b',
  ])('are reported in %j', async (text) => {
    const { faults } = (await parsePage(`**a**\n\n${text}`)).facts;
    expect(faults).toMatchObject([{ code: 'marks-shown', severity: 'warning' }]);
    expect(faults[0].line).toBeGreaterThan(2);
  });

  test.each([
    '\\*\\*a\\*\\* \\[a](b.md) !\\[a](b.png)',
    '`**a` <code>**a</code>\n\n<pre>\n## a\n</pre>',
    '2**8, 2*a*3, f***, src/**/a, a[i](x), &ast;&ast;a',
    '<div title="**a">b <!-- **c --></div>',
  ])('are not in %j', async (text) => {
    expect((await parsePage(text)).facts.faults).toEqual([]);
  });
});

describe('Zensical', () => {
  test.each([
    ['!!! tip Watch out!\n    a', '<div.tip><title>Watch out!</title><p>a</p></div.tip>'],
    ['!!! tip “A”\n    b', '<div.tip><title>A</title><p>b</p></div.tip>'],
    [
      '//// details | *A*\n    type: bug\n\n/// tip\nb\n```\n///\n```\n///\n////\nc',
      '<details.bug><title><em>A</em></title><div.tip><title>Tip</title><p>b</p><pre><code>///\n</code></pre></div.tip></details.bug><p>c</p>',
    ],
    ['a\n/// caption\nb\n///', '<figure><p>a</p><figcaption><p>b</p></figcaption></figure>'],
    [
      'a (1) (2) `(1)`\n{ .annotate }\n\n1. b',
      '<p class="annotate">a <span class="annotation">1</span> (2) <code>(1)</code></p><ol class="annotations"><li>b</li></ol>',
    ],
    ['a (1)\n\n1. b', '<p>a (1)</p><ol><li>b</li></ol>'],
  ])('%j', gives());

  test('each call of a footnote has a link back to it', async () => {
    const page = await html('a[^n] b[^n]\n\n[^n]: c');
    expect(page.match(/(?:id="|#)fnref\d*:n/g)).toEqual([
      'id="fnref:n',
      'id="fnref2:n',
      '#fnref:n',
      '#fnref2:n',
    ]);
  });

  test('[TOC] lists the title too', async () => {
    const { facts } = await parsePage('# A\n[TOC]\n## B');
    expect(facts.references.map(({ anchor }) => anchor)).toEqual(['a', 'b']);
  });

  test('tabs may be written between slashes', async () => {
    expect(await html('/// tab | a\nb\n///\n\n/// tab | c\n    select: true\nd\n///')).toBe(
      await html('=== "a"\n    b\n===+ "c"\n    d'),
    );
  });

  test.each([
    [
      '!!! note "A [b](b.md)"\n    c\nd',
      '<div.note><title>A <a data-ref="0">b</a></title><p>c</p></div.note><p>d</p>',
    ],
    ['!!! info inline end ""\n\n\ta', '<div.info><p>a</p></div.info>'],
    [
      '??? bug\n    ???+ tip\n\n        a',
      '<details.bug><title>Bug</title><details.tip.open><title>Tip</title><p>a</p></details.tip.open></details.bug>',
    ],
    [
      '1. a\n\n    !!! tip\n        [b]\n\n[b]: b.md',
      '<ol><li><p>a</p><div.tip><title>Tip</title><p><a data-ref="0">b</a></p></div.tip></li></ol>',
    ],
    ['1) a\n!!! tip\n    b', '<ol><li>a</li></ol><div.tip><title>Tip</title><p>b</p></div.tip>'],
    [
      '[a](a){ .b #c } ![](d){: width=90 }',
      '<p><a class="b" id="c" data-ref="0">a</a> <img alt="" width="90" data-ref="1"></p>',
    ],
    ['a\n{ .b }', '<p class="b">a</p>'],
    ['<div class="a" markdown>\n*b*\n</div>\n*c*', '<div class="a"><p><em>b</em></p></div><p><em>c</em></p>'],
    [
      '<figure markdown="span">\n    *a*\n    <figcaption>b</figcaption>\n</figure>',
      '<figure><em>a</em><figcaption>b</figcaption></figure>',
    ],
    [
      'A\nB\n:   c\n: d\n\nE\n\n:   f\n\n    g',
      '<dl><dt>A</dt><dt>B</dt><dd>c</dd><dd>d</dd><dt>E</dt><dd><p>f</p><p>g</p></dd></dl>',
    ],
    ['HP, `HP`, HPS\n*[HP]: Hit points', '<p><abbr title="Hit points">HP</abbr>, <code>HP</code>, HPS</p>'],
    [
      '++ctrl+s++',
      '<p><span class="keys"><kbd class="key-ctrl">Ctrl</kbd>+<kbd class="key-s">S</kbd></span></p>',
    ],
    [':smile: :nothing: 1:a:2', '<p><span class="emoji">😄</span> :nothing: 1:a:2</p>'],
    ['H~2~O x^2^ ^^a^^ ~~b~~', '<p>H<sub>2</sub>O x<sup>2</sup> <ins>a</ins> <del>b</del></p>'],
    ['(tm) --> 1/2 2nd 1/2/2026', '<p>™ → ½ 2<sup>nd</sup> 1/2/2026</p>'],
    ['\\(x^2\\) \\(aside\\)', `<p>${math('inline', 'x^2')} (aside)</p>`],
    ['[:smile: A]\n\n[:smile: A]: a.md', '<p><a data-ref="0"><span class="emoji">😄</span> A</a></p>'],
    [
      '<details markdown><summary>a</summary>\n- b\n</details>',
      '<details><summary>a</summary><ul><li>b</li></ul></details>',
    ],
    ['## *a*{#b}', '<section data-section="b"><h2 id="b"><em>a</em></h2></section>'],
    [
      '[TOC]\n\n## a\n### b\n## c {#c}',
      '<ul class="toc"><li><a data-ref="0">a</a><ul><li><a data-ref="1">b</a></li></ul></li></ul><h2 id="a">a</h2><h3 id="b">b</h3><section data-section="c"><h2 id="c">c</h2></section>',
    ],
    ['&nbsp;\n{ #a }', '<p id="a"></p>'],
  ])('%j', gives());

  test('tabs are groups of radio buttons', async () => {
    const bar = (...labels) =>
      `<div class="tabs"><form class="tab-bar" method="dialog">${labels.join('')}</form>`;
    const label = (name, on) =>
      `<label id="${name}"><input type="radio" name="tab"${on ? ' checked=""' : ''}>${name}</label>`;
    expect(await html('=== "a"\n    1\n===+ "b"\n\n    2\n\n===! "c"')).toBe(
      `${bar(label('a', false), label('b', true))}<div class="tab"><p>1</p></div><div class="tab"><p>2</p></div></div>${bar(label('c', true))}<div class="tab"></div></div>`,
    );
  });

  test.each([
    ['[a]\n\n[a]: //b\n[a]: //c', '<p><a href="//c">a</a></p>'],
    ['##Cramped', '<h2 id="cramped">Cramped</h2>'],
    ['## Ban <player> {days}', '<h2 id="ban">Ban &lt;player&gt; {days}</h2>'],
    ['[a](old well.md)', '<p><a data-ref="0">a</a></p>'],
    ['[a]\n[b]\n[c] d\n[c]: c.md\n[b]: b.md', '<p><a data-ref="0">a</a><a data-ref="1">c</a> d</p>'],
    ['<div>\n\n    <b>a</b>\n</div>\n*b*', '<div>\n    <b>a</b>\n</div><p><em>b</em></p>'],
    ['<small>\n*a*\n</small>', '<p><small>\n<em>a</em>\n</small></p>'],
    ['  1.  a\n\n    b', '<ol><li><p>a</p><p>b</p></li></ol>'],
  ])("Python-Markdown's reading of %j", gives({ pythonMarkdown: true }));

  describe('snippets', () => {
    const files = new Map([
      ['a.md', 'one\r\n--8<-- "b.md:two"\r\n'],
      ['b.md', 'x\n<!-- --8<-- [start:two] -->\n[two](two.md)\n<!-- --8<-- [end:two] -->\ny'],
      ['loop.md', '--8<-- "loop.md"'],
    ]);
    const include = (path) => files.get(path);

    test.each([
      ['> --8<-- "a.md"', '<blockquote><p>one\n<a data-ref="0">two</a></p></blockquote>'],
      [
        '```\n--8<--\nb.md:1:1\n; a.md\nb.md:5\n--8<--\n;--8<-- "a.md"\n```',
        '<pre><code>x\ny\n--8&lt;-- &quot;a.md&quot;\n</code></pre>',
      ],
    ])('%j', gives({ include }));

    test('are reported at their own line, and listed whether found or not', async () => {
      const { facts } = await parsePage('\n--8<-- "a.md"\n--8<-- "no.md"\n--8<-- "loop.md"', { include });
      expect([...new Set(facts.includes.map(({ path }) => path))]).toEqual([
        'a.md',
        'b.md',
        'no.md',
        'loop.md',
      ]);
      expect(facts.references.map(({ line, span }) => [line, span])).toEqual([[2, undefined]]);
      expect(facts.faults.map(({ code, line }) => `${code} ${line}`)).toEqual([
        'snippet-missing 3',
        'snippet-missing 4',
      ]);
    });
  });
});

test.each([
  ['a\n*b\nc*\n\n- d\n  e', '<p>a<br><em>b<br>c</em></p><ul><li>d<br>e</li></ul>'],
  ['a  \nb<br>\nc', '<p>a<br>b<br>\nc</p>'],
  ['a <!-- b -->\nc\n%%d%%\ne', '<p>a <br>c<br>e</p>'],
  ['<div>\na\nb\n</div>\n\n    c\n    d', '<div>\na\nb\n</div><pre><code>c\nd\n</code></pre>'],
  [
    'a\nb\n: c\n\nd\n{ .e }\n\nf\n^g',
    '<dl><dt>a</dt><dt>b</dt><dd>c</dd></dl><p class="e">d</p><p id="^g">f</p>',
  ],
  ['$$\na\nb\n$$', `<p>${math('block', 'a\nb')}</p>`],
])('with lineBreaks, the line ends in %j', gives({ lineBreaks: true }));

test('placeholders are found in prose, table cells and raw HTML', async () => {
  const text =
    '{{ data.a_b_.c }}\n\n| {{fact.d|e}} | {{fact.f\\|g}} |\n|-|-|\n\n<p title="{{key.no}}">a {{key.h}}</p>\n\n`{{key.no}}` {{other.no}}';
  expect((await parsePage(text)).facts.placeholders).toEqual([
    { text: 'data.a_b_.c', block: true, line: 1, column: 1, endLine: 1, endColumn: 18 },
    { text: 'fact.d|e', block: false, line: 3, column: 3, endLine: 3, endColumn: 15 },
    { text: 'fact.f|g', block: false, line: 3, column: 18, endLine: 3, endColumn: 31 },
    { text: 'key.h', block: false, line: 6, column: 25, endLine: 6, endColumn: 34 },
  ]);
});

test('no syntax has a meaning in code', async () => {
  const code =
    '!!! note "a"\n=== "b"\n> [!tip] c\n: d\n*[e]: f\n<div markdown>g</div>\n[[h]] %%i%% $j$ ==k== {.l} ^m\n##n\n';
  for (const text of [`\`\`\`\n${code}\`\`\``, code.replace(/^(?=.)/gm, '    ')]) {
    expect((await parsePage(text, { pythonMarkdown: true })).tree).toEqual([['pre', {}, ['code', {}, code]]]);
  }
});

test.each([
  'C++ and C++, a^b and c^d, ^_^',
  'Options (a), (b) and (c); a { b } {...} {.c}',
  'From $5 to $10, or US$5/US$6',
  'It was $10 and is 20$ ($5)$',
  '%a%%b% and %c%%d%, 100%%',
  'Wait!!! What??? a === "b"',
  ': )',
  '~5 m or ~10 m, 1~3, 5~7, 1~3、5~7, 好~的~, 2^3*4^5',
  '??? who is she',
  '!!! Run, now',
])('%j stays as typed', async (text) => {
  expect((await parsePage(text)).tree).toEqual([['p', {}, text]]);
});

test('an escape keeps syntax as text', async () => {
  expect(await html('\\[[a]] \\#b \\$c$ \\==d== \\%%e \\{{key.f}}')).toBe(
    '<p>[[a]] #b $c$ ==d== %%e {{key.f}}</p>',
  );
});

test.each(['##', '-', '1.'])('a no-break space after "%s" is named', async (mark) => {
  const { facts } = await parsePage(`Ten\u00a0paces.\n\n${mark}\u00a0Rest`);
  expect(facts.faults).toMatchObject([{ line: 3, message: expect.stringContaining('no-break space') }]);
});

test('unsupported syntax stays readable, with one warning a kind', async () => {
  const { facts, tree } = await parsePage(
    '{% if a %} {% if b %}\n\n```mermaid\npie\n```\n```mermaid\npie\n```',
  );
  expect(facts.faults.map(({ code, line }) => `${code} ${line}`)).toEqual([
    'syntax-unsupported 1',
    'syntax-unsupported 3',
  ]);
  expect(textOf(tree)).toBe('{% if a %} {% if b %} pie pie');
});
