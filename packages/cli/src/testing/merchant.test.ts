import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { scratchProject } from '@waylore/content/scratch';
import { expect, test } from 'vitest';
import { playthrough } from './index.ts';

const FOLDER = fileURLToPath(new URL('../../../../bench/merchant', import.meta.url));
const MERCHANT = Object.fromEntries(
  globSync('{docs,assets}/**/*.*', { cwd: FOLDER }).map((file) => [
    file,
    readFileSync(join(FOLDER, file), 'utf8'),
  ]),
);
const MARA = { npc: 'mara' };

test("the benchmark's merchant takes at most 50 lines, with its speakers' articles", () => {
  expect(Object.keys(MERCHANT)).toHaveLength(4);
  expect(
    Object.values(MERCHANT)
      .join('\n')
      .match(/^.*\S.*$/gm).length,
  ).toBeLessThanOrEqual(50);
});

test('it asks each question once, guards its secret, remembers a visit and rolls, with no game code', async () => {
  const play = await playthrough(scratchProject(MERCHANT), { facts: { charm: 11 } });
  play.trigger('talk', MARA).expectSaid('mara', 'A new face').expectSaid('Pip', 'you pay').choose('continue');
  play.expectChoices('wares', 'road', 'praise', 'haggle', 'close');
  for (const topic of ['wares', 'road', 'praise']) play.choose(topic).reload().choose('continue');
  play.expectChoices('secret', 'haggle', 'close').choose('close');
  play.trigger('talk', MARA).expectSaid('mara', 'Back so soon').choose('continue');
  play.choose('haggle').expectSaid('mara', 'thief').expectFlag('discount').close();
  play
    .setFacts({ charm: -9 })
    .trigger('talk', MARA)
    .choose('continue')
    .choose('haggle')
    .expectSaid('pip', 'costs more');
  expect(play.said.map(({ speaker }) => speaker).join(' ')).toBe('mara pip mara pip mara mara mara mara pip');
  expect(play.commands).toEqual([]);
  expect(() => play.expectSaid('mara', 'costs more')).toThrow('Lines: "Pip: Now it costs more."');
  expect(() => play.close().open('stall').choose('continue').choose('road')).toThrow('offered once');
});

test('its barks come in an order that the seed decides', async () => {
  const dir = scratchProject(MERCHANT);
  const orders = [];
  for (const seed of [undefined, 0, 1, 2, 3]) {
    const { said } = (await playthrough(dir, { seed })).trigger('pass').trigger('pass').trigger('pass');
    expect(new Set(said.map(({ text }) => text)).size).toBe(3);
    orders.push(JSON.stringify(said));
  }
  expect([orders[0] === orders[1], new Set(orders).size > 1]).toEqual([true, true]);
});

test('an objective can be followed', async () => {
  const play = await playthrough(
    scratchProject({
      ...MERCHANT,
      'assets/data/objectives/mine.yaml':
        '{ id: mine, contentId: mara, when: { chose: stall/praise }, steps: [{ id: go, text: Go, anyOf: [inMine] }] }',
    }),
  );
  play.expectObjective('mine', 'hidden').open('stall').choose('continue').choose('praise');
  expect(() => play.expectObjective('mine', 'done')).toThrow('to be done, not active at "go"');
  play.expectObjective('mine', 'active', 'go').setFacts({ inMine: true }).expectObjective('mine', 'done');
});
