import { mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { FIXES } from '../../test/fixes.ts';
import { scratchProject, writeFiles } from '../../test/scratch.ts';
import { importText } from '../edit/translation/index.ts';
import { compile } from '../index.ts';
import { remembered } from '../maps.ts';
import { codes, codesByPart } from './codes.ts';

const FAILING = new URL('../../failing/', import.meta.url);

const TITLES = {
  wiki: 'Settings, articles and links',
  markdown: 'Markdown and frontmatter',
  mdx: 'MDX pages',
  yaml: 'YAML and JSON',
  game: 'Structural files',
  conditions: 'Conditions',
  encounters: 'Encounters',
  conversations: 'Conversations and objectives',
  strings: 'Strings',
  translation: 'Importing a translation',
  tables: 'Game data',
  tutorial: 'Tutorials',
  ledger: 'Released IDs',
  world: 'Worlds',
};

const INTRODUCTION = `# Diagnostics

<!-- Made from packages/content/failing/ by its test. To update it: vitest run examples --update -->

\`waylore check\` reports every fault in one run, each with a code, a place and, where it can, a hint.

| Severity | Effect |
|---|---|
| error | Exit status 1. \`build\` and \`bundle\` write nothing. |
| warning | Exit status 1 only with \`--strict\`. The config's [\`silence\`](config.md#silencing-warnings) can switch it off. |
| note | None. |

A fault in a page's links, embeds, values or metadata is an error in an article with an \`id\`, and a warning
in a page without one. Each code below comes with the smallest project that gives it, its message, and how to fix it.
`;

const parts = Object.entries(codesByPart).map(([part, meanings]) => ({
  part,
  meanings,
  examples: parse(readFileSync(new URL(`${part}.yaml`, FAILING), 'utf8')),
}));

/** A file is its text or bytes, `{ repeat, times }`, `{ text, encoding }` or `{ symlink }`. */
function projectOf(files) {
  const dir = scratchProject({});
  for (const [path, file] of Object.entries(files)) {
    if (file.symlink) {
      mkdirSync(dirname(join(dir, path)), { recursive: true });
      symlinkSync(file.symlink, join(dir, path));
    } else if (file.times) writeFiles(dir, { [path]: file.repeat.repeat(file.times) });
    else writeFiles(dir, { [path]: file.encoding ? Buffer.from(file.text, file.encoding) : file });
  }
  return dir;
}

function shown(file) {
  if (file.symlink) return `(a symlink to ${file.symlink})`;
  if (file.times) return `("${file.repeat}", ${file.times.toLocaleString('en')} times)`;
  if (file.encoding) return `${file.text} (saved as ${file.encoding})`;
  return typeof file === 'string' ? file.trimEnd().replace(/^(.{100}).{10,}$/gm, '$1…') : '(not UTF-8)';
}

const reports = new Map();

function reportOf(files) {
  return remembered(reports, files, async () => {
    const dir = projectOf(files);
    const { diagnostics } = await ('de.po' in files
      ? importText(dir, join(dir, 'de.po'), { cache: false, locales: ['en', 'de'], locale: 'de' })
      : compile(dir, { cache: false }));
    return diagnostics;
  });
}

function fenced(text) {
  const fence = text.includes('```') ? '````' : '```';
  return `${fence}text\n${text}\n${fence}\n`;
}

async function sectionOf(code, meaning, files) {
  const listing = Object.entries(files).map(([path, file]) => `── ${path}\n${shown(file)}`);
  const { file, line, severity, message, hint } = (await reportOf(files)).find((each) => each.code === code);
  const report = `${file}:${line} ${severity} ${message}${hint ? `\n  hint: ${hint}` : ''}`;
  const fix = hint ? [] : [`Fix: ${FIXES[code]}\n`];
  return [`### ${code}\n`, `${meaning}\n`, fenced(listing.join('\n')), fenced(report), ...fix].join('\n');
}

test('every file of examples belongs to a part, and no two parts share a code', () => {
  expect(readdirSync(FAILING).sort()).toEqual(parts.map(({ part }) => `${part}.yaml`).sort());
  expect(Object.keys(codes)).toEqual(parts.flatMap(({ meanings }) => Object.keys(meanings)));
});

describe.each(parts)('$part', ({ meanings, examples }) => {
  test('has an example for each of its codes, and for no other', () => {
    expect(Object.keys(examples).sort()).toEqual(Object.keys(meanings).sort());
  });

  test.each(Object.keys(examples))('%s is reported for its example', async (code) => {
    const diagnostics = await reportOf(examples[code]);
    expect(diagnostics.map((each) => each.code)).toContain(code);
    const { hint } = diagnostics.find((each) => each.code === code);
    expect(hint ?? FIXES[code], 'Give it a hint, or a line in test/fixes.ts').toBeDefined();
    for (const each of diagnostics) {
      expect(codes).toHaveProperty([each.code]);
      expect(Math.min(each.line, each.column)).toBeGreaterThan(0);
      expect(each.endLine - each.line || each.endColumn - each.column).toBeGreaterThanOrEqual(0);
    }
  });
});

test('the manual lists every code with its example and its message', async () => {
  const sections = parts.flatMap(({ part, meanings, examples }) => [
    `## ${TITLES[part]}\n`,
    ...Object.entries(meanings).map(([code, meaning]) => sectionOf(code, meaning, examples[code] ?? {})),
  ]);
  await expect([INTRODUCTION, ...(await Promise.all(sections))].join('\n')).toMatchFileSnapshot(
    '../../../../docs/diagnostics.md',
  );
});
