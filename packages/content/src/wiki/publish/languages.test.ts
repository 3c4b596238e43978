import { expect, test } from 'vitest';
import { compiled, withId } from '../../../test/wiki.ts';

const LOCALES = { locales: ['en', 'de'] };
const TRAVEL = withId(
  'travel',
  '[Rest](rest.md#water) ![](map.png) ![](key.png)',
  'category: play',
  'sortOrder: 2',
);
const REISEN = '# Reisen\n\n[Rast](rest.md) [Jagd](hunt.md) ![](map.png) ![](key.png)';

test.each([
  ['folders', (name, code) => `docs/wiki/${code}/${name}`],
  ['a folder for translations only', (name, code) => `docs/wiki/${code === 'en' ? '' : `${code}/`}${name}`],
  ['suffixes', (name, code) => `docs/wiki/${code === 'en' ? name : name.replace('.', `.${code}.`)}`],
])('languages in %s fall back page by page and image by image', async (_, at) => {
  const wiki = await compiled(
    {
      [at('travel.md', 'en')]: TRAVEL,
      [at('rest.md', 'en')]: withId('rest', '## Water'),
      [at('hunt.md', 'en')]: withId('hunt', '[Rest](rest.md#water)'),
      [at('map.png', 'en')]: '',
      [at('key.png', 'en')]: '',
      [at('travel.md', 'de')]: REISEN,
      [at('rest.md', 'de')]: '## Wasser',
      [at('map.png', 'de')]: '',
    },
    LOCALES,
  );
  expect(wiki.faults).toEqual([]);
  expect(wiki.article('travel').url).toBe('travel/');
  expect(wiki.article('travel', 'de')).toMatchObject({
    title: 'Reisen',
    url: 'de/travel/',
    fallback: undefined,
    category: 'play',
    sortOrder: 2,
  });
  expect(wiki.article('hunt', 'de')).toMatchObject({ url: 'de/hunt/', fallback: 'en' });
  const german = await wiki.html('travel', 'de');
  expect(german).toContain('<a href="rest">Rast</a> <a href="hunt">Jagd</a>');
  expect(german).toContain(`src="${at('map.png', 'de')}"`);
  expect(german).toContain(`src="${at('key.png', 'en')}"`);
  expect(await wiki.html('hunt', 'de')).toContain('href="rest#wasser"');
});

test('a translation at another path is tied by its ID or its permalink', async () => {
  const wiki = await compiled(
    {
      'en/places/cave.md': withId('cave'),
      'de/Orte/Höhle.md': withId('cave', '[[Brunnen]]'),
      'en/places/well.md': '---\npermalink: well\n---',
      'de/Orte/Brunnen.md': '---\npermalink: /well\n---',
      'de/nur-deutsch.md': '',
    },
    LOCALES,
  );
  expect(wiki.counts.articles).toBe(3);
  expect(wiki.article('cave', 'de').url).toBe('de/Orte/Höhle/');
  expect(await wiki.html('cave', 'de')).toContain('href="places/well"');
  expect(wiki.article('places/index', 'de').title).toBe('Orte');
  expect(wiki.article('nur-deutsch').fallback).toBe('de');
});

test('a translation is as strict as its original', async () => {
  const wiki = await compiled({ 'a.md': withId('a'), 'a.de.md': '[x](gone.md)' }, LOCALES);
  expect(wiki.faults).toEqual(['error broken-link a.de.md:1']);
});

test("languages may sit in the game's folder of a larger site", async () => {
  const files = { 'mkdocs.yml': '', 'docs/wiki/en/a.md': withId('a'), 'docs/wiki/de/a.md': withId('a') };
  const wiki = await compiled(files, LOCALES);
  expect(wiki.faults).toEqual([]);
  expect(wiki.article('a', 'de')).toMatchObject({
    url: 'de/wiki/a/',
    file: 'docs/wiki/de/a.md',
    inGame: true,
  });
});

test('a language is named in itself, and knows its direction', async () => {
  const { project } = await compiled({}, { locales: ['fr', 'ar', 'pt_BR'] });
  expect(project.locales).toEqual([
    { code: 'fr', name: 'Français', dir: 'ltr' },
    { code: 'ar', name: 'العربية', dir: 'rtl' },
    { code: 'pt_BR', name: 'Português (Brasil)', dir: 'ltr' },
  ]);
});
