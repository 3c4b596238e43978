import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readFrontmatter } from './frontmatter.ts';

const read = (yaml, options?) => readFrontmatter(`---\n${yaml}\n---\nBody`, options);

test.each([
  ['a BOM', '\uFEFF---\nid: well\n---\nBody', 2],
  ['CRLF', '---\r\nid: well\r\n---\r\nBody', 2],
  ['CR', '---\rid: well\r---\rBody', 2],
  ['blank lines above', '\n\n---\nid: well\n---\nBody', 4],
  ['dots at the end', '---\nid: well\n...\nBody', 2],
  ['spaces after the fences', '--- \n# note\nid: well \n---\t\nBody', 3],
])('a file with %s reads as a clean one', (_, text, line) => {
  const { data, keys, bodyStart, faults } = readFrontmatter(text);
  expect([data, keys, text.slice(bodyStart), faults]).toEqual([
    { id: 'well' },
    { id: { line, column: 1, endLine: line, endColumn: 3 } },
    'Body',
    [],
  ]);
});

test.each(['\n\n---\nProse', '\n---\n\nNote: prose\n\n---\n', '----\na: b\n----', ''])(
  '%j is prose',
  (text) => {
    expect(readFrontmatter(text)).toMatchObject({ bodyStart: 0, faults: [] });
  },
);

test('scalars are the text as typed, unless types are asked for', () => {
  const yaml =
    'id: true\ntags: [1.10, no]\nat: 12:30\ndate: 2026-03-01\nnone:\nexit: [[hall]]\nall: [[[a]], [[b|c]]]';
  const common = { at: '12:30', date: '2026-03-01', none: null, exit: '[[hall]]', all: ['[[a]]', '[[b|c]]'] };
  expect(read(yaml).data).toEqual({ id: 'true', tags: ['1.10', 'no'], ...common });
  expect(read(yaml, { typed: true }).data).toEqual({ id: true, tags: [1.1, 'no'], ...common });
});

test.each([
  ['title: Act Two: The Well', 'Act Two: The Well'],
  ['title: [WIP] The Well', '[WIP] The Well'],
  ['title: "Dry" Well', '"Dry" Well'],
  ['title: *Dry* Well', '*Dry* Well'],
  ['title: @well', '@well'],
  ['title: !well', '!well'],
  ['title:Well', 'Well'],
  ['title: Room #3', 'Room #3'],
  ['title: #a #b', ['#a', '#b']],
  ['title: [[a]], [[b]]', ['[[a]]', '[[b]]']],
  ['title: [#a, #b]', ['#a', '#b']],
  ['title:\n  - `a`', ['`a`']],
])('%j is read as meant, and its fix makes it valid', (line, title) => {
  const text = `---\r\nsummary: |\r\n  a: b: c\r\n${line}\r\n---\r\n`;
  const { data, faults } = readFrontmatter(text);
  expect(data).toEqual({ summary: 'a: b: c\n', title });
  expect(faults).toMatchObject([{ code: 'frontmatter-unquoted', severity: 'warning' }]);
  const { span, text: mended } = faults[0].fix;
  expect(readFrontmatter(text.slice(0, span[0]) + mended + text.slice(span[1]))).toMatchObject({
    data,
    faults: [],
  });
});

const aliases = Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`).join('\n');

test.each([
  ['---\ndraft: true\nBody', 'error', 1, 'never closed'],
  ['---\ntitle: Well\nBody', 'warning', 1, 'never closed'],
  ['---\n- a\n---\n', 'warning', 2, 'not a mapping'],
  ['---js\n{ id: globalThis.ran = true }\n---\n', 'error', 1, 'must be YAML'],
  ['+++\ndraft = true\n+++\n', 'error', 1, 'must be YAML'],
  ['---\nid: a\nid: b\n---\n', 'error', 3, 'given twice'],
  ['---\na: &a [*a]\n---\n', 'warning', 2, 'no finished anchor'],
  [`---\na0: &a0 x\n${aliases}\n---\n`, 'warning', expect.any(Number), 'aliases'],
])('%j cannot be read', (text, severity, line, reason) => {
  expect(readFrontmatter(text).faults).toMatchObject([
    { code: 'frontmatter-unreadable', severity, line, message: expect.stringContaining(reason) },
  ]);
  expect(globalThis).not.toHaveProperty('ran');
});

test('__proto__ is an ordinary key', () => {
  expect(Object.entries(read('__proto__: { a: 1 }', { typed: true }).data)).toEqual([
    ['__proto__', { a: 1 }],
  ]);
  expect(Object.keys(read('__proto__: a').data)).toEqual(['__proto__']);
  expect(Object.keys(read('__proto__:\n  draft: true').data)).toEqual(['__proto__']);
});

test('a nested value has a place', () => {
  const text = '\uFEFF---\r\nr: [[x]], [[y]]\r\na:\r\n\t- c\r\n\t- "d"\r\n---\r\n';
  const items = [...readFrontmatter(text).root.entries.values()].flatMap(({ node }) => node.items);
  expect(items.map(({ offset, end }) => text.slice(offset, end))).toEqual(['[[x]]', '[[y]]', 'c', '"d"']);
});

test('flat frontmatter reads the same with and without the YAML parser', async () => {
  const parts = fc.constantFrom(
    'a',
    'É',
    '1',
    ' ',
    ',',
    ', ',
    '-',
    '.',
    "'",
    '?',
    '!',
    '(',
    '/',
    ':',
    '#',
    '[',
    ']',
  );
  const words = fc.array(parts, { maxLength: 4 }).map((list) => list.join(''));
  const values = fc
    .tuple(fc.constantFrom('a', '1', '0x1', '1e', 'True', 'null'), words)
    .map((pair) => pair.join(''));
  const line = fc.tuple(fc.constantFrom('id', 'b', 'c-d'), values, fc.boolean());
  await fc.assert(
    fc.property(fc.array(line, { maxLength: 3 }), (lines) => {
      const yaml = lines.map(([key, value, list]) => `${key}: ${list ? `[${value}]` : value}`).join('\n');
      // A comment is more than the flat reader takes on.
      const [flat, parsed] = [read(yaml), read(`${yaml}\n# comment`)];
      expect([flat.data, flat.root]).toEqual([parsed.data, parsed.root]);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
