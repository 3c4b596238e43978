import { pathToFileURL } from 'node:url';
import { writeFiles } from '@waylore/content/scratch';
import { serveFolder } from '@waylore/tooling/serve';
import { describe, expect, onTestFinished, test } from 'vitest';
import { build, buildProject, config, open, useSite } from './sites.ts';
import { article, WIKI } from './wiki.ts';

const titles = (page) => page.locator('dialog li > a:first-child strong').allTextContents();

/** Asks each query in turn, and checks the titles that it finds. */
async function expectResults(url, expected) {
  const page = await open(url);
  const status = page.locator('dialog [role=status]');
  await page.keyboard.press('/');
  for (const [query, found] of Object.entries(expected)) {
    await page.getByRole('searchbox').fill('');
    await expect.poll(() => status.textContent()).toBe('');
    await page.getByRole('searchbox').fill(query);
    await expect.poll(() => status.textContent()).toMatch(found.length > 0 ? /: \d+$/ : /^No results$/);
    expect(await titles(page), query).toEqual(found);
  }
  return page;
}

describe('search in a wiki of hundreds', () => {
  const names = Array.from({ length: 300 }, (_, index) => `${index}.md`);
  const site = useSite(Object.fromEntries(names.map((name) => [name, 'A lantern.'])));

  test('shows its results a few at a time', async () => {
    const page = await open(site.url);
    await page.keyboard.press('/');
    await page.keyboard.insertText('lantern');
    await page.getByText('Results: 300').waitFor();
    await page.getByRole('button', { name: 'More results' }).click();
    await expect.poll(async () => new Set(await titles(page)).size).toBe(16);
  });
});

describe.each([
  ['Pagefind', {}],
  ['an offline site', { offline: true }],
])('what %s indexes', (_, options) => {
  const site = useSite(
    {
      ...config({ locales: ['en', 'de'] }),
      'docs/wiki/index.md': '# Keys\n\nWalk with W A S D. H heals, and P pauses.',
      'docs/wiki/forge.md': article(
        { title: 'Forge', aliases: ['Smithy'] },
        'The anvil—glassblowers use it. Gold.',
      ),
      'docs/wiki/mine.md': article({ id: 'mine', title: 'Mine' }, 'A smithy, a smithy.'),
      'docs/wiki/de/mine.md': article(
        { id: 'mine', title: 'Grube' },
        'Die Sturm&shy;laterne zeigt eine Wolfsfährte. Gold.',
      ),
      'docs/wiki/credits.md': article(
        { title: 'Credits', search: { exclude: true } },
        'Thanks to the testers.',
      ),
      'docs/wiki/a.md': '# 回復薬\n\n鍛冶屋で買う。鍛冶屋は北にある。',
      'docs/wiki/b.md': '# 鍛冶屋\n\n回復薬を売る。回復薬は高い。',
      'docs/wiki/scripts.md': '# Scripts\n\n물을 पानी น้ำ がき 12 вода',
    },
    options,
  );

  const at = (path) => (options.offline ? `${pathToFileURL(site.out)}/${path}index.html` : site.url + path);

  test('words of any script, aliases, and nothing of an excluded page', async () => {
    await expectResults(at(''), {
      glassblowers: ['Forge'],
      smithy: ['Forge', 'Mine'],
      回復薬: ['回復薬', '鍛冶屋'],
      鍛冶屋: ['鍛冶屋', '回復薬'],
      ...Object.fromEntries(['물을', 'पानी', 'น้ำ', 'がき', '12', 'вода'].map((word) => [word, ['Scripts']])),
      Husk: [],
      poison: [],
      credits: [],
      tsters: [],
      '!?"': [],
      ['xq '.repeat(3400)]: [],
    });
  });

  test('compounds, and untranslated pages, which are marked and come later', async () => {
    const page = await expectResults(at('de/'), {
      laterne: ['Grube'],
      Sturmlaterne: ['Grube'],
      Fährte: ['Grube'],
      Gold: ['Grube', 'Forge'],
    });
    expect(await page.locator('dialog li:has(.wl-badge)').allTextContents()).toEqual([
      expect.stringContaining('ForgeNicht übersetzt'),
    ]);
  });
});

describe('search in a wiki of more words than it lists', () => {
  const words = Array.from({ length: 41_000 }, (_, index) => `w${index}`).join(' ');
  const site = useSite({ 'a.md': words, 'b.md': words, 'c.md': '# Zymurgy\n\nA quokka.' });

  test('finds the rarest word, and still corrects a title', async () => {
    const page = await open(site.url);
    await page.keyboard.press('/');
    await page.keyboard.insertText('quokka zymrugy');
    await expect.poll(() => page.locator('dialog mark').allTextContents()).toEqual(['quokka']);
    await page.getByText('Showing results for “quokka zymurgy”').waitFor();
  });
});

describe('search in a site that is published anew while it is open', () => {
  const site = useSite({ 'b.md': '# Boat\nOars.', 'c.md': '# Cart\nWheels.', 'd.md': '# Dray\nHorses.' });

  test('never shows another page for a result', async () => {
    const page = await expectResults(site.url, { oars: ['Boat'] });
    writeFiles(site.dir, { 'a.md': '# Ark' });
    await buildProject(site.dir);
    await page.getByRole('searchbox').fill('horses');
    await page.getByText('Search could not be loaded').waitFor();
    await page.getByRole('searchbox').dispatchEvent('input');
    await expect.poll(() => titles(page)).toEqual(['Dray']);
  });
});

test('words with the signs that Pagefind is given in place of others stay apart', async () => {
  const words = ['10', '1', '11', '110', '100', '0', '012', 'a0', 'a11'];
  const { out } = await build({
    ...Object.fromEntries(
      words.map((word, at) => [`p${'x'.repeat(at)}.md`, `# T${'z'.repeat(at)}\n${word}`]),
    ),
    'signs.md': '# ?!',
  });
  const server = await serveFolder(out);
  onTestFinished(server.close);
  await expectResults(
    server.url,
    Object.fromEntries(words.map((word, at) => [`${word}.`, [`T${'z'.repeat(at)}`]])),
  );
});

describe('search in two locales of one language', () => {
  const site = useSite({
    ...config({ locales: ['en', 'en-UWU'] }),
    'docs/wiki/a.md': article({ title: 'Lantern', tags: ['two  spaces'] }),
    'docs/wiki/a.en-UWU.md': '# Wamp',
  });

  test('keeps them apart, and filters by a tag as it is typed', async () => {
    await expectResults(`${site.url}en-UWU/`, { wamp: ['Wamp'], lantern: [] });
    const page = await expectResults(site.url, { lantern: ['Lantern'], wamp: [] });
    await page.getByRole('searchbox').fill('');
    await page.getByRole('combobox', { name: 'Tag' }).selectOption({ index: 1 });
    await expect.poll(() => titles(page)).toEqual(['Lantern']);
  });
});

describe('search with the network down', () => {
  const site = useSite(WIKI);

  test.each(['pagefind.js', 'pf_index', 'pf_filter', 'pages-'])(
    'says so when %s does not load, and not that nothing was found',
    async (file) => {
      const page = await open(site.url);
      const cut = ({ pathname }) => pathname.includes(file);
      await page.context().route(cut, (route) => route.abort());
      await page.keyboard.press('/');
      await page.getByRole('combobox', { name: 'Category' }).selectOption('Survival');
      await page.getByRole('searchbox').fill('hydration');
      await page.getByText('Search could not be loaded').waitFor();
      await page.context().unroute(cut);
      await expect
        .poll(async () => {
          await page.getByRole('searchbox').dispatchEvent('input');
          return titles(page);
        })
        .toEqual(['Water']);
    },
  );
});

describe.each([
  ['at the root', {}],
  ['under a base', { base: '/games/wiki/' }],
  ['from file://', { offline: true }],
])('search %s', (_, options) => {
  const site = useSite(WIKI, options);
  const at = (path) => (options.offline ? `${pathToFileURL(site.out)}/${path}index.html` : site.url + path);

  async function search(query, path = 'gameplay/rest/') {
    const page = await open(at(path));
    await page.keyboard.press('/');
    await page.keyboard.insertText(query);
    await page.locator('dialog [role=status]:not(:empty)').waitFor();
    return page;
  }

  test('loads on first use, and Enter opens the best result', async () => {
    const page = await open(at(''));
    expect(page.asked.filter((url) => /pagefind|search|offline/.test(url))).toEqual([]);
    await page.keyboard.press('Control+k');
    await page.keyboard.type('hydration');
    await page.keyboard.press('Enter');
    await page.waitForURL(at('survival/water/'));
  });

  test('marks the match, and the arrow keys reach its section', async () => {
    const page = await search('shallow');
    expect(await page.locator('dialog mark').textContent()).toMatch(/^shallow/);
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    await page.waitForURL(`${at('gameplay/travel/')}#rivers`);
    expect(await page.locator('article mark').allTextContents()).toEqual(['shallow']);
  });

  test('opens the tab that holds the words', async () => {
    const page = await search('leather boots by boat rowing');
    await page.keyboard.press('Enter');
    await page.locator('article mark', { hasText: 'Rowing' }).waitFor();
  });

  test('answers a question, and says what it corrected', async () => {
    const page = await search('Where is the ford shalow?');
    expect(await titles(page)).toEqual(['Travel']);
    await page.getByText('Showing results for “Where is the ford shallow?”').waitFor();
  });

  test('keeps the query and its results after Ctrl-click, and after Back', async () => {
    const page = await search('forest');
    await page.getByRole('combobox', { name: 'Category' }).selectOption('Survival');
    await expect.poll(() => titles(page)).toEqual(['Water']);
    await page.locator('dialog li a').click({ modifiers: ['ControlOrMeta'] });
    await page.locator('dialog li a').click();
    await page.waitForURL(at('survival/water/'));
    expect(await page.getByRole('dialog').count()).toBe(0);
    await page.goBack();
    await expect.poll(() => titles(page)).toEqual(['Water']);
    expect(await page.getByRole('searchbox').inputValue()).toBe('forest');
    await page.keyboard.press('Escape');
    await page.waitForFunction('!history.state');
  });

  test('finds a locked article by its title alone', async () => {
    const page = await search('hermit');
    expect(await page.locator('dialog li').first().textContent()).toMatch(/^The Hermit\s*$/);
  });

  test('filters by category and tag', async () => {
    const page = await search('forest');
    await page.getByRole('combobox', { name: 'Tag' }).selectOption('Food & Drink');
    await page.getByRole('combobox', { name: 'Category' }).selectOption('Survival');
    await expect.poll(() => titles(page)).toEqual(['Water']);
    await page.getByRole('combobox', { name: 'Category' }).selectOption('');
    await page.getByRole('searchbox').fill('');
    await expect.poll(async () => (await titles(page)).sort()).toEqual(['Travel', 'Water']);
  });

  test.each([
    ['Wanderungen', 'de/', 'Reisen'],
    ['水源', 'ja/', '旅の心得'],
    ['水源', '', 'Q&A 100% notes'],
    ['الماء', 'ar/', 'السفر'],
  ])('finds %s from "%s"', async (query, path, title) => {
    const page = await search(query, path);
    expect(await titles(page)).toContain(title);
    expect(await titles(page)).not.toContain('休息');
    expect((await page.locator('dialog mark').allTextContents()).join('')).toContain(query);
  });

  test('gives away no word of a spoiler or of another language, whole, begun or mistyped', async () => {
    const words = ['Wanderungen', 'grandfather', 'grandfahter', 'poisoned', 'moonwell', 'moonw'];
    await expectResults(at(''), Object.fromEntries(words.map((word) => [word, []])));
  });

  test('opens a page whose name needs encoding', async () => {
    const page = await search('zymurgy');
    await page.locator('dialog li a').click();
    await page.getByRole('heading', { name: 'Q&A 100% notes' }).waitFor();
  });

  test('shows markup in an excerpt as text, and Escape closes', async () => {
    const page = await search('signpost');
    expect(await page.locator('dialog li').textContent()).toContain('<b>&amp;</b>');
    await page.keyboard.press('Escape');
    expect(await page.getByRole('dialog').count()).toBe(0);
  });

  test('says when it cannot load, and tries again', async () => {
    const page = await open(at(''));
    await page.route(/terms-en\.json|search-en\.js/, (route) => route.abort(), { times: 1 });
    // A route for `file://` holds only from the next load.
    await page.reload();
    await page.getByRole('button', { name: 'Search' }).click();
    await page.getByText('Search could not be loaded').waitFor();
    await page.keyboard.type('hydration');
    await expect.poll(() => titles(page)).toEqual(['Water']);
  });

  test('links, previews and permanent links work beside it', async () => {
    const page = await open(at('id/gameplay.rest/'));
    await page.locator('article a').hover();
    expect(await page.getByRole('tooltip').textContent()).toContain('Crossing the forest');
    await page.locator('article a').click();
    await page.waitForURL(at('gameplay/travel/'));
    expect(await page.locator('.wl-cover').evaluate((image) => image.naturalWidth)).toBe(80);
  });
});
