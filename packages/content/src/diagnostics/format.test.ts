import { expect, test } from 'vitest';
import { compiled, withId } from '../../test/wiki.ts';
import { formatDiagnostics } from '../index.ts';

async function printed(files, options) {
  const { diagnostics, project } = await compiled(files);
  return formatDiagnostics(diagnostics, { dir: project.dir, ...options });
}

test('shows the place, a code frame and the hint', async () => {
  expect(await printed({ 'a.md': withId('a', 'Drink.\r\n水を [rest](rset.md)'), 'rest.md': '' })).toBe(
    [
      'a.md:5:4 error There is no page or file "rset.md". [broken-link]',
      '  4 | Drink.',
      '  5 | 水を [rest](rset.md)',
      '    |      ^^^^^^^^^^^^^^^',
      '  hint: Did you mean "rest.md"?',
    ].join('\n'),
  );
});

test('cuts a long line around the caret, and lets no control character through', async () => {
  const [, row, caret] = (await printed({ 'a.md': `${'word '.repeat(100)}\u001b[x](gone.md)` })).split('\n');
  expect(row.length).toBeLessThan(110);
  expect(row.indexOf('[x]')).toBe(caret.indexOf('^'));
  expect(row).not.toContain('\u001b');
});

test('groups hundreds of warnings of one kind, and puts errors last', async () => {
  const files = { 'a.md': withId('a', '![](gone.png)'), 'many.md': '[x](gone.md)\n'.repeat(300) };
  const text = await printed(files);
  expect(text.match(/\[broken-link\]/g)).toHaveLength(3);
  expect(text).toMatch(/297 more broken-link warnings in 1 file.*\[broken-image\]/s);
  expect((await printed(files, { all: true })).match(/\[broken-link\]/g)).toHaveLength(300);
});

test.each([
  ['a: 1\n水辺: 2\n水辺: 3', '| 水辺: 3', '| ^^^^'],
  ['a:\n  - b \n  - c', '|   - b ', '|   ^^^'],
])('underlines the range, as far as its first line goes: %j', async (strings, row, underline) => {
  const text = await printed({ 'a.md': '', 'assets/data/strings/en.yaml': strings });
  expect(text).toContain(`${row}\n    ${underline}\n`);
});
