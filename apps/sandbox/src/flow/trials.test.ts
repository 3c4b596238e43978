import content from 'virtual:waylore';
import { describe, expect, test } from 'vitest';
import { Bot } from '../bot/bot.ts';
import { headlessFlow, memoryStore, playWhile } from '../bot/headless.ts';
import { targetOf } from '../simulation/combat.ts';
import { living } from '../simulation/creatures/senses.ts';
import { dice } from '../simulation/random.ts';
import { items } from '../simulation/tables.ts';

const STAGES = content.index.stages.map(({ id }) => id);

/** Does what the coach line says, and nothing before it is asked. */
function pupil(bot, step) {
  const lessons = {
    walk: () => bot.collect(),
    sprint: () => bot.steer(-Math.PI / 2, true),
    hide: () => bot.hide(),
    chest: () => bot.loot(),
    heal: () => bot.heal(),
    roll: () => bot.press({ type: 'player/dodge' }),
    dodge: () => bot.provoke(),
    extract: () => bot.defend() || bot.leave(),
  };
  return lessons[step]?.() ?? bot.clearUp();
}

function playByTheCoach(flow) {
  const { game, lore } = flow.session;
  const bot = new Bot(game);
  const steps = new Set();
  const latches = new Set();
  game.onEvent((event) => event.kind === 'latch' && latches.add(event.name));
  playWhile(flow, () => {
    steps.add(lore.tutorial.step?.id);
    pupil(bot, lore.tutorial.step?.id);
    return true;
  });
  return { steps: [...steps], latches: [...latches], outcome: game.state.run.outcome };
}

test('a bot that follows the coach clears all seven trials and the swap, and graduates, shops and raids', () => {
  const flow = headlessFlow(content);
  const { game, lore } = flow.session;
  const lessons = [
    [['walk', 'sprint', 'extract'], ['Sprinted']],
    [['find_chest', 'find_kit', 'extract'], []],
    [['hide', 'backstab', 'clear', 'extract'], ['Backstabbed']],
    [['chest', 'ambush', 'extract'], []],
    [
      ['heal', 'roll', 'dodge', 'fight', 'extract'],
      ['Healed', 'Dodged', 'DodgedTelegraph'],
    ],
    [['key', 'gate', 'prize', 'extract'], []],
  ];
  expect(game.state.profile.loadout).toEqual({});
  for (const [steps, latches] of lessons) {
    flow.continueTrials();
    expect(playByTheCoach(flow)).toEqual({
      steps,
      latches: expect.arrayContaining(latches),
      outcome: 'cleared',
    });
  }
  expect(game.state.profile).toMatchObject({
    loadout: { weapon: 'worn_knife', armor: 'leaf_cuirass', boots: 'fawn_boots' },
    stash: ['oak_bow', 'ironwood_vest', 'whisper_dagger'],
  });

  flow.continueTrials();
  flow.equip('oak_bow');
  flow.descend();
  expect([flow.screen.name, lore.tutorial.step.id]).toEqual(['loadout', 'swap']);
  flow.equip('whisper_dagger');
  flow.equip('oak_bow');
  expect([lore.tutorial.canStart, lore.tutorial.step.id]).toEqual([false, 'swap']);
  flow.equip('whisper_dagger');
  flow.descend();
  expect(playByTheCoach(flow)).toMatchObject({ steps: ['boss', 'extract'], outcome: 'cleared' });
  expect(lore.tutorial.done).toBe(true);

  flow.continueTrials();
  flow.showTitle();
  flow.continueTrials();
  const { gold } = game.state.profile;
  for (const choice of ['found', 'continue', 'see_wares', 'coat', 'continue'])
    expect(lore.encounters.choose(choice), choice).toBe(true);
  expect(game.state.profile).toMatchObject({
    gold: gold - items.stormhide_coat.price,
    loadout: { armor: 'stormhide_coat' },
  });
  expect(['coat', 'bow', 'leave'].map(lore.encounters.choose)).toEqual([false, false, true]);

  flow.descend();
  expect([game.state.run.mode, lore.encounters.active.id]).toEqual(['raid', 'raid.briefing']);
  lore.encounters.close();
  expect(playByTheCoach(flow).outcome).toBe('cleared');
  flow.continueTrials();
  flow.descend();
  expect([game.state.run.mode, lore.encounters.active]).toEqual(['raid', undefined]);
});

describe.each(STAGES)('no order of play locks %s', (id) => {
  const openings = {
    'killing everything first': (bot) => bot.fight(),
    'looting first': (bot) => bot.defend() || bot.loot(),
    'running for the exit first': (bot, run) => run.tick < 600 && (bot.defend() || bot.leave()),
    ...Object.fromEntries(
      [1, 2, 3].map((seed) => [
        `mashing the keys first, with seed ${seed}`,
        (bot, run) => {
          const roll = dice(seed, Math.floor(run.tick / 20));
          bot.steer(-Math.PI / 2 + (roll() - 0.5) * 4, roll() < 0.5);
          bot.press({ type: `player/${['attack', 'dodge', 'heal', 'use'][Math.floor(roll() * 4)]}` });
          return run.tick < 900 && run.player.health > 30;
        },
      ]),
    ),
  };

  test.each(Object.keys(openings))('%s', (name) => {
    const flow = headlessFlow(content);
    flow.playStage(id);
    const { game } = flow.session;
    const bot = new Bot(game);
    playWhile(flow, () => openings[name](bot, game.state.run));
    const { steps, outcome } = playByTheCoach(flow);
    expect(outcome).toBe('cleared');
    expect(steps.at(-1) ?? 'extract').toBe('extract');
  });
});

const count = (run, fields = {}) =>
  living(run.area).filter((creature) => Object.entries(fields).every(([key, is]) => creature[key] === is))
    .length;

/** What the coach's words speak of, and whether it is still there. */
const CLAIMS = [
  [/gold on the trail/, (run) => run.area.pickups.length > 0],
  [/chest|half a kit/i, (run) => run.area.chests.some(({ open }) => !open)],
  [/husk/i, (run) => count(run, { kind: 'husk' }) > 0],
  [/behind it\b/, (run) => count(run, { routine: 'hold' }) > 0],
  [
    /One scans and one patrols/,
    (run) => count(run, { routine: 'scan' }) && count(run, { routine: 'patrol' }),
  ],
  [/\b(they|their|behind them|both|two)\b/i, (run) => count(run) > 1],
  [/One (guard )?is left/, (run) => count(run) === 1],
  [/what is left|Clear the glade/, (run) => count(run) > 0],
  [/No guard is left/, (run) => count(run) === 0],
  [/brute (on patrol|see you)/, (run) => count(run, { kind: 'brute' }) > 0],
  [/key lies/, (run) => run.area.pickups.some(({ loot }) => loot.keys)],
  [/Carry the key/, (run) => run.player.pack.keys > 0],
  [/You are hurt/, (run) => run.player.health < 100],
  [/Bring down the Gatekeeper/, (run) => count(run, { kind: 'gatekeeper' }) > 0],
  [/has woken|Leave by|is open/, (run) => run.exitOpen],
];

test.each(STAGES)('played in random orders, the coach of %s speaks of nothing that is gone', (id) => {
  const untrue = new Set();
  for (let seed = 1; seed <= 30; seed++) {
    const flow = headlessFlow(content);
    flow.playStage(id);
    const { game, lore } = flow.session;
    const { run } = game.state;
    const bot = new Bot(game);
    // Walks at one creature and strikes whatever is in reach. The bot's own way would always be a backstab.
    const charge = (foe) =>
      foe?.health > 0 && (targetOf(run) ? bot.press({ type: 'player/attack' }) || true : bot.goTo(foe));
    playWhile(flow, () => {
      const line = lore.tutorial.coach ?? '';
      for (const [words, isThere] of CLAIMS) if (words.test(line) && !isThere(run)) untrue.add(line);
      run.player.health = Math.max(run.player.health, 40);
      const roll = dice(seed, Math.floor(run.tick / 300));
      const whim = ['charge', 'charge', 'fight', 'loot', 'collect', 'hide', 'heal', 'provoke', 'leave'][
        Math.floor(roll() * 9)
      ];
      const { creatures } = run.area;
      const busy = whim === 'charge' ? charge(creatures[Math.floor(roll() * creatures.length)]) : bot[whim]();
      if (!busy) pupil(bot, lore.tutorial.step?.id);
      return run.tick < 3600;
    });
  }
  expect([...untrue]).toEqual([]);
});

test.each(['unseen', 'heard'])('an archer is lent a knife for %s, and keeps the bow', (id) => {
  const flow = headlessFlow(content);
  const { game } = flow.session;
  game.dispatch({ type: 'gear/grant', item: 'oak_bow', grantId: 'test' });
  flow.playStage(id);
  expect(playByTheCoach(flow)).toMatchObject({
    latches: expect.arrayContaining(['Backstabbed']),
    outcome: 'cleared',
  });
  expect(game.state.profile.loadout.weapon).toBe('oak_bow');
});

test('trials cleared out of turn leave the first to play, and nobody graduates', () => {
  const flow = headlessFlow(content);
  for (const id of ['the_gatekeeper', 'heard']) {
    flow.playStage(id);
    expect([playByTheCoach(flow).outcome, flow.screen.graduates]).toEqual(['cleared', false]);
  }
  flow.continueTrials();
  expect(flow.session.game.state.run.area.name).toBe('first_steps');
});

test.each([1, 2, 3, 4, 5, 6, 7, 8])(
  'raid %i costs a sprinter a third of their health, and can be won',
  (seed) => {
    function raid(turn) {
      const flow = headlessFlow(content, undefined, undefined, seed);
      const { game, lore } = flow.session;
      for (const item of ['whisper_dagger', 'ironwood_vest', 'fawn_boots'])
        game.dispatch({ type: 'gear/grant', item, grantId: item });
      lore.tutorial.skip();
      flow.descend();
      const bot = new Bot(game);
      playWhile(flow, () => turn(bot, game.state.run) || true);
      return game.state.run;
    }
    expect(raid((bot, { area }) => bot.goTo(area.exits[0], true)).player.health).toBeLessThan(67);
    expect(raid((bot) => bot.clearUp()).outcome).toBe('cleared');
  },
);

test('the waygate stays shut until the lesson is done, and says why', () => {
  const flow = headlessFlow(content);
  flow.playStage('loot_and_explore');
  const { run } = flow.session.game.state;
  const bot = new Bot(flow.session.game);
  playWhile(flow, () => bot.leave() && run.tick < 1200);
  expect([Math.floor(run.player.y), run.outcome]).toEqual([3, undefined]);
  expect(flow.session.lore.notices.current.at(-1).text).toMatch(/sleeps until/);
});

test('falling loses no gear, and Retry starts the lesson again', () => {
  const flow = headlessFlow(content);
  const { game, lore } = flow.session;
  flow.playStage('loot_and_explore');
  playByTheCoach(flow);
  const profile = structuredClone(game.state.profile);
  flow.playStage('open_combat');
  const bot = new Bot(game);
  playWhile(flow, () => bot.goTo(game.state.run.area.creatures[0]));
  expect(flow.screen.run.outcome).toBe('fallen');
  expect(game.state.profile).toEqual(profile);
  flow.retry(flow.screen);
  expect([game.state.run.player.health, lore.tutorial.step.id]).toEqual([40, 'heal']);
});

test('a reload after any write finds each grant either received once or still to be earned', async () => {
  const store = memoryStore();
  const writes = [];
  const flow = headlessFlow(content, {
    read: () => store.read(),
    write: (save) => writes.push(store.write(save) ?? store.text),
  });
  for (let visit = 0; visit < 2; visit++) {
    flow.playStage('loot_and_explore');
    await flow.session.lore.autosave.flush();
    playByTheCoach(flow);
    await flow.session.lore.autosave.flush();
  }
  expect(writes.length).toBeGreaterThan(1);
  for (const text of writes) {
    const { game, lore } = headlessFlow(content, memoryStore(text)).session;
    await lore.ready;
    const { cleared } = lore.tutorial.stages[1];
    expect(game.state.profile.granted).toEqual(cleared ? ['starter_knife', 'starter_cuirass'] : []);
    expect(game.state.profile.stash).toEqual([]);
  }
});
