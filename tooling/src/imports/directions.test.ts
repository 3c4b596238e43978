import { globSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { expect, test } from 'vitest';
import { REPO } from '../repo.ts';
import { wrongImports } from './directions.ts';

const FOR_TESTS = /\.test\.ts$|\/fixtures\//;

test('every source file imports only what its package may', () => {
  const sources = globSync('{packages,apps}/*/src/**/*.{ts,astro}', { cwd: REPO })
    .map((file) => file.replaceAll(sep, '/'))
    .filter((file) => !FOR_TESTS.test(file));
  const faults = sources.flatMap((file) =>
    wrongImports(file, readFileSync(join(REPO, file), 'utf8')).map((specifier) => `${file}: ${specifier}`),
  );
  expect(sources.length).toBeGreaterThan(100);
  expect(faults).toEqual([]);
});

test.each([
  ['packages/runtime/src/a.ts', "import 'lit';", 'lit'],
  ['packages/runtime/src/a.ts', "import { join } from 'node:path';", 'node:path'],
  ['packages/widgets/src/a.ts', "import type { X } from '@waylore/content';", '@waylore/content'],
  ['packages/content/src/a.ts', "export * from '../../widgets/src/index.ts';", '../../widgets/src/index.ts'],
  ['packages/cli/src/a.ts', "await import('@waylore/widgets/search');", '@waylore/widgets/search'],
  ['apps/site/src/A.astro', "---\nimport '@waylore/runtime';\n---\n<p></p>", '@waylore/runtime'],
  ['apps/sandbox/src/a.ts', "import '@waylore/runtime';", '@waylore/runtime'],
])('%s may not have %s', (file, text, specifier) => {
  expect(wrongImports(file, text)).toEqual([specifier]);
});
