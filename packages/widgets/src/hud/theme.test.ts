import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { encounter, openGame, wiki } from '../../test/game.ts';
import { sourcesIn } from '../../test/manifest.ts';

const folders = readdirSync(join(import.meta.dirname, '..')).filter((name) => !name.includes('.'));
const styles = sourcesIn(folders, '.css');

test('with a radius of 0, nothing is round', async () => {
  const radii = [...styles.matchAll(/border[\w-]*-radius: ([^;]+);/g)].map(([, value]) => value);
  expect(radii.filter((value) => !/^0$|var\(--_(radius|round)\)/.test(value))).toEqual([]);

  const page = await openGame({ tags: ['content-health'] });
  await page.evaluate(`lore.journal.addEntry({ contentId: 'rest' })`);
  await encounter(page, 'wolf');
  await wiki(page, 'rich');
  const round = () =>
    page.locator('body *').evaluateAll((elements) =>
      elements
        .filter((element) => element.checkVisibility({ opacityProperty: true }))
        .filter((element) =>
          [null, '::before'].some((part) => /[1-9]/.test(getComputedStyle(element, part).borderRadius)),
        )
        .map((element) => element.cloneNode().outerHTML),
    );
  expect((await round()).length).toBeGreaterThan(20);
  for (const zero of ['0', '0px']) {
    await page.evaluate(`document.body.style.setProperty('--waylore-radius', '${zero}')`);
    expect(await round()).toEqual([]);
  }
});

test('the styles use nothing that Safari 17 lacks', () => {
  expect(styles).not.toMatch(/@container[^{]*style\(/);
  expect(styles.match(/ -webkit-user-select/g)).toHaveLength(styles.match(/ user-select/g).length);
});
