import axe from 'axe-core';
import { describe, expect, test } from 'vitest';
import { config, open, PHONE, useSite } from './sites.ts';
import { SETTINGS, WIKI } from './wiki.ts';

const site = useSite({ ...WIKI, ...config({ ...SETTINGS, site: { ...SETTINGS.site, tabs: true } }) });

async function violations(page) {
  await page.evaluate(axe.source);
  const results = await page.evaluate('axe.run()');
  return results.violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html }) => `${page.url()} ${id}: ${html}`),
  );
}

describe.each(['light', 'dark'])('axe finds nothing in the %s theme', (colorScheme) => {
  test('on each kind of page', async () => {
    const page = await open(site.url, { colorScheme });
    const paths = [
      'gameplay/travel/',
      'gameplay/rest/',
      'lore/',
      'lore/hermit/',
      'tags/',
      'wanted/',
      '404.html',
      'ar/survival/water/',
    ];
    for (const path of paths) {
      await page.goto(site.url + path);
      expect(await violations(page)).toEqual([]);
    }
  });

  test('with a preview, the languages or search open', async () => {
    const page = await open(site.url, { colorScheme });
    await page.locator('summary[aria-label=Language]').click();
    await page.locator('article a').hover();
    await page.getByRole('tooltip').waitFor();
    expect(await violations(page)).toEqual([]);
    await page.keyboard.press('/');
    await page.keyboard.insertText('shallow');
    await page.locator('dialog mark').waitFor();
    expect(await violations(page)).toEqual([]);
  });

  test('on a phone', async () => {
    const page = await open(`${site.url}gameplay/travel/`, { ...PHONE, colorScheme });
    expect(await violations(page)).toEqual([]);
    await page.getByRole('button', { name: 'Navigation' }).click();
    expect(await violations(page)).toEqual([]);
  });
});

test('with tabs, the sidebar holds the open section alone', async () => {
  const page = await open(site.url);
  await page.getByRole('navigation', { name: 'Sections' }).getByRole('link', { name: 'Survival' }).click();
  await page.waitForURL(`${site.url}survival/`);
  expect(await page.locator('#waylore-sidebar > ul').getByRole('link').allTextContents()).toEqual([
    'Survival',
    'Water',
  ]);
});
