import { describe, expect, test } from 'vitest';
import { config, open, PHONE, useSite } from './sites.ts';
import { article, WIKI } from './wiki.ts';

const title = (page) => page.locator('h1').textContent();
const paper = (page) => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);

describe('a site whose palette is dark', () => {
  const site = useSite({ 'mkdocs.yml': 'theme: { palette: { scheme: slate } }', 'docs/index.md': 'Night.' });

  test('is dark until the reader chooses', async () => {
    const page = await open(site.url, { colorScheme: 'light', javaScriptEnabled: false });
    expect(await page.evaluate(() => getComputedStyle(document.documentElement).colorScheme)).toBe('dark');
  });
});

describe.each(['/', '/games/wiki/'])('under the base %s', (base) => {
  const site = useSite(WIKI, { base });
  const travel = (options) => open(`${site.url}gameplay/travel/`, options);

  test.each([true, false])(
    'a reader follows a link and goes back (scripts: %s)',
    async (javaScriptEnabled) => {
      const page = await travel({ javaScriptEnabled });
      await page.locator('article').getByRole('link', { name: 'water' }).click();
      await page.waitForURL(`${site.url}survival/water/`);
      expect(await title(page)).toBe('Water');
      await page.goBack();
      expect(await title(page)).toBe('Travel');
      expect(await page.getByRole('button', { name: 'Search' }).isVisible()).toBe(javaScriptEnabled);
    },
  );

  test('the sidebar, breadcrumbs and pager follow folders and sortOrder', async () => {
    const page = await travel();
    const sidebar = page.getByRole('navigation', { name: 'Navigation' });
    expect(await sidebar.locator('.wl-open a').allTextContents()).toEqual(['Gameplay', 'Travel', 'RestNew']);
    expect(await sidebar.locator('[aria-current=page]').textContent()).toBe('Travel');
    const crumbs = page.getByRole('navigation', { name: 'You are here' }).getByRole('link');
    expect(await crumbs.allTextContents()).toEqual(['Home', 'Gameplay']);
    expect(await page.locator('[rel=prev]').getAttribute('href')).toBe(`${base}gameplay/`);
    await page.locator('[rel=next]').click();
    await page.waitForURL(`${site.url}gameplay/rest/`);
  });

  test('a phone reaches the navigation and the contents without scripts', async () => {
    const page = await travel({ ...PHONE, javaScriptEnabled: false });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
    await page.getByRole('button', { name: 'On this page' }).click();
    await page.getByRole('link', { name: 'Camps', exact: true }).click();
    await page.waitForURL(/#camps$/);
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Navigation' }).click();
    await page.locator('summary[aria-label=Survival]').click();
    await page.locator('#waylore-sidebar').getByRole('link', { name: 'Water' }).click();
    await page.waitForURL(`${site.url}survival/water/`);
  });

  test('the contents follow the scroll, and headings have permalinks', async () => {
    const page = await travel();
    const current = () => page.locator('#waylore-contents [aria-current]').allTextContents();
    await page.locator('#rivers').evaluate((heading) => heading.scrollIntoView());
    await expect.poll(current).toEqual(['Rivers']);
    await page.locator('#planning').getByRole('link', { name: 'Permanent link' }).click();
    await expect.poll(current).toEqual(['Planning']);
    expect(page.url()).toBe(`${site.url}gameplay/travel/#planning`);
  });

  test('an anchor in a closed tab opens it', async () => {
    const page = await open(`${site.url}gameplay/travel/#rowing`);
    await page.getByText('Row.', { exact: true }).waitFor();
    expect(await page.getByText('Wade.').isVisible()).toBe(false);
  });

  test('the theme follows the system, and a chosen one is in place before any file has loaded', async () => {
    const page = await travel({ colorScheme: 'light' });
    const light = await paper(page);
    await page.emulateMedia({ colorScheme: 'dark' });
    const dark = await paper(page);
    expect(dark).not.toBe(light);
    await page.getByRole('combobox', { name: 'Theme' }).selectOption('Light');
    await page.route('**/site.js*', (route) => route.abort());
    await page.reload();
    expect(await paper(page)).toBe(light);
  });

  test('a button copies a block of code', async () => {
    const page = await travel({ permissions: ['clipboard-read', 'clipboard-write'] });
    await page.getByRole('button', { name: 'Copy' }).click();
    await page.getByRole('button', { name: 'Copied' }).waitFor();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^walk\("north"\); \/\/ far/);
  });

  test('pointing at a link prefetches its page', async () => {
    const page = await travel();
    expect(page.asked).not.toContain(`${site.url}gameplay/rest/`);
    await page.locator('[rel=next]').hover();
    await expect.poll(() => page.asked).toContain(`${site.url}gameplay/rest/`);
  });

  test.each(['hover', 'focus'])('a link shows a preview on %s, until Escape', async (action) => {
    const page = await open(site.url);
    await page.locator('article a')[action]();
    expect(await page.getByRole('tooltip').innerText()).toBe('Travel\nCrossing the forest costs time.');
    await page.keyboard.press('Escape');
    expect(await page.getByRole('tooltip').count()).toBe(0);
  });

  test('an article shows its cover, infobox, tags, relations, backlinks, graph and edit link', async () => {
    const page = await travel();
    expect(await page.locator('.wl-cover').evaluate((image) => image.naturalWidth)).toBe(80);
    expect(await page.locator('.infobox').innerText()).toMatch(/Pace\s+Slow/);
    expect(await page.locator('.wl-related a').allTextContents()).toEqual(['Rest']);
    expect((await page.locator('.wl-backlinks a').allTextContents()).sort()).toEqual(['Rest', 'Welcome']);
    expect((await page.locator('.wl-link-graph a').allTextContents()).sort()).toEqual([
      'Rest',
      'The Hermit',
      'Water',
      'Welcome',
    ]);
    expect(await page.getByRole('link', { name: 'Edit this page' }).getAttribute('href')).toMatch(
      /^https:\/\/example.com\/edit\/.*gameplay\/travel.md$/,
    );
    await page.getByRole('link', { name: 'Food & Drink' }).click();
    await page.waitForURL(`${site.url}tags/food-drink/`);
    expect(await page.locator('.wl-card-title').allTextContents()).toEqual(['Travel', 'Water']);
    await page.getByRole('link', { name: 'Categories' }).click();
    await page.getByRole('link', { name: 'Basics' }).click();
    await page.waitForURL(`${site.url}categories/basics/`);
    expect(await page.locator('.wl-card-title').allTextContents()).toEqual(['Rest', 'Travel']);
  });

  test('a link to an unwritten page leads to the wanted pages', async () => {
    const page = await open(`${site.url}lore/`);
    await page.locator('main').getByRole('link', { name: '100% notes' }).first().click();
    await page.getByRole('link', { name: 'the ferryman' }).click();
    await page.waitForURL(`${site.url}wanted/`);
    expect(await page.locator('.wl-card-list li').innerText()).toMatch(/ferryman[\s\S]*100% notes/);
  });

  test.each([
    ['id/gameplay.travel/#rivers', true, 'gameplay/travel/#rivers'],
    ['id/walking/', false, 'gameplay/travel/'],
    ['de/id/gameplay.travel/', true, 'de/gameplay/travel/'],
  ])('%s redirects (scripts: %s)', async (from, javaScriptEnabled, to) => {
    const page = await open(site.url + from, { javaScriptEnabled });
    await expect.poll(() => page.url()).toBe(site.url + to);
  });

  test('the language switch keeps the page, links keep the language, and a fallback says so', async () => {
    const page = await travel();
    expect(await page.locator('link[hreflang=de]').getAttribute('href')).toBe(`${base}de/gameplay/travel/`);
    await page.locator('summary[aria-label=Language]').click();
    await page.getByRole('link', { name: 'Deutsch' }).click();
    await page.locator('article').getByRole('link', { name: 'Wasser' }).click();
    await page.waitForURL(`${site.url}de/survival/water/`);
    expect(await page.getByRole('note').textContent()).toContain('noch nicht übersetzt');
    expect(await page.locator('article').getAttribute('lang')).toBe('en');
  });

  test('an Arabic page is mirrored', async () => {
    const page = await open(`${site.url}ar/gameplay/travel/`);
    const left = async (selector) => (await page.locator(selector).boundingBox()).x;
    expect(await left('#waylore-sidebar')).toBeGreaterThan(await left('main'));
    expect(await left('#waylore-contents')).toBeLessThan(await left('main'));
  });

  test("the config's logo, colours and stylesheet apply", async () => {
    const page = await travel();
    expect(await page.locator('.wl-brand img').evaluate((image) => image.naturalWidth)).toBe(80);
    expect(await page.locator('.shout').innerText()).toBe('GO');
    const color = await page
      .locator('article a')
      .first()
      .evaluate((link) => getComputedStyle(link).color);
    const hue = Number(/([\d.]+)\)$/.exec(color)[1]);
    expect(hue).toBeGreaterThan(280);
    expect(hue).toBeLessThan(310);
  });

  test('print shows the article alone, on white', async () => {
    const page = await travel({ colorScheme: 'dark' });
    await page.emulateMedia({ media: 'print' });
    expect(await paper(page)).toBe('rgb(255, 255, 255)');
    expect(
      await page
        .locator('.wl-masthead, #waylore-sidebar, #waylore-contents')
        .filter({ visible: true })
        .count(),
    ).toBe(0);
    expect(await page.locator('article').isVisible()).toBe(true);
  });

  test('`hide` takes parts of the page away', async () => {
    const page = await open(`${site.url}lore/plain/`);
    expect(
      await page.locator('#waylore-sidebar, #waylore-contents, .wl-pager').filter({ visible: true }).count(),
    ).toBe(0);
  });

  test('a spoiler waits behind a fold', async () => {
    const page = await open(`${site.url}lore/hermit/`);
    expect(await page.getByText('He poisoned').isVisible()).toBe(false);
    expect(await page.locator('article').innerText()).toBe('Show spoiler');
    await page.getByText('Show spoiler').click();
    expect(await page.locator('article').innerText()).toMatch(
      /^Hide spoiler\s+He is your grandfather\..*He poisoned/s,
    );
  });

  test('buttons on a phone are large enough for a finger', async () => {
    const page = await travel(PHONE);
    const sizes = await page
      .locator('button, select, .wl-masthead summary, .wl-article-foot a')
      .filter({ visible: true })
      .evaluateAll((all) => all.map((each) => [each.className, each.offsetWidth, each.offsetHeight]));
    expect(sizes.length).toBeGreaterThan(6);
    expect(sizes.filter(([, width, height]) => Math.min(width, height) < 44)).toEqual([]);
  });

  test('a link to a heading in a spoiler leads to its fold, and leaves that shut', async () => {
    const page = await open(`${site.url}lore/hermit/#his-secret`);
    await page.locator('summary :target').waitFor({ state: 'attached' });
    expect(await page.getByText('He poisoned').isVisible()).toBe(false);
    await page.goto(`${site.url}survival/water/`);
    await page.evaluate(
      () =>
        new Promise((done) => {
          addEventListener('hashchange', done);
          location.hash = 'spring';
        }),
    );
    expect(await page.locator('.wl-spoiler:has(:target)').getAttribute('open')).toBe(null);
  });

  test('the 404 page works at any depth', async () => {
    const page = await open(site.url);
    expect((await page.goto(`${site.url}no/such/page`)).status()).toBe(404);
    expect(await title(page)).toBe('Page not found');
    await page.locator('main').getByRole('link', { name: 'Gameplay' }).click();
    await page.waitForURL(`${site.url}gameplay/`);
  });
});

describe('the language menu', () => {
  const site = useSite({
    ...config({ locales: ['en', 'de'], world: { folder: 'vault', publish: true } }),
    'vault/items/key.md': '---\nshort: A key\n---\nIron.',
    'docs/wiki/rest.md': article(
      { id: 'rest', category: 'Basics', tags: ['camp', 'night'] },
      '## Fire\n\n## Sleep',
    ),
    'docs/wiki/owl.md': article({ id: 'owl', tags: ['night'] }),
    'docs/wiki/de/rest.md': article(
      { id: 'rest', category: 'Grundlagen', tags: ['Lager', 'night'] },
      '## Feuer\n\n## Schlaf',
    ),
  });

  test('leads to the same place', async () => {
    const page = await open(site.url);
    for (const [from, heading, hash = ''] of [
      ['tags/', 'Schlagwörter'],
      ['tags/night/', 'night'],
      ['tags/camp/', 'Lager'],
      ['categories/basics/', 'Grundlagen'],
      ['world/items/key/', 'key'],
      ['rest/#sleep', 'Rest', '#schlaf'],
    ]) {
      await page.goto(site.url + from);
      await page.getByLabel('Language').click();
      await page.getByRole('link', { name: 'Deutsch' }).click();
      await page.waitForURL((url) => url.pathname.startsWith('/de/') && url.search + url.hash === hash);
      expect((await title(page)).toLowerCase(), from).toContain(heading.toLowerCase());
    }
  });

  test('closes on Escape and on a click outside', async () => {
    const page = await open(site.url);
    const german = page.getByRole('link', { name: 'Deutsch' });
    for (const dismiss of [() => page.keyboard.press('Escape'), () => page.locator('h1').click()]) {
      await page.getByLabel('Language').click();
      await german.waitFor();
      await dismiss();
      expect(await german.isVisible()).toBe(false);
    }
  });
});
