import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { bothReadings } from '../../../test/both-readings.ts';

const PIECES = [
  ...[
    'a',
    'word',
    ' ',
    ' ',
    '\n',
    '\n',
    '\n\n',
    '    ',
    '  ',
    '\t',
    '水',
    '。',
    '😀',
    '"',
    ':',
    '.',
    '\\',
    '&amp;',
  ],
  ...[
    '*',
    '**',
    '_',
    '__',
    '~~',
    '`',
    '```',
    '[',
    ']',
    '(',
    ')',
    '](x)',
    '![',
    '<',
    '>',
    '<b>',
    '</b>',
    '<div>',
  ],
  ...['> ', '- ', '1. ', '1)  ', '# ', '|', '| a | b |\n|-|-|\n', '---', '===', '<!--', '-->', '[ ] '],
  ...['[^1]', '[^1]: ', '[a]: x', '[a]', ' www.a.com ', ' http://a.b/c ', ' a@b.co '],
];

test.each([
  '|a|b|\n|-|-|\n|http://a.b|c|',
  `${'Some text.\n\n'.repeat(4000)}|a|\n|-|\n|www.a.com|`,
  '[a\\\n](x)',
  '**a*_',
  '**_😀__',
  '- [x] \n a',
  '1)  \t[ ] a',
  '[a]:\n:---',
  '    a\n\n1.',
])(
  'a text that the two parsers read differently goes to remark: %#',
  async (text) => {
    expect(await bothReadings(text)).toMatchObject({ native: false });
  },
  60_000,
);

test('the parser that a page gets gives the tree that remark gives', async () => {
  let native = 0;
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.constantFrom(...PIECES), { minLength: 2, maxLength: 14, size: 'max' }),
      async (pieces) => {
        const readings = await bothReadings(pieces.join(''));
        if (readings.native) native++;
        expect(readings.served).toEqual(readings.defined);
      },
    ),
    { seed: 1, numRuns: 2000 },
  );
  expect(native).toBeGreaterThan(1800);
}, 120_000);
