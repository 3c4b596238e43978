import { renameSync, rmSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { writeFiles } from '@waylore/content/scratch';
import { expect, test } from 'vitest';
import { config, open, serve } from './sites.ts';
import { article, PICTURE, WIKI } from './wiki.ts';

const HOME = {
  'index.md': article({ id: 'home', title: 'Home' }, 'Old words. ![A map](<a map.svg>)'),
  'a map.svg': PICTURE,
};

test('an edit reaches the open page and its search', async () => {
  const { dir, url } = await serve(HOME);
  const page = await open(url);
  expect(await page.locator('article img').evaluate((image) => image.naturalWidth)).toBe(80);
  writeFiles(dir, { 'index.md': article({ id: 'home', title: 'Home' }, 'A lantern.') });
  await page.getByText('A lantern.').waitFor();
  await page.waitForLoadState();
  await page.keyboard.press('/');
  await page.keyboard.insertText('lantern');
  await page.locator('dialog mark').waitFor();
});

test('search ranks, corrects and filters as a built site does, and holds no spoiler', async () => {
  const page = await open((await serve(WIKI)).url);
  const titles = () => page.locator('dialog li > a:first-child strong').allTextContents();
  await page.keyboard.press('/');
  await page.keyboard.insertText('Where is the ford shalow?');
  await expect.poll(titles).toEqual(['Travel']);
  await page.getByRole('searchbox').fill('grandfather');
  await page.getByText('No results').waitFor();
  await page.getByRole('searchbox').fill('forest');
  await page.getByRole('combobox', { name: 'Tag' }).selectOption('Food & Drink');
  await page.getByRole('combobox', { name: 'Category' }).selectOption('Survival');
  await expect.poll(titles).toEqual(['Water']);
});

test('pages come, move and go with their files', async () => {
  const { dir, status } = await serve(HOME);
  writeFiles(dir, { 'camp/fire.md': '# Fire' });
  await expect.poll(() => status('camp/fire/')).toBe(200);
  renameSync(join(dir, 'camp/fire.md'), join(dir, 'camp/flame.md'));
  await expect.poll(() => status('camp/flame')).toBe(200);
  expect(await status('camp/fire/')).toBe(404);
  rmSync(join(dir, 'camp'), { recursive: true });
  await expect.poll(() => status('camp/flame/')).toBe(404);
});

test('a fault shows in the browser until it is mended', async () => {
  const { dir, url } = await serve(HOME);
  const page = await open(url);
  writeFiles(dir, { 'index.md': article({ id: 'home', title: 'Home' }, '[Gone](gone.md)') });
  expect(await page.locator('.wl-diagnostics').innerText()).toMatch(
    /1 error[\s\S]*index\.md:6:\d+[\s\S]*gone\.md/,
  );
  writeFiles(dir, { 'gone.md': '# Here' });
  await page.locator('article a[href="/wiki/gone/"]').waitFor();
  expect(await page.locator('.wl-diagnostics').count()).toBe(0);
});

test("a new fault and the open page's come before old ones, and broken settings leave the page in view", async () => {
  const old = Array.from({ length: 12 }, (_, index) => [`docs/a${index}.md`, '[Gone](gone.md)']);
  const { dir, url } = await serve({
    ...Object.fromEntries(old),
    'mkdocs.yml': 'site_name: Fernwood',
    'docs/open.md': 'Still here. [Lost](lost.md)',
    'docs/zebra.md': 'Fine.',
  });
  const page = await open(`${url}open/`);
  const places = async () =>
    (await page.locator('.wl-diagnostics pre').textContent()).match(/^[\w/]+\.\w+(?=:)/gm);
  writeFiles(dir, { 'docs/zebra.md': '[New](new.md)' });
  await page.getByText('14 warnings').waitFor();
  expect((await places()).slice(0, 3)).toEqual(['docs/zebra.md', 'docs/open.md', 'docs/a0.md']);

  writeFiles(dir, { 'mkdocs.yml': 'site_name: [' });
  await page.locator('.wl-failed').waitFor();
  expect(await places()).toContain('mkdocs.yml');
  expect(await page.getByText('Still here.').isVisible()).toBe(true);
  writeFiles(dir, { 'mkdocs.yml': 'site_name: Mended' });
  await expect.poll(() => page.title()).toContain('Mended');
});

test('an .mdx page follows what it imports, and recovers from a fault', async () => {
  const { dir, url } = await serve({
    ...config({ mdx: true }),
    'index.mdx': "import { word } from './word.js';\n\nIt is {word}.",
    'word.js': "export const word = 'dawn';",
  });
  const page = await open(url);
  await page.getByText('It is dawn.').waitFor();
  writeFiles(dir, { 'word.js': 'export const word = ;' });
  expect(await page.locator('.wl-diagnostics').innerText()).toContain('word.js');
  writeFiles(dir, { 'word.js': "export const word = 'dusk';" });
  await page.getByText('It is dusk.').waitFor();
});

test('it serves only what the site holds, and only under a local name', async () => {
  const { url, status } = await serve(
    { ...HOME, 'notes.txt': 'private', 'draft.md': article({ draft: true }) },
    '/',
  );
  for (const path of ['notes.txt', 'index.md', 'draft/', '..%2Fnotes.txt', '%E0%A4%A'])
    expect(await status(path)).toBe(404);
  const answer = await new Promise((resolve) => get(url, { headers: { host: 'wiki.example' } }, resolve));
  expect(answer.resume().statusCode).toBe(403);
});
