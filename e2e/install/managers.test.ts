import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createScratch, scratchProject, writeFiles } from '@waylore/content/scratch';
import { printedUrl } from '@waylore/tooling/command';
import { REPO } from '@waylore/tooling/repo';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { shell, userEnv } from '../user.ts';

const MANUAL = readFileSync(join(REPO, 'docs/getting-started.md'), 'utf8');
const { packageManager } = JSON.parse(readFileSync(join(REPO, 'package.json'), 'utf8'));

/** The manual's line that begins so, without its comment. */
const typed = (start) => new RegExp(`^${start}[^#\\n]*`, 'm').exec(MANUAL)[0];

const scratch = createScratch({});
let tarball: Record<string, Buffer>;

/** The environment of a user who has this package manager. npm 12 needs a newer Node than Waylore does. */
async function envWith(manager) {
  const dir = join(scratch.dir, manager);
  writeFiles(dir, { 'package.json': '{}' });
  await shell(dir, `npm install --prefer-offline --no-audit ${manager}`);
  const env = userEnv(join(dir, 'node_modules/.bin'), dirname(process.execPath));
  const [name, version] = manager.split('@');
  expect((await shell(dir, `${name} --version`, env)).startsWith(version)).toBe(true);
  return env;
}

// Each pack builds the whole package, so only the strictest npm does it.
beforeAll(async () => {
  const repository = join(scratch.dir, 'waylore.git');
  const git = `git --git-dir="${repository}" --work-tree="${REPO}" -c user.name=Test -c user.email=test@example.com`;
  await shell(
    REPO,
    `git init --bare "${repository}" && ${git} add --all && ${git} commit --quiet --message=All`,
  );
  const game = join(scratch.dir, 'game');
  writeFiles(game, { 'package.json': '{}' });
  await shell(game, typed('git clone').replace(/file:\S+/, `"${pathToFileURL(repository)}"`));
  const name = await shell(game, typed('npm pack'), await envWith('npm@12'));
  tarball = { [name]: readFileSync(join(game, name)) };
}, 1_200_000);
afterAll(scratch.remove);

test.each([
  ['npm@10', 'npm install --save-dev ./'],
  ['npm@11', 'npm install --save-dev ./'],
  ['npm@12', 'npm install --save-dev ./'],
  [packageManager, 'pnpm add'],
])(
  'the tarball that npm 12 packs from a clone installs with %s',
  { timeout: 600_000 },
  async (manager, start) => {
    const dir = scratchProject({ 'package.json': '{}', ...tarball });
    const env = await envWith(manager);
    expect(await shell(dir, `${typed(start)} 2>&1`, env)).not.toMatch(/install.scripts|build.scripts/i);
    await shell(dir, 'npx waylore init && npx waylore build --strict', env);
    expect(existsSync(join(dir, 'site/index.html'))).toBe(true);
  },
);

test('the oldest Vite that the manual names builds a game, and shows errors', {
  timeout: 600_000,
}, async () => {
  const dir = scratchProject({ 'package.json': '{}', ...tarball });
  await shell(dir, `${typed('npm install --save-dev ./')} vite@7.0.0`);
  await shell(dir, 'npx waylore init && npx vite build waylore-demo');
  expect(existsSync(join(dir, 'waylore-demo/dist/waylore/index.json'))).toBe(true);

  writeFiles(dir, { 'docs/wiki/well.md': '---\nid: well\n---\nSee the [rope](rope.md).' });
  const options = ['waylore-demo', '--host', '127.0.0.1', '--port', '0'];
  const server = spawn(process.execPath, ['node_modules/vite/bin/vite.js', ...options], {
    cwd: dir,
    env: { ...userEnv(), NO_COLOR: '1' },
  });
  onTestFinished(() => server.kill() && once(server, 'exit'));
  const socket = new WebSocket((await printedUrl(server)).replace('http', 'ws'), 'vite-hmr');
  const messages = [];
  socket.addEventListener('message', ({ data }) => messages.push(JSON.parse(data)));
  await expect.poll(() => messages.find(({ type }) => type === 'error')?.err.message).toContain('rope.md');
});
