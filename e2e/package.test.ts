import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { run, waylore } from '@waylore/tooling/command';
import { REPO } from '@waylore/tooling/repo';
import { expect, test } from 'vitest';
import { expectEveryPartWorks } from './every-part.ts';
import { gameProject } from './installation.ts';

const readAll = (pattern) =>
  globSync(pattern, { cwd: REPO }).map((file) => readFileSync(join(REPO, file), 'utf8'));

test.each([
  ['waylore', ['defineConfig', 'compile', 'narration', 'z']],
  ['waylore/runtime', ['createRuntime', 'loadContent', 'localStorageStore']],
  ['waylore/widgets', ['provideRuntime']],
  ['waylore/vite', ['waylore', 'default']],
  ['waylore/astro', ['wayloreLoader']],
  ['waylore/testing', ['playthrough']],
])('%s imports in plain Node', async (entry, names) => {
  const script = `console.log(JSON.stringify(Object.keys(await import('${entry}'))))`;
  const { stdout, stderr } = await run(process.execPath, ['--input-type=module', '-e', script], {
    cwd: gameProject({}),
  });
  expect(stderr).toBe('');
  expect(JSON.parse(stdout)).toEqual(expect.arrayContaining(names));
});

test('every library that loads on demand works once it is bundled', async () => {
  const dir = gameProject({});
  await expectEveryPartWorks(dir, async (command) => {
    const { status, stdout, stderr } = await waylore(dir, ...command.split(' '));
    expect(status, stdout + stderr).toBe(0);
    return stdout;
  });
});

test("the parser's worker is built as a module of its own", async () => {
  const [worker] = readAll('dist/node/*.js').flatMap(
    (code) => /new Worker\(new URL\(.*?"(.+?)"/.exec(code)?.[1] ?? [],
  );
  expect(worker).toMatch(/\.js$/);
  expect(globSync(worker, { cwd: join(REPO, 'dist/node') })).toHaveLength(1);
});

test('each dependency is imported by the built code, in the range that the source asks for', () => {
  const [{ dependencies }] = readAll('package.json').map((text) => JSON.parse(text));
  const code = readAll('dist/**/*.{js,ts}').join('\n');
  const asked = readAll('{packages,apps}/*/package.json').flatMap((text) =>
    Object.entries(JSON.parse(text).dependencies ?? {}),
  );
  for (const [name, range] of Object.entries(dependencies)) {
    expect(new RegExp(`(from |import\\(|resolve\\()["\`]${name}["/]`).test(code), name).toBe(true);
    expect(new Set(asked.filter(([other]) => other === name).map(([, each]) => each)), name).toEqual(
      new Set([range]),
    );
  }
});
