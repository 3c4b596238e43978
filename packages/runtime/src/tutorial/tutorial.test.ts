import { expect, test } from 'vitest';
import { play, start } from '../../test/play.ts';

const step = (id, fields) => ({ id, text: id, until: { latch: id }, highlights: [], ...fields });
const grant = (id) => ({ id, command: { type: 'give' } });
const stage = (id, fields) => ({ id, title: id, steps: [], hints: [], systems: {}, grants: [], ...fields });

const stages = [
  stage('one', {
    steps: [
      step('move'),
      step('shield', { when: { fact: 'shields' } }),
      step('sprint'),
      step('leave', { until: { any: [] } }),
    ],
    hints: [{ id: 'thirst', text: 'Drink', when: { fact: 'water', max: 30 } }],
    canExtract: { latch: 'sprint' },
    systems: { fog: false },
    grants: [grant('knife'), grant('boots')],
  }),
  stage('two', {
    lobby: { steps: [step('equip', { highlights: [{ target: 'gear.knife' }] })] },
    steps: [step('move')],
  }),
];

test('steps advance in order, past those already done', async () => {
  const { tutorial } = (await play({ stages })).lore;
  expect(tutorial).toMatchObject({
    coach: undefined,
    stage: { id: 'one', number: 1, systems: { fog: false } },
  });
  tutorial.startStage();
  expect(tutorial).toMatchObject({ coach: 'move', canExtract: false });
  tutorial.latch('sprint');
  expect(tutorial).toMatchObject({ coach: 'move', canExtract: true });
  tutorial.latch('move');
  expect(tutorial.coach).toBe('leave');
  tutorial.startStage();
  expect(tutorial).toMatchObject({ coach: 'move', canExtract: false });
});

test.each([
  [false, 'sprint'],
  [true, 'shield'],
])('with its toggle %s, a parked step gives way to "%s"', async (shields, coach) => {
  const { lore, game } = await play({ stages });
  game.facts.shields = shields;
  lore.tutorial.startStage();
  lore.tutorial.latch('move');
  expect(lore.tutorial.coach).toBe(coach);
});

test('a hint is a notice, once in a run', async () => {
  const { lore, game } = await play({ stages });
  lore.tutorial.startStage();
  game.facts.water = 10;
  lore.update();
  expect(lore.notices.current).toMatchObject([{ kind: 'hint', text: 'Drink' }]);
  lore.notices.dismiss(lore.notices.current[0].id);
  lore.update();
  expect(lore.notices.current).toEqual([]);
});

test('a hint does not outlast its stage', async () => {
  const { lore, game } = await play({ stages });
  game.facts.water = 10;
  lore.tutorial.startStage();
  expect(lore.notices.current).toHaveLength(1);
  lore.tutorial.completeStage();
  expect(lore.notices.current).toEqual([]);
});

test('a lobby comes before its stage, and the last stage ends the tutorial', async () => {
  const { lore } = await play({ stages });
  const { tutorial } = lore;
  tutorial.startStage();
  tutorial.completeStage();
  tutorial.startStage();
  tutorial.completeStage();
  expect(tutorial).toMatchObject({ phase: 'lobby', coach: 'equip', canStart: false, done: false });
  expect(lore.highlights.active).toEqual([{ target: 'gear.knife' }]);
  tutorial.latch('equip');
  lore.restore(lore.save());
  tutorial.startStage();
  expect(tutorial).toMatchObject({ phase: 'stage', coach: 'move', lobbyDone: true });
  tutorial.completeStage();
  tutorial.markFirstRaidShown();
  expect(tutorial.stage).toBeUndefined();
  expect(lore.save().tutorial).toMatchObject({
    stage: 'two',
    done: true,
    lobbyDone: true,
    firstRaidShown: true,
  });
});

test('a step has other words while their condition holds', async () => {
  const instead = [
    { when: { fact: 'guards', is: 0 }, text: 'They are down.' },
    { when: { fact: 'guards', max: 1 }, text: 'One is left.' },
  ];
  const { lore, game } = await play({ stages: [stage('one', { steps: [step('sneak', { instead })] })] });
  lore.tutorial.startStage();
  const lines = [2, 1, 0, 2].map((guards) => {
    game.facts.guards = guards;
    lore.update();
    return lore.tutorial.coach;
  });
  expect(lines).toEqual(['sneak', 'One is left.', 'They are down.', 'sneak']);
});

test('a step that must hold comes undone and locks its stage again, even after a load', async () => {
  const lobby = { steps: [step('look'), step('arm', { until: { fact: 'armed' }, mustHold: true })] };
  const { lore, game } = await play({ stages: [stage('one', { lobby })] });
  const { tutorial } = lore;
  const arm = (armed) => {
    game.facts.armed = armed;
    lore.update();
    return [tutorial.coach, tutorial.canStart];
  };
  tutorial.startStage();
  expect(arm(true)).toEqual(['look', false]);
  tutorial.latch('look');
  expect([arm(true), arm(false), arm(true)]).toEqual([
    [undefined, true],
    ['arm', false],
    [undefined, true],
  ]);
  lore.restore(lore.save());
  expect(arm(false)).toEqual([undefined, false]);
  tutorial.startStage();
  expect([arm(false), arm(true)]).toEqual([
    ['arm', false],
    [undefined, true],
  ]);
});

test('a stage that is cleared out of turn leaves none out, and is not played twice', async () => {
  const { tutorial } = (await play({ stages: ['a', 'b', 'c', 'd'].map((id) => stage(id)) })).lore;
  const due = ['d', 'b', 'a', 'c'].map((id) => {
    tutorial.startStage(id);
    tutorial.completeStage();
    return tutorial.stage?.id;
  });
  expect([due, tutorial.done]).toEqual([['a', 'a', 'c', undefined], true]);
});

test('a replay grants nothing and moves nothing', async () => {
  const { lore, game } = await play({ stages });
  for (const _ of [1, 2]) {
    lore.tutorial.startStage('one');
    lore.tutorial.completeStage();
    lore.tutorial.completeStage();
  }
  expect(game.commands).toEqual([
    { type: 'give', grantId: 'knife' },
    { type: 'give', grantId: 'boots' },
  ]);
  expect(lore.tutorial.stage.id).toBe('two');
});

test('a save from any moment of a grant owes just what the game had not taken', async () => {
  const saves = [];
  const { lore, content } = await play({ stages }, { host: { dispatch: () => saves.push(lore.save()) } });
  lore.tutorial.startStage();
  lore.tutorial.completeStage();
  const resent = [...saves, lore.save()].map((save) => {
    const next = start(content);
    next.lore.restore(save);
    next.lore.update();
    return next.game.commands.map(({ grantId }) => grantId);
  });
  expect(resent).toEqual([['knife', 'boots'], ['boots'], []]);
});

test('a grant that failed or never finished is sent again after a reload', async () => {
  const dispatch = ({ grantId }) => (grantId === 'knife' ? new Promise(() => {}) : JSON.parse('{'));
  const { lore, content } = await play({ stages }, { host: { dispatch } });
  lore.tutorial.startStage();
  lore.tutorial.completeStage();
  const next = start(content, { store: { read: lore.save, write() {} } });
  await next.lore.ready;
  expect(next.game.commands.map(({ grantId }) => grantId)).toEqual(['knife', 'boots']);
  expect(next.lore.save().tutorial.owed).toEqual([]);
});

test('existing players are marked done, with no grants', async () => {
  const { lore, game } = await play({ stages });
  lore.tutorial.skip();
  lore.tutorial.startStage();
  expect([lore.tutorial.done, lore.tutorial.phase, game.commands]).toEqual([true, 'idle', []]);
});
