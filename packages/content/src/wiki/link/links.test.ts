import { describe, expect, test } from 'vitest';
import { compiled, withId } from '../../../test/wiki.ts';

const PAGES = {
  'docs/wiki/gameplay/index.md': withId('gameplay'),
  'docs/wiki/gameplay/old well.md': withId('well'),
  'docs/wiki/gameplay/rest.md': withId(
    'rest',
    '## Food & Water\n\n## 水源\n\n## Night {#dark}\n\nSleep. ^tip',
  ),
  'docs/wiki/gameplay/Lamp.md': withId('lamp', '', 'title: Oil Lamp', 'aliases: [Lantern]'),
  [`docs/wiki/gameplay/${'Höhle'.normalize('NFD')}.md`]: withId('cave'),
  'docs/wiki/gameplay/map.png': '',
  'docs/wiki/rules/sleep.md': withId('sleep'),
  'assets/art/wolf.png': '',
};

async function linking(text, options) {
  const wiki = await compiled({ ...PAGES, 'docs/wiki/gameplay/travel.md': text }, options);
  const id = text.startsWith('---') ? 'travel' : 'gameplay/travel';
  return { ...wiki, body: await wiki.html(id) };
}

describe('file links', () => {
  test.each([
    ['[x](old%20well.md)', 'well'],
    ['[x](<old well.md>)', 'well'],
    ['[x](rest)', 'rest'],
    ['[x](rest.html)', 'rest'],
    ['[x](REST.md)', 'rest'],
    ['[x](..\\\\rules\\\\sleep.md)', 'sleep'],
    ['[x](gameplay/)', 'gameplay'],
    ['[x](./)', 'gameplay'],
    ['[x](../rules/)', 'rules/index'],
    ['[x](../rules/index.md)', 'rules/index'],
    ['[x](../index.md)', 'index'],
    ['[x](/gameplay/rest.md)', 'rest'],
    ['[x](/docs/wiki/gameplay/rest.md)', 'rest'],
    ['[x](/id/rest/)', 'rest'],
    ['[x][a]\n\n[a]: rest.md', 'rest'],
    ['<a href="rest.md">x</a>', 'rest'],
    ['[x](rules/sleep.md)', 'sleep'],
    ['[x](../rest/)', 'rest'],
    ['[x](Höhle.md)', 'cave'],
    ['[x](rest.md#food-water)', 'rest#food-water'],
    ['[x](rest.md#food--water)', 'rest#food-water'],
    ['[x](rest.md#Food%20&%20Water)', 'rest#food-water'],
    ['[x](rest.md#水源)', 'rest#_1'],
    ['[x](rest.md#dark)', 'rest#dark'],
    ['[x](#top)', 'travel'],
    ['[x](map.png#detail)', 'docs/wiki/gameplay/map.png#detail'],
    ['[x](../../../assets/art/wolf.png)', 'assets/art/wolf.png'],
  ])('%j leads to %s', async (text, href) => {
    const { body, faults } = await linking(withId('travel', text));
    expect(faults).toEqual([]);
    expect(body).toBe(`<p><a href="${href}">x</a></p>`);
  });

  test("may carry the site's base", async () => {
    const { body } = await linking('[x](/wiki/gameplay/rest/)', { base: 'wiki' });
    expect(body).toContain('href="rest"');
  });

  test('prefer the exact name to one in another case', async () => {
    const wiki = await compiled({ 'a/from.md': '[x](Rest.md)', 'a/rest.md': '', 'Rest.md': '' });
    expect(await wiki.html('a/from')).toContain('href="Rest"');
  });

  test('in code are text', async () => {
    expect((await linking('`[x](gone.md)`\n\n```\n[[gone]]\n```')).faults).toEqual([]);
  });

  test('give backlinks, once for each page', async () => {
    const wiki = await linking('[a](rest.md) [b](rest.md#dark) [self](travel.md)');
    expect(wiki.article('rest').backlinks).toEqual([{ id: 'gameplay/travel', gates: [] }]);
    expect(wiki.article('gameplay/travel').backlinks).toEqual([]);
  });

  test('are found by name alone only in an Obsidian vault', async () => {
    const files = { 'notes/a.md': '![](map.png)', 'files/map.png': '' };
    expect((await compiled(files)).faults).toEqual(['warning broken-image notes/a.md:1']);
    expect((await compiled({ ...files, '.obsidian/app.json': '{}' })).faults).toEqual([]);
  });
});

describe('what is broken', () => {
  const BROKEN = '[x](rset.md)\n[x](rest.md#food-watr)\n![a map](mapp.png)\n[x](sleep.md)';

  test('is an error in an article with an ID, with a suggestion', async () => {
    const { diagnostics } = await linking(withId('travel', BROKEN));
    expect(diagnostics.map(({ severity, code, line, hint }) => [severity, code, line, hint])).toEqual([
      ['error', 'broken-link', 4, 'Did you mean "rest.md"?'],
      ['error', 'broken-anchor', 5, 'Did you mean "#food-water"?'],
      ['error', 'broken-image', 6, 'Did you mean "map.png"?'],
      ['error', 'broken-link', 7, 'Did you mean "../rules/sleep.md"?'],
    ]);
  });

  test('is a warning and a wanted page in a page without one', async () => {
    const { diagnostics, body, editions } = await linking(BROKEN);
    expect(new Set(diagnostics.map(({ severity }) => severity))).toEqual(new Set(['warning']));
    expect(body).toContain(
      '<a class="wanted">x</a>\n<a href="rest">x</a>\n<span class="wanted">a map</span>',
    );
    expect(editions[0].wanted).toContainEqual({ name: 'rset', from: ['gameplay/travel'] });
  });

  test('includes a link by ID, whose hint is the file link', async () => {
    const wiki = await compiled({
      'a/from.md': '[T](gameplay.travel)',
      'b/travel.md': withId('gameplay.travel'),
    });
    expect(wiki.faults).toEqual(['error id-link a/from.md:1']);
    expect(wiki.diagnostics[0].hint).toContain('"../b/travel.md"');
  });
});

describe('wikilinks', () => {
  test.each([
    ['[[lamp]]', 'lamp'],
    ['[[Lamp.md|x]]', 'lamp'],
    ['[[Höhle]]', 'cave'],
    ['[[rules/sleep]]', 'sleep'],
    ['[[docs/wiki/rules/sleep]]', 'sleep'],
    ['[[../rules/sleep]]', 'sleep'],
    ['[[gameplay/rest#Food & Water]]', 'rest#food-water'],
    ['[[rest#^tip]]', 'rest#^tip'],
    ['[[lantern]]', 'lamp'],
    ['[[Oil Lamp]]', 'lamp'],
    ['[[#Deep Water]]\n\n## Deep Water', 'gameplay/travel#deep-water'],
    ['[[map.png]]', 'docs/wiki/gameplay/map.png'],
  ])('%j leads to %s', async (text, href) => {
    const { body, faults } = await linking(text);
    expect(faults).toEqual([]);
    expect(body).toContain(`<a href="${href}">`);
  });

  test('are a warning in an article with an ID', async () => {
    const { faults, diagnostics } = await linking(withId('travel', '[[sleep]]'));
    expect(faults).toEqual(['warning wikilink docs/wiki/gameplay/travel.md:4']);
    expect(diagnostics[0].hint).toContain('"../rules/sleep.md"');
  });

  test('take the nearest of two files, and report a tie with both', async () => {
    const wiki = await compiled({
      'north/Rest.md': '',
      'south/Rest.md': '',
      'south/camp.md': '[[Rest]]',
      'south/deep/camp.md': '[[Rest]]',
      'east/camp.md': '[[Rest]]',
    });
    expect(await wiki.html('south/camp')).toContain('href="south/Rest"');
    expect(await wiki.html('south/deep/camp')).toContain('href="south/Rest"');
    expect(wiki.diagnostics).toMatchObject([
      { file: 'east/camp.md', message: '"Rest" fits both north/Rest.md and south/Rest.md.' },
    ]);
  });
});
