import { expect, test } from 'vitest';
import { boxOf, encounter, expectAccessible, openGame, state } from '../../test/game.ts';

async function expectRingAround(page, rectangle) {
  async function error() {
    const [ring, wanted] = [await page.locator('[part=ring]').boundingBox(), await rectangle()];
    return Math.max(...['x', 'y', 'width', 'height'].map((side) => Math.abs(ring?.[side] - wanted[side])));
  }
  await expect.poll(error).toBeLessThan(2);
}

test('rings a target in its style, follows as it scrolls and scales, and lets clicks through', async () => {
  const page = await openGame({ tags: ['ui-spotlight'] });
  const target = page.locator('#travel');
  await page.evaluate(
    `void (window.end = lore.highlights.show('hud.travel', { color: 'rgb(0, 255, 0)', thickness: 5, pulse: false }))`,
  );
  await expectRingAround(page, () => target.boundingBox());
  expect(await page.locator('[part=ring]').evaluate((ring) => ({ ...getComputedStyle(ring) }))).toMatchObject(
    {
      outlineColor: 'rgb(0, 255, 0)',
      outlineWidth: '5px',
      animationName: 'none',
    },
  );
  await expectAccessible(page);
  await page.evaluate(`
    document.body.style.height = '300vh';
    scrollTo(0, 30);
    document.querySelector('#travel').style.transform = 'translate(200px, 90px) scale(2)';
  `);
  await expectRingAround(page, () => target.boundingBox());
  await target.click();
  await state(page, 'game.heard').toContain('click travel');
  await page.evaluate('end()');
  await page.locator('[part=ring]').waitFor({ state: 'detached' });
});

test('finds a target that appears late in a shadow root, and lets go when it is hidden or scrolled away', async () => {
  const page = await openGame({ tags: ['ui-spotlight'] });
  const ring = page.locator('[part=ring]');
  await page.evaluate(`void lore.highlights.show('hud.late')`);
  await ring.waitFor({ state: 'attached' });
  expect(await ring.isVisible()).toBe(false);
  await page.evaluate(`
    window.list = document.querySelector('main').appendChild(document.createElement('div'));
    list.style.cssText = 'height: 60px; overflow: auto';
    window.late = list.attachShadow({ mode: 'open' }).appendChild(document.createElement('p'));
    late.dataset.uiTarget = late.textContent = 'hud.late';
    late.style.marginBottom = '300px';
  `);
  await expectRingAround(page, () => page.getByText('hud.late').boundingBox());
  for (const [change, shown] of [
    ['late.hidden = true', false],
    ['late.hidden = false', true],
    ['list.scrollTop = 100', false],
  ]) {
    await page.evaluate(change);
    await expect.poll(() => ring.isVisible()).toBe(shown);
  }
});

test('a ring does not cross a panel that covers its target', async () => {
  const page = await openGame({ tags: ['ui-spotlight'], reducedMotion: 'reduce' });
  await page.locator('#travel').evaluate((target) => target.setAttribute('data-ui-target', 'none'));
  const { x, y, width, height } = await boxOf((await encounter(page, 'intro')).getByRole('dialog'));
  const clip = { x: x + 20, y: y + 5, width: width - 40, height: height - 10 };
  const before = await page.screenshot({ clip });
  await page.locator('ui-spotlight').evaluate((spotlight) => {
    spotlight.resolver = () => ({ x: 600, y: 340, width: 80, height: 40 });
  });
  await page.locator('[part=ring]').waitFor();
  expect((await page.screenshot({ clip })).equals(before)).toBe(true);
});

test("a target is not dimmed by an encounter's backdrop", async () => {
  const page = await openGame({ tags: ['ui-spotlight'], reducedMotion: 'reduce' });
  const { x, y } = await boxOf(page.locator('#travel'));
  const sample = async () =>
    (await page.screenshot({ clip: { x: x + 6, y: y + 6, width: 4, height: 4 } })).toString('hex');
  const undimmed = await sample();
  await encounter(page, 'wolf');
  expect(await sample()).not.toBe(undimmed);
  await page.evaluate(`void lore.highlights.show('hud.travel')`);
  await expect.poll(sample).toBe(undimmed);
});

test('rings a moving rectangle that the game supplies', async () => {
  const page = await openGame({ tags: ['ui-spotlight'] });
  await page.evaluate(`
    window.chest = { x: 50, y: 120, width: 32, height: 32 };
    document.querySelector('ui-spotlight').resolver = (target) => (target === 'chest' ? chest : undefined);
    void lore.highlights.show('chest');
  `);
  await expectRingAround(page, () => page.evaluate('chest'));
  await page.evaluate('chest.x = 300');
  await expectRingAround(page, () => page.evaluate('chest'));
});

test('draws no ring on a target that is clipped to nothing', async () => {
  const page = await openGame({ tags: ['ui-spotlight'] });
  await page.evaluate(`void lore.highlights.show('hud.travel')`);
  const marks = page.locator('ui-spotlight [part]:visible');
  for (const [selector, style] of [
    ['main', 'height: 0; padding: 0; overflow: hidden'],
    ['main', 'height: 0; padding: 0; overflow: auto'],
    ['main', 'clip-path: inset(50%)'],
    ['#travel', 'clip-path: inset(50%)'],
    ['#travel', 'scale: 0'],
  ]) {
    await expect.poll(() => marks.count()).toBe(1);
    await page.evaluate(`document.querySelector('${selector}').style.cssText = '${style}'`);
    await expect.poll(() => marks.count(), { message: style }).toBe(0);
    await page.evaluate(`document.querySelector('${selector}').style.cssText = ''`);
  }
});

test('scrolls to a target that is out of its box, and points at it once the player scrolls away', async () => {
  const page = await openGame({ tags: ['ui-spotlight'] });
  await page.evaluate(`
    window.list = document.querySelector('main');
    list.style.cssText = 'height: 100px; overflow: auto';
    list.append(document.querySelector('#travel'));
    void lore.highlights.show('hud.travel');
  `);
  await expectRingAround(page, () => page.locator('#travel').boundingBox());
  expect((await boxOf(page.locator('#travel'))).bottom).toBeLessThanOrEqual(
    (await boxOf(page.locator('main'))).bottom + 1,
  );
  await page.evaluate('list.scrollTop = 0');
  const arrow = await boxOf(page.locator('[part=arrow][data-beyond=bottom]'));
  expect(arrow.bottom).toBeCloseTo((await boxOf(page.locator('main'))).bottom, 0);
  expect(await page.evaluate('list.scrollTop')).toBe(0);
});
