import { scratchProject } from '@waylore/content/scratch';
import { waylore } from '@waylore/tooling/command';
import { expect, test } from 'vitest';

const COMMANDS = [
  'init',
  'check',
  'build',
  'dev',
  'bundle',
  'mv',
  'release',
  'export-text',
  'import-text',
  'lsp',
  'import-world',
];

test('--help lists every command', async () => {
  const { status, stdout } = await waylore('.', '--help');
  expect(status).toBe(0);
  for (const command of COMMANDS) expect(stdout).toContain(`\n  ${command} `);
});

test('--version prints the version alone', async () => {
  expect(await waylore('.', '--version')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/),
  });
});

test.each([
  ['', 'Usage:'],
  ['chekc', 'Did you mean check?'],
  ['check --jsno', 'Did you mean --json?'],
  ['check one two', 'too many arguments'],
  ['check --json nowhere', 'nowhere'],
  ['check page.md', 'page.md'],
  ['check --walkthrough', 'needs a world'],
  ['check --world nowhere', 'nowhere'],
  ['build nowhere', 'nowhere'],
  ['build --out', 'argument missing'],
  ['build --out=', 'cannot be empty'],
  ['bundle --out page.md', 'page.md'],
  ['dev nowhere', 'nowhere'],
  ['dev --port 70000', 'whole number'],
  ['init page.md', 'page.md'],
  ['mv page.md', 'TO'],
  ['mv nothing.md other.md', 'nothing.md'],
  ['release nowhere', 'nowhere'],
  ['import-world world.json', '--out'],
  ['import-world world.json --out world', 'world.json'],
])('`waylore %s` is a wrong call', async (line, cause) => {
  const dir = scratchProject({ 'page.md': '# Page' });
  const { status, stdout, stderr } = await waylore(dir, ...line.split(' ').filter(Boolean));
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toContain(cause);
  expect(stderr).not.toMatch(/^\s+at /m);
});
