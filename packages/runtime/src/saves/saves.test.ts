import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { mangled } from '../../test/mangle.ts';
import { blocking, choice, node, notice, play, start } from '../../test/play.ts';
import { SAMPLE } from '../../test/sample.ts';

const fixture = (name) => JSON.parse(readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), 'utf8'));
const FORMAT_1 = fixture('format-1');
const FORMAT_2 = fixture('format-2');
const MIGRATED = { ...FORMAT_1, format: 2 };
const timesChosen = (lore) => lore.encounters.history.reduce((sum, { count = 1 }) => sum + count, 0);
const edited = (hermit) => ({
  ...SAMPLE,
  encounters: SAMPLE.encounters.map((each) => (each.id === 'hermit' ? { ...each, ...hermit } : each)),
});

test('a save of format 1 opens whole, in mid-dialog, and runs no outcome again', async () => {
  const { lore, game } = await play(SAMPLE);
  expect(lore.restore(FORMAT_1)).toEqual({ ok: true, missing: [], renamed: [] });
  expect(lore.save()).toEqual(MIGRATED);
  expect(lore.encounters).toMatchObject({
    active: { id: 'hermit', node: 'tale' },
    queue: ['intro'],
    map: 'wood',
  });
  expect(lore.encounters.hasSeen('story')).toBe(true);
  expect(lore.journal.entries).toMatchObject([{ contentId: 'travel', timeTick: 40 }]);
  expect([lore.flags.get('told'), lore.wiki.has('water'), lore.tutorial.stage.id]).toEqual([
    true,
    true,
    'two',
  ]);
  expect(lore.part('bag', []).get()).toEqual(['rope']);
  expect([game.commands, game.speeds]).toEqual([[], [0]]);
});

test('a save of format 2 opens whole', async () => {
  const { lore } = await play(SAMPLE);
  expect(lore.restore(FORMAT_2)).toEqual({ ok: true, missing: [], renamed: [] });
  expect(lore.save()).toEqual(FORMAT_2);
});

test('a long game of format 1 opens with its repeats counted', async () => {
  const { lore } = await play(SAMPLE);
  const [entry] = FORMAT_1.journal;
  const repeats = Array.from({ length: 3000 }, (_, tick) => ({
    ...entry,
    id: `journal_${tick}`,
    timeTick: tick,
  }));
  lore.restore({
    ...FORMAT_1,
    journal: [...repeats, { ...entry, id: 'mine' }],
    unreadEntries: ['journal_2999'],
    history: repeats.flatMap(() => FORMAT_1.history),
  });
  expect(lore.journal.entries).toEqual([
    { ...entry, id: 'journal_0', count: 3000, firstTick: 0, timeTick: 2999 },
    { ...entry, id: 'mine' },
  ]);
  expect([lore.journal.unreadCount, lore.journal.isUnread('journal_0')]).toEqual([1, true]);
  expect(lore.encounters.history).toHaveLength(102);
  expect(timesChosen(lore)).toBe(9000);
});

test('one notice and one choice, 30,000 times, leave a small save that has counted them', async () => {
  const { lore } = await play({
    encounters: [notice('warn'), blocking('ask', { choices: [choice('yes')] })],
  });
  for (let turn = 0; turn < 30_000; turn++) {
    lore.trigger('warn');
    lore.trigger('ask');
    lore.encounters.choose('yes');
  }
  expect(JSON.stringify(lore.save()).length).toBeLessThan(15_000);
  expect(lore.journal.entries).toMatchObject([{ sourceEventId: 'warn', count: 30_000 }]);
  expect(timesChosen(lore)).toBe(30_000);
});

test('a save shares nothing with the runtime', async () => {
  const { lore } = await play(SAMPLE);
  const given = structuredClone(FORMAT_1);
  lore.restore(given);
  given.tutorial.cleared.length = 0;
  lore.save().journal[0].tags.push('changed');
  expect(lore.save()).toEqual(MIGRATED);
});

test('a new game keeps nothing of the last', async () => {
  const { lore, game, content } = await play(SAMPLE);
  lore.restore(FORMAT_1);
  lore.time.hold(0);
  lore.highlights.show('hud.map');
  lore.wiki.open('water');
  lore.tutorial.startStage();
  lore.trigger('warn');
  lore.reset();
  expect(lore.save()).toEqual(start(content).lore.save());
  expect(lore).toMatchObject({
    encounters: { active: undefined },
    wiki: { currentId: undefined, canGoBack: false },
    tutorial: { coach: undefined },
    highlights: { active: [] },
    notices: { current: [] },
    journal: { entries: [] },
  });
  expect(game.speeds).toEqual([0, 1]);
});

test.each([
  ['encounter', 'hermit', { id: 'recluse' }],
  ['node', 'hermit/tale', { nodes: [node('greet', [choice('ask'), choice('leave')])] }],
])('a lost %s is reported and kept, and plays on after a rollback', async (kind, id, edit) => {
  const { lore } = await play(edited(edit));
  expect(lore.restore(FORMAT_1).missing).toEqual([{ kind, id }]);
  expect(lore.encounters.active.id).toBe('intro');
  lore.encounters.close();
  expect(lore.time.speed).toBe(1);

  const { lore: rolledBack } = await play(SAMPLE);
  expect(rolledBack.restore(lore.save()).missing).toEqual([]);
  expect(rolledBack.encounters).toMatchObject({ active: { node: 'tale' }, history: FORMAT_1.history });
});

test('empty content loses nothing of a save', async () => {
  const { lore } = await play({ articles: {} });
  lore.restore(FORMAT_1);
  expect(lore.time.speed).toBe(1);
  const { lore: rolledBack } = await play(SAMPLE);
  rolledBack.restore(lore.save());
  expect(rolledBack.save()).toEqual(MIGRATED);
});

test('a save follows every kind of rename', async () => {
  const was = (id) => ({ previousIds: [id] });
  const nodes = [
    node('story', [choice('leave'), choice('again')], was('tale')),
    node('greet', [choice('beg', was('ask'))]),
  ];
  const { lore } = await play({
    ...edited({ id: 'recluse', nodes, ...was('hermit') }),
    articles: { home: [], walking: [], springs: [] },
    previousIds: { travel: 'walking', water: 'springs' },
    unlocks: [{ target: 'springs', when: { any: [] } }],
    maps: { wood: [blocking('legend', was('story'))] },
    stages: [SAMPLE.stages[0], { ...SAMPLE.stages[1], id: 'last', ...was('two') }],
  });
  const { missing, renamed } = lore.restore(FORMAT_1);
  expect(missing).toEqual([]);
  expect(new Set(renamed.map(({ kind }) => kind)).size).toBe(5);
  expect(lore.encounters.active).toMatchObject({ id: 'recluse', node: 'story' });
  expect(lore.encounters.history[0]).toMatchObject({ encounter: 'recluse', choice: 'beg' });
  expect(lore.encounters.hasSeen('legend')).toBe(true);
  expect(lore.journal.entries[0].contentId).toBe('walking');
  expect([lore.wiki.has('springs'), lore.wiki.isUnread('springs')]).toEqual([true, true]);
  expect(lore.tutorial.stage.id).toBe('last');
});

test('an encounter that moves between a map and the global files stays seen', async () => {
  const { lore } = await play({ encounters: [blocking('story')], maps: { cave: [blocking('warn')] } });
  lore.restore(FORMAT_1);
  expect([lore.encounters.hasSeen('story'), lore.encounters.hasSeen('warn')]).toEqual([true, true]);
});

test.each([
  [{ ...FORMAT_1, format: 3 }, 'from a newer version of the game: its format is 3'],
  [{ ...FORMAT_1, journal: [{}] }, 'journal.0.id is missing or malformed'],
  ['{"format":', 'The save cannot be read'],
  [undefined, 'its top level is missing'],
])('an unreadable save changes nothing, and says why (%#)', async (saved, message) => {
  const { lore, game } = await play(SAMPLE);
  lore.restore(FORMAT_1);
  expect(lore.restore(saved).error.message).toContain(message);
  expect(lore.save()).toEqual(MIGRATED);
  expect(game.errors).toHaveLength(1);
});

test('a mangled save is refused, or plays on and saves again', async () => {
  const { content } = await play(SAMPLE);
  const property = fc.property(fc.oneof(mangled(FORMAT_1), mangled(FORMAT_2)), (saved) => {
    const { lore } = start(content);
    const report = lore.restore(saved);
    expect(report.ok || report.error.code.startsWith('save-')).toBe(true);
    lore.trigger('warn');
    for (let turn = 0; turn < 5; turn++) lore.encounters.choose('leave') || lore.encounters.close();
    expect(lore.time.speed).toBe(1);
    expect(lore.restore(lore.save()).ok).toBe(true);
  });
  await fc.assert(property, { seed: 11, numRuns: 1500 });
}, 60_000);
