import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { readFrontmatter } from './frontmatter.ts';
import { parseData, parseDefinitions, pathAt, readYaml, validate, valueData } from './index.ts';

const schema = z.strictObject({
  id: z.string(),
  minStrength: z.number().optional(),
  once: z.boolean().optional(),
  level: z.enum(['blocking', 'knowledgeBased']).optional(),
  tags: z.array(z.string()).optional(),
  color: z.string().optional(),
  state: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])).optional(),
});

function read(text, format = 'yaml', against = schema) {
  const diagnostics = [];
  const data = parseData(text, { file: 'a', format }, (diagnostic) => diagnostics.push(diagnostic));
  const value = data && validate(against, data)?.value;
  const faults = diagnostics.map(({ line, column, message, hint }) =>
    [`${line}:${column}`, message, hint].join(' ').trim(),
  );
  return { value, faults, diagnostics };
}

describe('a file as people type it means what the clean file does', () => {
  test.each([
    ['id: 1.10', { id: '1.10' }],
    ['id: {{key.run}}', { id: '{{key.run}}' }],
    ['id: 010', { id: '010' }],
    ['id: true', { id: 'true' }],
    ['ID: a\nMin_Strength: 2', { id: 'a', minStrength: 2 }],
    ['id: a\nminStrength: " 0.5"', { id: 'a', minStrength: 0.5 }],
    ['id: a\nminStrength: 0,75', { id: 'a', minStrength: 0.75 }],
    ['id: a\nminStrength: \u22123', { id: 'a', minStrength: -3 }],
    ['id: a\nonce: Yes', { id: 'a', once: true }],
    ['id: a\nonce: "false"', { id: 'a', once: false }],
    ['id: a\nlevel: Knowledge_Based', { id: 'a', level: 'knowledgeBased' }],
    ['id: a\ntags: [1.10, no]', { id: 'a', tags: ['1.10', 'no'] }],
    ['id: a\ntags: travel', { id: 'a', tags: ['travel'] }],
    ['id: a\ntags: travel, deep water', { id: 'a', tags: ['travel', 'deep water'] }],
    ['id: a\ntags: "a, b"', { id: 'a', tags: ['a, b'] }],
    ['id: a\ntags:', { id: 'a' }],
    ['id: a\ncolor: #f4d35e', { id: 'a', color: '#f4d35e' }],
    ['id: a\ncolor: # none yet', { id: 'a' }],
    [
      'id: a\nstate: { Fog: off, word: "no", 1.10: 2 }',
      { id: 'a', state: { Fog: false, word: 'no', '1.10': 2 } },
    ],
    ['<<: { id: a, once: true }\nonce: false', { id: 'a', once: false }],
    ['id: a\ntags: [\n  b,\n]', { id: 'a', tags: ['b'] }],
    ['id: a\ncolor: ""', { id: 'a', color: '' }],
    ['id: &name a\ntags: [*name]', { id: 'a', tags: ['a'] }],
    ['---\nid:\ta\n...\n', { id: 'a' }],
  ])('%j', (text, value) => {
    expect(read(text)).toMatchObject({ faults: [] });
    expect(read(text).value).toEqual(value);
  });

  test('JSON may have comments, trailing commas and tabs', () => {
    const { value, faults } = read('// wolves\n{\n\t"id": 1.10, /* soon */\n\t"tags": ["a",],\n}', 'json');
    expect({ value, faults }).toEqual({ value: { id: '1.10', tags: ['a'] }, faults: [] });
  });

  test('several documents and lists are one run of definitions', () => {
    const found = parseDefinitions(
      'id: a\n---\n- id: b\n- id: c\n---\n',
      { file: 'a', format: 'yaml' },
      expect.fail,
    );
    expect(found.map((data) => [data.at('id').value, data.place.line])).toEqual([
      ['a', 1],
      ['b', 3],
      ['c', 4],
    ]);
  });
});

describe.each([
  ['yaml', 'id: a\nminStrenght: 1\nlevel: bloking\n', '2:1', '3:8'],
  ['json', '{ "id": "a",\n  "minStrenght": 1,\n  "level": "bloking" }', '2:3', '3:12'],
])('faults in %s', (format, text, key, value) => {
  test.each([
    ['as it is', text],
    ['with a BOM and CRLF', `\uFEFF${text.replaceAll('\n', '\r\n')}`],
    ['with CR', text.replaceAll('\n', '\r')],
  ])('come together with their places, %s', (_, saved) => {
    expect(read(saved, format).faults).toEqual([
      `${key} Unknown key "minStrenght". Did you mean "minStrength"?`,
      `${value} "level" must be "blocking" or "knowledgeBased", not "bloking". Did you mean "blocking"?`,
    ]);
  });
});

test.each([
  ['id: a\nminStrength: 1,500', 'yaml', /^2:14 .*Write 1500 or 1\.500/],
  ['id: a\nid: b', 'yaml', /^2:1 The key "id" is already given on line 1/],
  ['id: a\nID: b', 'yaml', /^2:1 The key "id" is already given on line 1/],
  ['{"id": "a",\n"id": "b"}', 'json', /^2:1 The key "id" is already given on line 1/],
  ['once: true', 'yaml', /^1:1 "id" is missing/],
  ['idd: a', 'yaml', /^1:1 Unknown key "idd". Did you mean "id"/],
  ['id: a\nstate:\n\tfog: 1', 'yaml', /^3:1 .*Indent with spaces/],
  ['id: type: night', 'yaml', /^1:5 .*Put quotes/],
  ['id: a\nstate: { fog: 1', 'yaml', /^2:16 This is not valid YAML/],
  ['id: &a [*a]', 'yaml', /^1:9 .*no finished anchor/],
  ['id: !hasKey', 'yaml', /^1:\d+ .*use "not"/],
  ['id: a\nstate:\n\u00A0\u00A0fog: 1', 'yaml', /^3:1 .*no-break spaces/],
  ['id: *bold', 'yaml', /^1:5 .*starts with "\*"/],
  ['id: a\n---\nid: b', 'yaml', /^3:1 This file may hold only one document/],
  ['{"id": "a"\n"once": true}', 'json', /^2:1 This is not valid JSON: comma expected/],
  ['id: a\nminStrength: .inf', 'yaml', /^2:14 "minStrength" must be a number, not .inf/],
])('%j gives one error that names its cause', (text, format, fault) => {
  expect(read(text, format).faults).toEqual([expect.stringMatching(fault)]);
});

test.each([
  ['label: Open door #3', { label: 'Open door #3' }, 1],
  ['door: Door #3', { door: 'Door #3' }, 1],
  ['help: Ask in #general', { help: 'Ask in #general' }, 1],
  ['a: &a\n  - b: Door #3\n    c: d', { a: [{ b: 'Door #3', c: 'd' }] }, 1],
  ['a:\n- { label: Open door #3, id: b }', { a: [{ label: 'Open door #3', id: 'b' }] }, 1],
  ['label: Act Two: The Well', { label: 'Act Two: The Well' }, 1],
  ['label: {{key.run}} to run', { label: '{{key.run}} to run' }, 1],
  ['color: #f4d35e', { color: '#f4d35e' }, 0],
  ['a: &base { b: c }\n<<: *base', { a: { b: 'c' }, b: 'c' }, 0],
  [
    'label: Open door # 3\nnext: hub #todo\ndraft: true #3',
    { label: 'Open door', next: 'hub', draft: true },
    0,
  ],
  ['tags: #soon\n- a\ntext: |\n  b: Door #3', { tags: ['a'], text: 'b: Door #3\n' }, 0],
])('%j means the same in a data file and in frontmatter, before and after its fix', (yaml, value, count) => {
  const readers = {
    [`\uFEFF${yaml}\n`]: (text, faults = []) => ({
      data: parseData(text, { file: 'a', format: 'yaml' }, (fault) => faults.push(fault)).value,
      faults,
    }),
    [`---\n${yaml}\n---\n`]: (text) => readFrontmatter(text, { typed: true }),
  };
  for (const [lines, reader] of Object.entries(readers)) {
    const text = lines.replaceAll('\n', '\r\n');
    const { data, faults } = reader(text);
    expect([data, faults.map(({ severity }) => severity)]).toEqual([value, Array(count).fill('warning')]);
    const fixed = faults.reduce(
      (so, { fix }) => so.slice(0, fix.span[0]) + fix.text + so.slice(fix.span[1]),
      text,
    );
    expect(reader(fixed)).toMatchObject({ data: value, faults: [] });
  }
});

test.each([
  ['yaml', 'id: a\nlevel: "bloking" # soon', [2, 8, 2, 17]],
  ['yaml', 'id: a\ncolor:\n  - b\n  - c\n\nonce: true', [3, 3, 4, 6]],
  ['yaml', 'id: a\nonse: true', [2, 1, 2, 5]],
  ['json', '{ "id": [1,\n2] }', [1, 9, 2, 3]],
])('a fault in %s has the range of its value or key: %j', (format, text, range) => {
  const [{ line, column, endLine, endColumn }] = read(text, format).diagnostics;
  expect([line, column, endLine, endColumn]).toEqual(range);
});

test.each([
  ['id: a\nchoices:\n  - id: b\n    next: h‸', ['choices', 0, 'next']],
  ['id: a\nnext: ‸\nonce: true', ['next']],
  ['when: { all: [a, { flag: "fo‸', ['when', 'all', 1, 'flag']],
  ['id: [a\nne‸xt: b', ['next']],
])('half-typed text says what is at the cursor: %j', (text, path) => {
  const [document] = readYaml(text.replace('‸', '')).documents;
  expect(pathAt(document, text.indexOf('‸'))).toEqual(path);
});

test('__proto__ is an ordinary key', () => {
  const { value } = read('id: a\nstate: { __proto__: 1, constructor: 2 }');
  expect(Object.entries(value.state)).toEqual([
    ['__proto__', 1],
    ['constructor', 2],
  ]);
  expect(read('id: a\nstate: { __proto__: [] }').faults).toEqual([
    expect.stringMatching(/^2:21 "__proto__" must/),
  ]);
});

const deepening = Array.from({ length: 110 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}]`);
const doubling = Array.from({ length: 40 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`);

test.each([
  ['aliases that double', `a0: &a0 [x]\n${doubling.join('\n')}`, 'yaml'],
  ['aliases that deepen', `a0: &a0 [x]\n${deepening.join('\n')}`, 'yaml'],
  ['deep YAML', '['.repeat(20_000) + ']'.repeat(20_000), 'yaml'],
  ['deep block YAML', `${'- '.repeat(20_000)}x`, 'yaml'],
  ['too many values', `[${'1,'.repeat(1_000_001)}]`, 'json'],
  ['deep JSON', '['.repeat(100_000), 'json'],
])('past a limit: %s', { timeout: 30_000 }, (_, text, format) => {
  expect(read(text, format).diagnostics).toMatchObject([{ code: 'data-limit' }]);
});

test("a value that code made is placed by its keys in that code's text", () => {
  const diagnostics = [];
  const text = "export default {\n  id: 'a',\n  onse: true,\n};";
  validate(
    schema,
    valueData({ id: 'a', onse: true }, { file: 'a', text }, (each) => diagnostics.push(each)),
  );
  expect(diagnostics).toMatchObject([{ line: 3, column: 3, hint: 'Did you mean "once"?' }]);
});

test.each([
  ['yaml', 'id: &a wolf\ntags: [*a, "b"]\nstate:\n  ? fog\n  : !!str on\n  <<: { b: 1 }\ncolor: |\n  red\n'],
  ['json', '{"id": "a", "tags": ["\\u00e9", 1e3], /* x */ "state": {"fog": null}}'],
])('mangled %s gives a value or a diagnostic', { timeout: 30_000 }, (format, text) => {
  const edit = fc.tuple(fc.nat(text.length), fc.nat(4), fc.constantFrom(...'[]{}:,-*&!?|>#%"\'\n\t \0', ''));
  const property = fc.property(fc.array(edit, { maxLength: 5 }), (edits) => {
    const mangled = edits.reduce((so, [at, cut, put]) => so.slice(0, at) + put + so.slice(at + cut), text);
    const { value, faults } = read(mangled, format);
    expect(value !== undefined || faults.length > 0).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
