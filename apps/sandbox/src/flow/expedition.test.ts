import content from 'virtual:waylore';
import { expect, test } from 'vitest';
import { JOURNAL_CATEGORIES } from 'waylore/runtime';
import { Bot } from '../bot/bot.ts';
import { headlessFlow, memoryStore, playWhile } from '../bot/headless.ts';
import { TICKS_PER_HOUR } from '../simulation/clock.ts';
import { distance } from '../simulation/geometry.ts';
import { costOf } from '../simulation/survival/travel.ts';
import { survival } from '../simulation/tables.ts';

/** An expedition with a player who takes the first of `choices` on offer, and otherwise closes what opens. */
function setOut(choices = [], store = memoryStore()) {
  const flow = headlessFlow(content, memoryStore(), store);
  flow.startExpedition();
  const { game, lore } = flow.session;
  const { run } = game.state;
  for (const _opening of ['first steps', 'basic loop']) lore.encounters.close();
  const bot = new Bot(game);

  function play(turn) {
    const { choose, close } = lore.encounters;
    playWhile(flow, () => {
      if (![...choices, 'continue'].some(choose)) close();
      return turn();
    });
  }
  function carryOut(activity) {
    game.dispatch({ type: `core/activity/start${activity}` });
    play(() => run.expedition.activity);
  }
  function walkTo(place) {
    play(() => bot.defend() || bot.heal() || (distance(run.player, place) > 1.2 && bot.goTo(place)));
    bot.steer();
  }
  const site = (kind) => run.area.sites.find((candidate) => candidate.kind === kind && !candidate.spent);
  return { flow, game, lore, run, bot, play, carryOut, walkTo, site };
}

test('the beacon can be lit, and the way there fills the journal with all five categories', () => {
  const wishes = ['mark', 'free_fox', 'gift', 'light_beacon'];
  const { flow, game, lore, run, bot, play, carryOut, walkTo, site } = setOut(wishes);
  walkTo(run.area.tracks[0]);
  walkTo(site('snare'));
  walkTo(site('hermit'));
  for (const pine of run.area.sites.filter(({ kind }) => kind === 'resin')) {
    walkTo(pine);
    carryOut('Gathering');
  }
  expect([run.outcome, run.player.pack.resin]).toEqual([undefined, survival.beacon.resin]);

  play(() => run.area.name === 'fernhollow' && (bot.defend() || bot.goTo(run.area.exits[0])));
  const drink = { type: 'core/activity/startDrinking' };
  play(() => !game.can(drink) && bot.goTo({ x: 20.5, y: 46.5 }));
  play(() => bot.steer() && !lore.encounters.hasSeen('warning.thirst'));
  carryOut('Drinking');
  expect(run.expedition.hydration).toBeGreaterThan(99);
  walkTo(site('beacon'));

  expect([flow.screen.name, game.state.run.outcome]).toEqual(['result', 'cleared']);
  expect(lore.objectives.list.map(({ status }) => status)).toEqual(['done', 'done']);
  expect(new Set(lore.journal.entries.map(({ category }) => category))).toEqual(new Set(JOURNAL_CATEGORIES));
});

test('following the wolf sign hunts the wolf down, and its meat feeds the hunter', () => {
  const { game, run, play } = setOut(['follow', 'stand_ground']);
  game.dispatch({ type: 'player/move', x: 0, y: -1, sprint: false });
  play(() => run.player.pack.meat === 0);
  expect(run.area.creatures[0]).toMatchObject({
    kind: 'wolf',
    health: expect.toSatisfy((health) => health <= 0),
  });
  const before = run.expedition.nutrition;
  game.dispatch({ type: 'player/eat' });
  expect(run.expedition.nutrition).toBeCloseTo(before + survival.nutrition.meat);
});

test('a journey costs what its preview said, and cannot be planned over unknown ground', () => {
  const { game, run, carryOut } = setOut();
  game.dispatch({ type: 'travel/preview', x: 24, y: 12 });
  expect(game.can({ type: 'core/activity/startTravel' })).toBe(false);

  game.dispatch({ type: 'travel/preview', x: 21, y: 39 });
  const cost = costOf(run, run.expedition.plan);
  carryOut('Travel');
  expect(distance(run.player, { x: 21.5, y: 39.5 })).toBeLessThan(0.2);
  expect((run.tick / TICKS_PER_HOUR) * 60).toBeCloseTo(cost.minutes, 0);
  expect(survival.hydration.start - run.expedition.hydration).toBeCloseTo(cost.hydration, 1);
  expect(run.expedition.fatigue - survival.fatigue.start).toBeCloseTo(cost.fatigue, 1);
});

test('rest by the fire sheds fatigue at the rate in the guide', () => {
  const { run, carryOut, walkTo, site } = setOut();
  walkTo(site('camp'));
  const {
    tick,
    expedition: { fatigue },
  } = run;
  carryOut('Resting');
  expect((run.tick - tick) / TICKS_PER_HOUR).toBeCloseTo(fatigue / survival.fatigue.campRest, 2);
});

test('a player who never drinks is warned, and then falls', () => {
  const { lore, run, play } = setOut();
  play(() => true);
  expect([run.outcome, run.expedition.hydration]).toEqual(['fallen', 0]);
  expect(lore.encounters.explain('warning.thirst').seen).toBeGreaterThan(1);
});

test('falling takes an open dialog away, so that it does not cover the card', () => {
  const { flow, game, lore } = setOut();
  lore.trigger('night_fell');
  game.dispatch({ type: 'player/hurt', amount: 100 });
  expect([flow.screen.name, lore.encounters.active]).toEqual(['result', undefined]);
});

test("the title's field guide keeps what an expedition discovered", () => {
  const { flow, walkTo, site } = setOut(['free_fox']);
  walkTo(site('snare'));
  walkTo(site('hermit'));
  flow.showTitle();
  flow.startExpedition();
  flow.showTitle();
  const pages = ['discoveries.snared_fox#freed', 'discoveries.snared_fox#robbed', 'world.greyfen'];
  expect(pages.map(flow.session.lore.wiki.has)).toEqual([true, false, false]);
});

test('a map that is left is found again as it was', () => {
  const { game, run, carryOut, walkTo, site } = setOut();
  const bramble = site('berries');
  walkTo(bramble);
  carryOut('Gathering');
  for (const map of ['greyfen', 'fernhollow']) game.dispatch({ type: 'map/enter', map });
  expect(run.area.sites).toContainEqual({ ...bramble, spent: true });
  expect(distance(run.player, run.area.exits[0])).toBe(2);
});

test('a game that is saved and loaded goes on exactly as one that never stopped', async () => {
  const store = memoryStore();
  const { flow, game, lore, run, bot, play } = setOut(['follow'], store);
  bot.steer(-Math.PI / 2);
  play(() => run.tick < 300);
  flow.session.save();
  await lore.autosave.flush();

  const loaded = headlessFlow(content, memoryStore(), memoryStore(store.text)).slots.expedition;
  for (let tick = 0; tick < 900; tick++) for (const one of [game, loaded.game]) one.step();
  expect(run.player.pack.meat).toBeGreaterThan(0);
  expect(loaded.game.state).toEqual(game.state);
  expect(loaded.lore.journal.entries).toEqual(lore.journal.entries);
});
