import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { writeFiles } from '@waylore/content/scratch';
import { expect, test } from 'vitest';
import { build, config, open, serve } from './sites.ts';
import { article, PICTURE } from './wiki.ts';

const PROJECT = {
  ...config({
    site: {
      name: 'Fernwood',
      head: '<meta name="studio" content="Moth & Lamp">',
      components: {
        header: 'theme/Header.astro',
        footer: 'theme/Footer.astro',
        aboveArticle: 'theme/Above.astro',
        belowArticle: 'theme/Below.astro',
      },
    },
  }),
  'assets/data/unlocks.yaml': '- { contentId: king, when: { flag: a } }',
  'docs/wiki/lore/wolf.md': article({ id: 'wolf', title: 'Wolf <i>', patch: '1.2' }, 'It howls.'),
  'docs/wiki/king.md': article({ id: 'king', summary: 'SECRET', patch: 'SECRET' }),
  'index.html': '<script type="module" src="/src/game.ts"></script>',
  'theme/logo.svg': PICTURE,
  'theme/Header.astro': `---
import logo from './logo.svg';
---
<header><img src={logo.src} alt="Studio"><a href={Astro.props.home}>{Astro.props.siteName}</a></header>
<style>a { text-transform: uppercase; background: url(./logo.svg) }</style>`,
  'theme/Footer.astro': '<slot /><p>At {Astro.url.pathname}</p>',
  'theme/Above.astro':
    '<p>{Astro.props.title}, {Astro.props.article.summary} patch {Astro.props.article.data.patch}</p>',
  'theme/Below.astro': '<p>Was this useful?</p>',
};

test("a project's head and components stand in the theme, also from file://", async () => {
  const site = await build(PROJECT, { offline: true });
  expect(site.diagnostics).toEqual([]);
  const page = await open(`${pathToFileURL(site.out)}/lore/wolf/index.html`);
  expect(await page.locator('body').innerText()).toMatch(
    /FERNWOOD.*Wolf <i>, patch 1\.2.*It howls\.\s+Was this useful\?.*Fernwood\s+At \/lore\/wolf\/$/s,
  );
  expect(await page.locator('head meta[name=studio]').getAttribute('content')).toBe('Moth & Lamp');
  expect(await page.getByAltText('Studio').evaluate((image) => image.naturalWidth)).toBe(80);
  expect(page.asked.filter((url) => !existsSync(new URL(url)))).toEqual([]);
  await page.keyboard.press('/');
  await page.getByRole('searchbox').waitFor();

  expect(site.read('king/index.html')).not.toMatch(/SECRET patch|patch SECRET/);
  expect(site.read('404.html')).toMatch(/name="studio".*alt="Studio"/s);
  expect(site.read('lore/index.html')).not.toContain('Was this useful?');
  expect(site.list().filter((path) => /\.astro$|\.mjs$|theme\/.*js$/.test(path))).toEqual([]);
});

test('a component that throws is a diagnostic, and nothing is written', async () => {
  const { diagnostics, out } = await build({
    ...PROJECT,
    'theme/Footer.astro': '{Astro.props.article.title}',
  });
  expect(diagnostics).toMatchObject([
    { code: 'component-failed', file: 'theme/Footer.astro', message: expect.stringContaining("'title'") },
  ]);
  expect(existsSync(out)).toBe(false);
});

test('under dev a page follows what a component imports, and recovers from a fault', async () => {
  const { dir, url } = await serve({
    ...config({ site: { components: { footer: 'theme/Footer.astro' } } }),
    'index.md': 'Home.',
    'theme/Footer.astro':
      "---\nimport { word } from './word.js';\n---\n<p>It is {word.trim()}.</p><script>document.title = 'ran';</script>",
    'theme/word.js': "export const word = 'dawn';",
  });
  const page = await open(url);
  await page.getByText('It is dawn.').waitFor();
  expect(await page.title()).toBe('ran');
  writeFiles(dir, { 'theme/word.js': 'export const word = ;' });
  expect(await page.locator('.wl-diagnostics').innerText()).toContain('theme/word.js:1:');
  writeFiles(dir, { 'theme/word.js': 'export const word = 1;' });
  expect(await page.getByRole('alert').innerText()).toMatch(/Footer\.astro.*trim/);
});
