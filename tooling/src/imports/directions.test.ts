import { globSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { expect, test } from 'vitest';
import { REPO } from '../repo.ts';
import { filesInCycles, wrongImports } from './directions.ts';

const FOR_TESTS = /\.test\.ts$|\/fixtures\//;

function sourcesIn(packages) {
  const files = globSync(`${packages}/src/**/*.{ts,astro}`, { cwd: REPO })
    .map((file) => file.replaceAll(sep, '/'))
    .filter((file) => !FOR_TESTS.test(file));
  expect(files.length).toBeGreaterThan(50);
  return new Map(files.map((file) => [file, readFileSync(join(REPO, file), 'utf8')]));
}

test('every source file imports only what its package and its room may', () => {
  const faults = [...sourcesIn('{packages,apps}/*')].flatMap(([file, text]) =>
    wrongImports(file, text).map((specifier) => `${file}: ${specifier}`),
  );
  expect(faults).toEqual([]);
});

test.each(['packages/content', 'packages/runtime', 'apps/site'])('%s has no import cycle', (folder) => {
  expect(filesInCycles(sourcesIn(folder))).toEqual([]);
});

test('a cycle is found, even one of types', () => {
  const texts = {
    'a.ts': "import './b.ts';",
    'b.ts': "import type { A } from './a.ts';",
    'c.ts': "import './a.ts';",
  };
  expect(filesInCycles(new Map(Object.entries(texts)))).toEqual(['a.ts', 'b.ts']);
});

test.each([
  ['packages/runtime/src/a.ts', "import 'lit';", 'lit'],
  ['packages/runtime/src/a.ts', "import { join } from 'node:path';", 'node:path'],
  ['packages/widgets/src/a.ts', "import type { X } from '@waylore/content';", '@waylore/content'],
  [
    'packages/content/src/index.ts',
    "export * from '../../widgets/src/index.ts';",
    '../../widgets/src/index.ts',
  ],
  ['packages/content/src/wiki/a.ts', "import type { X } from '../game/a.ts';", '../game/a.ts'],
  ['packages/content/src/world/a.ts', "await import('../registry.ts');", '../registry.ts'],
  ['packages/content/src/edit/a.ts', "import 'node:fs/promises';", 'node:fs/promises'],
  ['packages/content/src/edit/a.ts', "import '../../test/scratch.ts';", '../../test/scratch.ts'],
  ['packages/cli/src/a.ts', "await import('@waylore/widgets/search');", '@waylore/widgets/search'],
  ['apps/site/src/A.astro', "---\nimport '@waylore/runtime';\n---\n<p></p>", '@waylore/runtime'],
  ['apps/sandbox/src/a.ts', "import '@waylore/runtime';", '@waylore/runtime'],
])('%s may not have %s', (file, text, specifier) => {
  expect(wrongImports(file, text)).toEqual([specifier]);
});
