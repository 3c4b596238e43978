import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { waylore } from '@waylore/tooling/command';
import { projectsOf, readManual } from '@waylore/tooling/manual/fences';
import { REPO } from '@waylore/tooling/repo';
import { describe, expect, test } from 'vitest';
import { gameProject, runTests, typeCheck } from '../installation.ts';

const manual = readManual();
const LIBRARIES = ['astro', 'vite', 'vitest', '@types/node'];
const TSCONFIG = JSON.stringify({
  compilerOptions: {
    target: 'es2023',
    module: 'preserve',
    moduleDetection: 'force',
    strict: true,
    noEmit: true,
    allowImportingTsExtensions: true,
    skipLibCheck: true,
    types: ['waylore/client', 'node'],
  },
});

const pagesWith = (wanted) => manual.filter(({ fences }) => fences.some(wanted));

describe('the files that a page shows pass `waylore check`', () => {
  test.each(pagesWith(({ path }) => path))('$file', async (page) => {
    for (const files of projectsOf(page)) {
      const { status, stdout, stderr } = await waylore(gameProject(files), 'check');
      expect(status, stdout + stderr).toBe(0);
    }
  });
});

describe("a page's TypeScript compiles against the built package", () => {
  test.each(pagesWith(({ language }) => language === 'ts'))('$file', async (page) => {
    const files = { ...projectsOf(page).at(-1), 'tsconfig.json': TSCONFIG };
    for (const { language, path = '.', line, code } of page.fences) {
      if (language === 'ts' && files[path] !== code) files[join(dirname(path), `line-${line}.ts`)] = code;
    }
    expect(await typeCheck(gameProject(files, LIBRARIES))).toMatchObject({ status: 0, stdout: '' });
  });
});

describe('the tests that a page shows pass', () => {
  test.each(pagesWith(({ path }) => path?.endsWith('.test.ts')))('$file', async (page) => {
    const { status, stdout, stderr } = await runTests(gameProject(projectsOf(page).at(-1), ['vitest']));
    expect(status, stdout + stderr).toBe(0);
  });
});

test('every part and property that the manual styles exists', () => {
  const { modules } = JSON.parse(readFileSync(join(REPO, 'packages/widgets/custom-elements.json'), 'utf8'));
  const known = modules
    .flatMap(({ declarations }) => declarations)
    .flatMap(({ tagName, cssParts, cssProperties }) => [
      ...cssParts.map(({ name }) => `${tagName}::part(${name})`),
      ...cssProperties.map(({ name }) => name),
    ]);
  const used = manual
    .flatMap(({ fences }) => fences)
    .flatMap(({ code }) => code.match(/[\w-]+::part\([\w-]+\)|--waylore-[\w-]+/g) ?? []);
  expect(used).not.toEqual([]);
  expect(used.filter((name) => !known.includes(name))).toEqual([]);
});

test('the contents list every page', () => {
  const { links } = manual.find(({ file }) => file === 'docs/index.md');
  const pages = manual.flatMap(({ file }) => /^docs\/(?!index)(.+)/.exec(file)?.[1] ?? []);
  expect(pages.filter((page) => !links.includes(page))).toEqual([]);
});

test('every command and flag that the manual shows exists', async () => {
  const calls = manual
    .flatMap(({ fences }) => fences)
    .flatMap(({ code }) => [...code.matchAll(/(?:^|npx |run: )waylore ([a-z][a-z-]*)([^#&|\n]*)/gm)]);
  expect(calls.length).toBeGreaterThan(5);
  for (const [command, uses] of Map.groupBy(calls, ([, command]) => command)) {
    const { stdout } = await waylore(REPO, command, '--help');
    expect(stdout).toContain(`Usage: waylore ${command} `);
    for (const flag of uses.flatMap(([, , rest]) => rest.match(/--[a-z-]+/g) ?? [])) {
      expect(stdout).toContain(`${flag} `);
    }
  }
});

test('every link to a file leads to one', () => {
  const broken = manual.flatMap(({ file, links }) =>
    links
      .filter((link) => !/^([a-z]+:|#)/.test(link))
      .filter((link) => !existsSync(join(REPO, dirname(file), decodeURI(link.split('#')[0]))))
      .map((link) => `${file}: ${link}`),
  );
  expect(broken).toEqual([]);
});
