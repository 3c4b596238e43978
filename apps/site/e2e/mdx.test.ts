import { existsSync, globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { build, config, open, useSite } from './sites.ts';
import { article, PICTURE } from './wiki.ts';

const PROJECT = {
  ...config({ mdx: true }),
  'assets/data/events/wolf.yaml': `
id: wolf
contentId: tracks.wolf
presentation: { level: blocking }
nodes:
  start:
    contentId: tracks.wolf
    choices:
      - { id: follow, label: Follow it, requires: { fact: armed }, command: { type: hunt/start } }
      - { id: leave, label: Leave }
startNode: start
`,
  'docs/wiki/tracks/wolf.md': article(
    { id: 'tracks.wolf', title: 'Wolf sign' },
    'A fresh print.\n\n## Size\n\nLarge.',
  ),
  'docs/wiki/art.svg': PICTURE,
  'docs/wiki/Badge.astro': '<b>{Astro.props.text}</b><style>b { text-transform: uppercase }</style>',
  'docs/wiki/index.mdx': article(
    { title: 'Landing' },
    `import Badge from './Badge.astro';

<Badge text="soon" /> Read [by ID](tracks.wolf#size) or <a href="tracks/wolf.md">by file</a>. ![Art](./art.svg)

\`\`\`js
const a = 1;
\`\`\`

<button data-encounter="wolf" data-facts='{"armed": true}'>Play</button>
<encounter-panel />
<script>{"addEventListener('waylore-command', (e) => { if (1 < 2) document.title = e.detail.type }, true)"}</script>`,
  ),
};

describe.each([
  ['under a base', { base: '/wiki/' }],
  ['from file://', { offline: true }],
])('an .mdx page %s', (_, options) => {
  const site = useSite(PROJECT, options);
  const at = (path) => (options.offline ? `${pathToFileURL(site.out)}/${path}index.html` : site.url + path);

  test('has components, images and links by ID or file', async () => {
    const page = await open(at(''));
    expect(await page.locator('article b').innerText()).toBe('SOON');
    expect(await page.locator('pre .t-keyword').first().textContent()).toContain('const');
    await expect
      .poll(() => page.getByRole('img', { name: 'Art' }).evaluate((image) => image.naturalWidth))
      .toBe(80);
    expect(await page.getByRole('link', { name: 'by file' }).evaluate((link) => link.href)).toBe(
      at('tracks/wolf/'),
    );
    await page.getByRole('link', { name: 'by ID' }).click();
    await page.waitForURL(`${at('tracks/wolf/')}#size`);
    expect(page.asked.filter((url) => /live|content/.test(url))).toEqual([]);
  });

  test('plays an encounter', async () => {
    const page = await open(at(''));
    await page.getByRole('button', { name: 'Play' }).click();
    await page.getByText('A fresh print.').waitFor();
    await page.getByRole('button', { name: 'Follow it' }).click();
    await expect.poll(() => page.title()).toBe('hunt/start');
  });
});

test.each([
  [
    '\n<a href={"tracks.wolff"}>Wolf</a>',
    { code: 'mdx-unknown-id', line: 2, column: 11, hint: 'Did you mean "tracks.wolf"?' },
  ],
  ["import Gone from './Gone.astro';\n\n<Gone />", { code: 'mdx-failed' }],
])('a fault that only running %j shows is a diagnostic, and nothing is written', async (text, fault) => {
  const { diagnostics, out } = await build({ ...PROJECT, 'docs/wiki/index.mdx': text });
  expect(diagnostics).toMatchObject([{ file: 'docs/wiki/index.mdx', severity: 'error', ...fault }]);
  expect(existsSync(out)).toBe(false);
});

describe('with spoilers omitted, live elements', () => {
  const SECRETS = {
    ...PROJECT,
    ...config({ mdx: true, world: 'vault', site: { spoilers: 'omit', url: 'https://example.com/' } }),
    'vault/items/key.md': '---\nshort: SECRET\n---\nSECRET',
    'assets/data/unlocks.yaml': '- { contentId: [secret.king, "tracks.wolf#den"], when: { flag: a } }',
    'assets/data/events/king.yaml': `
- { id: secret.audience, contentId: secret.king, presentation: { level: notice } }
- { id: secret.pups, contentId: "tracks.wolf#pups", presentation: { level: notice } }
- id: secret.summons
  contentId: tracks.wolf
  presentation: { level: notice }
  outcomes: [{ type: event/open, id: secret.audience }]
`,
    'docs/wiki/secret.md': article(
      { id: 'secret.king', title: 'SECRET' },
      '![](secret.svg) [Wolf](tracks/wolf.md)',
    ),
    'docs/wiki/secret.svg': PICTURE,
    'docs/wiki/tracks/wolf.md': article(
      { id: 'tracks.wolf', related: ['secret.king'] },
      'A fresh print. [Whose?](../secret.md)\n\n## SECRET {#den}\n\n### Pups {#pups}\n\nSECRET\n\n## Size',
    ),
  };
  const site = useSite(SECRETS);

  test('publish nothing that is withheld, nor an unpublished world', () => {
    const paths = globSync('**/*.{json,html,svg}', { cwd: site.out });
    expect(paths.some((path) => /bodies-0/.test(path))).toBe(true);
    expect(paths.filter((path) => /secret/i.test(path + readFileSync(join(site.out, path))))).toEqual([]);
  });

  test('play what is open, also when their first loads fail', async () => {
    const page = await open(site.url);
    for (const file of ['**/live.js*', '**/index.json*'])
      await page.route(file, (route) => route.abort(), { times: 1 });
    await page.getByRole('button', { name: 'Play' }).click();
    const retry = page.getByRole('alert').getByRole('button', { name: 'Try again' });
    await retry.click();
    await retry.click();
    await page.getByText('A fresh print.').waitFor();
    await page.getByRole('button', { name: 'Follow it' }).click();
    await expect.poll(() => page.title()).toBe('hunt/start');
  });
});

test('without `mdx: true` an .mdx page is neither run nor published', async () => {
  const { list } = await build({ 'index.md': 'Hello', 'page.mdx': 'export const x = process.exit(1);' });
  expect(list()).not.toContain('page/index.html');
});

test('frontmatter as people save it reads as it does in an article', async () => {
  const pages = {
    'bom.mdx': '\uFEFF---\r\ntitle: "Act: 2"\r\n---\r\n\r\nIt is {frontmatter.title}.\r\n',
    'colon.mdx': '\n---\ntitle: Act: 2\n---\n\nIt is {frontmatter.title}.',
    'dots.mdx': '---\ntitle: "Act: 2"\nlayout: post\n...\nIt is {frontmatter.title}.',
  };
  const { read } = await build({ ...config({ mdx: true }), ...pages, 'empty.mdx': '' });
  for (const file of Object.keys(pages)) {
    expect(read(file.replace('.mdx', '/index.html'))).toContain('md-typeset"><p>It is Act: 2.</p>');
  }
});
