import { fork } from 'node:child_process';
import { once } from 'node:events';
import { globSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { writeFiles } from '@waylore/content/scratch';
import { run } from '@waylore/tooling/command';
import { REPO } from '@waylore/tooling/repo';
import { expect, onTestFinished, test } from 'vitest';
import { hosted, newPage } from '../browser.ts';
import { gameProject } from '../installation.ts';

const EXAMPLE = join(REPO, 'examples/astro');
// Under Vitest, Astro serves no pages.
const env = {
  ...process.env,
  VITEST: undefined,
  NODE_ENV: undefined,
  BASE_URL: undefined,
  ASTRO_TELEMETRY_DISABLED: '1',
};

function filesIn(dir, pattern = '**') {
  const paths = globSync(pattern, { cwd: dir }).filter((path) => statSync(join(dir, path)).isFile());
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(dir, path), 'utf8')]));
}

function copyOfExample(files) {
  return gameProject({ ...filesIn(EXAMPLE, '{astro.config.js,{src,docs,assets}/**}'), ...files }, ['astro']);
}

const build = (cwd) => run(process.execPath, ['node_modules/astro/bin/astro.mjs', 'build'], { cwd, env });

test("the articles stand in the site's own layout, under its base", async () => {
  const page = await newPage();
  const url = await hosted(join(EXAMPLE, 'dist'), '/lighthouse/');
  await page.goto(`${url}wiki/`);
  await page.locator('article').getByRole('link', { name: 'the lamp' }).click();
  await page.waitForURL(`${url}wiki/lamp/#fuel`);
  expect(await page.getByAltText('A lit lamp').evaluate((image) => image.naturalWidth)).toBe(64);
  expect(await page.locator('article').innerText()).toMatch(/an hour\.\s+Before a storm.*Show spoiler$/s);
  await page.getByText('Show spoiler').click();
  await page.getByText('ships that sank').waitFor();
  expect(JSON.stringify(filesIn(join(EXAMPLE, 'dist')))).not.toMatch(/kraken|spring update|playtest/i);
});

test('with spoilers omitted, nothing private is in the collection or its files, and an error stops the build', async () => {
  const dir = copyOfExample({
    'waylore.config.ts': "export default { locales: ['en', 'de'], site: { spoilers: 'omit' } };",
    'assets/data/unlocks.yaml': '- { contentId: [secret.king, "wick#secret"], when: { flag: a } }',
    'docs/wiki/secret/king.md': '---\nid: secret.king\ncover: ../secret.svg\n---\nSECRET',
    'docs/wiki/secret-talk.md': '---\nid: secret.talk\nspeakers: [lamp]\n---\nThe lamp: SECRET',
    'docs/wiki/secret-draft.md': '---\ndraft: true\n---\nSECRET',
    'docs/wiki/secret.svg': '<svg/>',
    'docs/wiki/parts/wick.md':
      '---\nid: wick\nlength: short %%SECRET%%\n---\n[A king](../secret/king.md) [Lamp](../lamp.md)\n\n## Secret {#secret}\n\n![](../secret.svg)\n\n## Open',
    'public/_waylore/wiki/old/secret.svg': 'from an earlier build',
    'src/pages/all.json.js':
      "import { getCollection } from 'astro:content';\nexport const GET = async () => Response.json(await getCollection('wiki'));",
  });
  const { status, stdout, stderr } = await build(dir);
  expect(status, stdout + stderr).toBe(0);
  const built = filesIn(join(dir, 'dist'));
  expect(Object.entries(built).filter((file) => /secret/i.test(file.join()))).toEqual([]);
  expect(JSON.parse(built['all.json']).find(({ id }) => id === 'de/wick')).toMatchObject({
    data: { id: 'wick', fallback: 'en', href: '/lighthouse/wiki/de/parts/wick/', data: { length: 'short' } },
    rendered: {
      html: expect.stringContaining('A king <a href="/lighthouse/wiki/de/lamp/">'),
      metadata: { headings: [{ depth: 2, slug: 'open', text: 'Open' }] },
    },
  });
  expect(built[join('wiki', 'parts', 'index.html')]).toContain('<li><a href="/lighthouse/wiki/parts/wick/">');

  writeFiles(dir, { 'docs/wiki/oil.md': '---\nid: oil\n---\n[Gone](gone.md)' });
  const failed = await build(dir);
  expect(failed.status).toBe(1);
  expect(failed.stderr).toContain('docs/wiki/oil.md:4:');
});

test('astro dev follows edits, and can stop', async () => {
  const dir = copyOfExample({
    'serve.js': `import { dev } from 'astro';
      const server = await dev({ server: { host: '127.0.0.1', port: 0 }, devToolbar: { enabled: false } });
      process.once('disconnect', () => server.stop()).send(server.address.port);`,
  });
  const server = fork('serve.js', {
    cwd: dir,
    env,
    execArgv: [],
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  onTestFinished(() => server.kill());
  const [port] = await once(server, 'message');
  const get = (path) => fetch(`http://127.0.0.1:${port}/lighthouse/${path}`);
  const textOf = async (path) => (await get(path)).text();
  expect(await textOf('wiki/lamp/')).toContain('a measure of oil');

  writeFiles(dir, { 'docs/wiki/kraken.md': 'It has risen. ![](arm.svg)', 'docs/wiki/arm.svg': '<svg/>' });
  await expect.poll(() => textOf('wiki/kraken/')).toContain('src="/lighthouse/_waylore/wiki/arm.svg"');
  await expect.poll(() => textOf('_waylore/wiki/arm.svg')).toBe('<svg/>');
  writeFiles(dir, { 'docs/wiki/kraken.md': '---\ndraft: true\n---\n![](arm.svg)' });
  await expect.poll(async () => (await get('wiki/kraken/')).status).toBe(404);
  expect((await get('_waylore/wiki/arm.svg')).status).toBe(404);

  server.disconnect();
  expect(await once(server, 'exit')).toEqual([0, null]);
});
