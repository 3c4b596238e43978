import { expect, test } from 'vitest';
import { scratchProject } from '../../../test/scratch.ts';
import { compile } from '../../index.ts';

async function faultsIn(page) {
  const files = {
    'waylore.config.ts': 'export default { mdx: true }',
    'travel.md': '---\nid: gameplay.travel\npreviousIds: [walking]\n---\n',
    'index.mdx': page,
  };
  const { diagnostics } = await compile(scratchProject(files), { cache: false });
  return diagnostics.map(({ code, line, column, hint }) => [code, line, column, hint].join(' ').trim());
}

test('unknown names are found where they stand, without running the page', async () => {
  const page = `\uFEFF---\r\ntitle: "{"\r\n---\r\nexport const x = process.exit(1);

<div>
    See [this](gameplay.trvel#rest).
</div>

<button data-encounter="wolf" data-open-article="gone" />`;
  expect(await faultsIn(page)).toEqual([
    'mdx-unknown-id 7 9 Did you mean "gameplay.travel"?',
    'mdx-unknown-id 10 1',
    'mdx-unknown-id 10 1',
  ]);
});

test('IDs, files, addresses, comments and code are no faults', async () => {
  const page = `[a](gameplay.travel) [b](walking) [c](./travel.md) [d](/play/) [e](#top) [f](https://example.com)

{/* [g](gone) */} \`[h](gone)\` <a href={'gone'}>i</a>[^1]

[^1]: gone`;
  expect(await faultsIn(page)).toEqual([]);
});

test('a fault of syntax has its line', async () => {
  expect(await faultsIn('---\ntitle: A\n---\nText\n\n<b>{1 +</b>')).toEqual(['mdx-failed 6 4']);
});
