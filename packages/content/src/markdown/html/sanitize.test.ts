import { expect, test } from 'vitest';
import { parsePage, printHtml } from '../index.ts';

test.each([
  ['<script>alert(1)</script>', '', '<script>'],
  ['<style>p { color: red }</style>', '', '<style>'],
  [
    '<img src="https://a.example/a.png" onerror="alert(1)">',
    '<img src="https://a.example/a.png">',
    'onerror',
  ],
  ['[x](javascript:alert(1))', '<p><a>x</a></p>', 'javascript:'],
  ['<a href=" JaVa&#9;script:alert(1)">x</a>', '<p><a>x</a></p>', 'javascript:'],
  ['[x](data:text/html,a)', '<p><a>x</a></p>', 'data:'],
  ['*x*{ onclick="alert(1)" }', '<p><em>x</em></p>', 'onclick'],
  ['[x](https://a.example){ href="javascript:1" }', '<p><a href="https://a.example">x</a></p>', 'href'],
  ['<div data-gate="a" class="b">x</div>', '<div class="b">x</div>', 'data-gate'],
  ['*x*{ data-ref=0 }', '<p><em>x</em></p>', 'data-ref'],
  [
    '<p style="color: red; --w: 2px; position: fixed">x</p>',
    '<p style="color: red; --w: 2px">x</p>',
    'position',
  ],
  ['<p style="background: URL(//a.example)">x</p>', '<p>x</p>', 'background'],
  ['<p style="--a: u\\72l(a)">x</p>', '<p>x</p>', '--a'],
  ['<iframe src="http://a.example"></iframe>', '', '<iframe>'],
  ['<form action="/a"><b>x</b></form>', '<b>x</b>', '<form>'],
  ['<div><svg><a href="javascript:1"><text>x</text></a></svg></div>', '<div><svg></svg></div>', '<a>'],
  ['<div><svg><desc><img src="x"></desc></svg></div>', '<div><svg><desc></desc></svg></div>', '<img>'],
  ['<div><svg><path fill="url(//a.example)"/></svg></div>', '<div><svg><path></path></svg></div>', 'fill'],
])('%j is made harmless, and that is reported', async (text, html, dropped) => {
  const { tree, facts } = await parsePage(text);
  expect(printHtml(tree)).toBe(html);
  expect(facts.faults).toMatchObject([
    { code: 'html-dropped', line: 1, message: expect.stringContaining(dropped) },
  ]);
});

test.each([
  [
    '<details>\n<summary>A</summary>\n\n*b*\n\n</details>',
    '<details>\n<summary>A</summary><p><em>b</em></p></details>',
  ],
  ['a <kbd>*b*</kbd><!-- secret --> c', '<p>a <kbd><em>b</em></kbd> c</p>'],
  ['/invite <player> <title> now', '<p>/invite &lt;player&gt; &lt;title&gt; now</p>'],
  ['<a name="old"></a>', '<p><a id="old"></a></p>'],
])('%j is kept', async (text, html) => {
  const { tree, facts } = await parsePage(text);
  expect([printHtml(tree), facts.faults]).toEqual([html, []]);
});

test('an https frame is kept in a sandbox', async () => {
  const { tree } = await parsePage(
    '<iframe src="https://a.example/v" sandbox="allow-top-navigation"></iframe>',
  );
  expect(tree).toMatchObject([
    ['iframe', { src: 'https://a.example/v', sandbox: expect.not.stringContaining('top') }],
  ]);
});
