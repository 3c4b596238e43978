import { expect, test } from 'vitest';
import { playthrough } from 'waylore/testing';
import releasedSave from './released-save.json' with { type: 'json' };
import { TICKS_PER_HOUR } from './simulation/clock.ts';
import { features, survival } from './simulation/tables.ts';

const PROJECT = new URL('../../../', import.meta.url);
const start = (facts = {}, map = 'fernhollow') => playthrough(PROJECT, { facts, map });
const consequences = (play) => play.lore.encounters.active.choices.map(({ consequence }) => consequence);

test('setting out gives first steps, then the basic loop, and an objective, once', async () => {
  (await start())
    .trigger('gameplay_started')
    .expectObjective('beacon', 'hidden')
    .expectOpen('tutorial.first_steps')
    .expectSpeed(0)
    .close()
    .expectJournal('tutorial.first_steps', 'Tutorial')
    .choose('continue')
    .reload()
    .expectOpen('tutorial.basic_loop', 'look')
    .close()
    .expectSpeed(1)
    .expectObjective('beacon', 'active', 'resin')
    .trigger('gameplay_started')
    .expectClosed();
});

test('faint tracks are a notice, and fresh ones can be marked, or followed by one who can hunt', async () => {
  (await start())
    .trigger('trail_discovered', { strength: 0.4 })
    .expectClosed()
    .expectJournal('world.tracks#faint', 'Discovery')
    .trigger('trail_discovered', { strength: 0.9 })
    .expectChoices('mark', 'ignore')
    .choose('mark')
    .expectCommand({ type: 'map/addMarker', markerType: 'tracks' })
    .setFacts({ activityAvailable: ['hunting'] })
    .trigger('trail_discovered', { strength: 0.9 })
    .choose('follow')
    .expectCommand('core/activity/startHunting');
});

test('woodcraft turns the hint about the pale caps into the truth, and unlocks what the old hands know', async () => {
  const { expert } = survival.woodcraft;
  const play = await start({ near: ['caps'], woodcraft: expert - 1 });
  play
    .trigger('site_reached')
    .expectChoices('eat_caps', 'leave')
    .expectUnlocked('world.tracks#expert', false);
  expect(consequences(play)[0]).toBe('They do smell wonderful.');
  play
    .setFacts({ woodcraft: expert })
    .expectChoices('eat_caps', 'crush_caps', 'leave')
    .expectUnlocked('world.tracks#expert');
  expect(consequences(play)[0]).toBe('Poison. You lose 25 health.');
  play.choose('eat_caps').expectCommand({ type: 'player/hurt', amount: 25 });
});

test('a wolf slows the world, and nightfall does not touch the clock', async () => {
  const play = await start();
  play.lore.time.setPlayerSpeed(2);
  play.trigger('predator_alerted').expectSpeed(0.05).choose('raise_lantern').expectCommand('wolves/scare');
  play.trigger('night_fell').expectOpen('world.nightfall').expectSpeed(2);
});

test.each([
  ['warning.thirst', 'hydration', survival.hydration.low, 1],
  ['warning.hunger', 'nutrition', survival.nutrition.low, 1],
  ['warning.fatigue', 'fatigue', survival.fatigue.high, -1],
])('%s begins where the guide says, and repeats after a cooldown', async (id, need, limit, better) => {
  (await start({ [need]: limit + better }))
    .trigger('hour_passed')
    .expectSeen(id, 0)
    .setFacts({ [need]: limit })
    .trigger('hour_passed')
    .wait(TICKS_PER_HOUR)
    .trigger('hour_passed')
    .expectSeen(id, 1)
    .wait(TICKS_PER_HOUR * 2)
    .trigger('hour_passed')
    .expectSeen(id, 2);
});

test('freeing the fox earns a gift from the hermit, once', async () => {
  const play = await start({ near: ['snare'], poultices: 1 });
  expect(play.trigger('site_reached').lore.encounters.close()).toBe(false);
  play
    .choose('free_fox')
    .expectJournal('discoveries.snared_fox#freed', 'Decision')
    .expectUnlocked('discoveries.snared_fox#robbed', false)
    .choose('continue')
    .expectObjective('fox', 'active')
    .setFacts({ near: ['hermit'] })
    .trigger('site_reached')
    .expectSaid('Burr', 'Halt')
    .choose('continue')
    .choose('gift')
    .expectCommand({ type: 'pack/change', supply: 'resin', amount: 1 })
    .expectObjective('fox', 'done')
    .choose('continue')
    .choose('leave')
    .expectUnlocked('people.tansy')
    .trigger('site_reached')
    .expectSaid('Burr', 'is back')
    .choose('continue')
    .expectChoices('pines', 'tale', 'burr', 'leave');
});

test("robbing the fox costs the hermit's help, until the meat is given back", async () => {
  (await start({ near: ['snare'], poultices: 0, meat: 1 }))
    .trigger('site_reached')
    .expectChoices('take_bait')
    .choose('take_bait')
    .choose('continue')
    .setFacts({ near: ['hermit'] })
    .trigger('site_reached')
    .choose('continue')
    .expectChoices('scolded', 'tale', 'burr', 'leave')
    .choose('scolded')
    .choose('continue')
    .choose('amends')
    .choose('continue')
    .expectChoices('pines', 'tale', 'burr', 'leave');
});

test('a save of the first release, made as the hermit gave her gift, goes on and gets no second one', async () => {
  const play = await playthrough(PROJECT, { save: releasedSave, facts: { near: ['hermit'] } });
  play
    .expectSaid('Tansy', 'That was you?')
    .expectJournal('talk.hollow#tale')
    .expectJournal('world.beacon#objective')
    .expectObjective('beacon', 'active', 'resin')
    .expectUnlocked('people.tansy')
    .close()
    .trigger('site_reached')
    .choose('continue')
    .expectChoices('burr', 'herbs', 'leave');
});

test('husks bark without stopping the game, one at a time, and have four things to say', async () => {
  const play = await start();
  for (let bark = 0; bark < 4; bark++) {
    play.trigger('husk_alerted').expectSaid('Husk').expectSpeed(1).trigger('husk_alerted').wait(480);
  }
  expect(new Set(play.said.map(({ text }) => text)).size).toBe(4);
  play.expectSeen('husk.alerted', 4);
});

test("the fen's own note takes its first gathering", async () => {
  (await start({}, 'greyfen'))
    .trigger('gathering_started')
    .expectSeen('greyfen.fen_fruit', 1)
    .expectSeen('tutorial.gathering', 0)
    .trigger('gathering_started')
    .expectSeen('tutorial.gathering', 1);
});

test('the beacon takes as much resin as the guide says', async () => {
  const { resin } = survival.beacon;
  (await start({ near: ['beacon'], resin: resin - 1 }, 'greyfen'))
    .trigger('site_reached')
    .expectChoices('leave')
    .setFacts({ resin })
    .choose('light_beacon')
    .expectCommand('beacon/light');
});

test.each([
  [
    'inRunInventory',
    'loot_and_explore',
    [],
    [
      ['inspect', 'Inspected'],
      ['equip', 'Equipped'],
    ],
    'extract',
  ],
  ['shield', 'open_combat', ['Healed', 'Dodged', 'DodgedTelegraph'], [['shield', 'Shielded']], 'fight'],
  ['weakpointArmor', 'the_gatekeeper', [], [['weak_point', 'Backstabbed']], 'boss'],
])(
  'the lessons parked behind %s are skipped, and return when it is on',
  async (feature, stage, earlier, parked, next) => {
    expect(features[feature]).toBe(false);
    const play = await start({ chestOpened: 2, hasStarterKit: true });
    const reach = () => earlier.reduce((playing, latch) => playing.latch(latch), play.startStage(stage));
    expect(reach().lore.tutorial.step.id).toBe(next);

    play.setFacts({ feature: [feature] });
    reach();
    for (const [step, latch] of parked) {
      expect(play.lore.tutorial.step.id).toBe(step);
      play.latch(latch);
    }
    expect(play.lore.tutorial.step.id).toBe(next);
  },
);
