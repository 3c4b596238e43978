import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadRemark, parserFor } from './mdast.ts';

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

/** What the compiler reads of a tree: no labels, text in one piece, and the places of what it points at. */
function essence({ position, data, label, children, ...node }) {
  const placed = /^(?:heading|image|definition|inlineCode|\w+Reference)$/.test(node.type);
  const merged = [];
  for (const child of children?.map(essence) ?? []) {
    if (child.type === 'text' && merged.at(-1)?.type === 'text') merged.at(-1).value += child.value;
    else merged.push(child);
  }
  const fields = Object.entries(node).filter(([, value]) => value !== null);
  return {
    ...Object.fromEntries(fields),
    children: merged,
    at: placed && [position.start.offset, position.end.offset],
  };
}

test('the parser that a page gets gives the tree that remark gives', async () => {
  const remark = await loadRemark();
  let native = 0;
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.constantFrom(...PIECES), { minLength: 2, maxLength: 14, size: 'max' }),
      async (pieces) => {
        const text = pieces.join('');
        const parse = await parserFor(text);
        if (parse !== remark) native++;
        expect(essence(parse(text))).toEqual(essence(remark(text)));
      },
    ),
    { seed: 1, numRuns: 2000 },
  );
  expect(native).toBeGreaterThan(1800);
}, 120_000);
