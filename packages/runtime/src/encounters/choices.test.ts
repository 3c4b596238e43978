import { expect, test } from 'vitest';
import { blocking, choice, command, node, play, setFlag } from '../../test/play.ts';

async function offer(choices, fields, options) {
  const strings = { en: { go: 'Press {{key.sprint}} at {{fact.water|any}}%' }, de: { go: 'Los' } };
  const encounters = [blocking('a', { choices, ...fields }), blocking('b')];
  const played = await play({ encounters, strings, keys: { sprint: 'Shift' } }, options);
  played.lore.trigger('a');
  return played;
}

test('a dialog follows `next`, records its choices, and ends on a choice with none', async () => {
  const nodes = [
    node('intro', [choice('on', { next: 'travel' })]),
    node('travel', [choice('end', { outcomes: [{ type: 'journal/add', contentId: 'water' }] })], {
      contentId: 'travel',
    }),
  ];
  const { lore } = await offer([], { nodes, journal: { category: 'Decision' } });
  expect(lore.encounters.choose('end')).toBe(false);
  expect(lore.encounters.choose('on')).toBe(true);
  expect(lore.encounters.active).toMatchObject({ node: 'travel', contentId: 'travel' });
  lore.encounters.choose('end');
  expect(lore.encounters.hasSeen('a')).toBe(true);
  expect(lore.encounters.history.map((made) => made.choice)).toEqual(['on', 'end']);
  expect(lore.journal.entries).toMatchObject([
    { contentId: 'water', category: 'Decision', sourceEventId: 'a' },
  ]);
});

test('an unmet choice is disabled with its reason, or hidden, until an update finds it met', async () => {
  const requires = { fact: 'can', param: 'hunt' };
  const { lore, game } = await offer([
    choice('hunt', { requires, reason: 'Too tired' }),
    choice('secret', { requires, hideUnmet: true }),
  ]);
  const before = lore.encounters.active;
  expect(before.choices).toMatchObject([{ id: 'hunt', enabled: false, reason: 'Too tired' }]);
  expect(lore.encounters.choose('hunt') || lore.encounters.choose('secret')).toBe(false);
  lore.update();
  expect(lore.encounters.active).toBe(before);

  let heard = 0;
  lore.subscribe(() => heard++);
  game.facts['can:hunt'] = true;
  lore.update();
  expect(heard).toBe(1);
  expect(lore.encounters.active.choices).toMatchObject([
    { enabled: true, reason: undefined },
    { id: 'secret' },
  ]);

  game.facts['can:hunt'] = false;
  expect(lore.encounters.choose('hunt')).toBe(false);
});

test('an exact consequence stays out of the view until it is known', async () => {
  const consequence = { exact: '-5 water', hint: 'Thirsty work', exactWhen: { flag: 'wise' } };
  const { lore } = await offer([choice('go', { consequence, outcomes: [command('drain')] })]);
  expect(JSON.stringify(lore.encounters.active)).not.toMatch(/-5 water|drain/);
  expect(lore.encounters.active.choices[0].consequence).toBe('Thirsty work');
  lore.flags.set('wise', true);
  expect(lore.encounters.active.choices[0]).toMatchObject({ consequence: '-5 water', exact: true });
});

test('a label follows the language, the bindings and the game’s facts', async () => {
  let key: string | undefined;
  const { lore, game } = await offer(
    [choice('go', { label: { key: 'go' } })],
    {},
    { host: { key: () => key } },
  );
  const label = () => lore.encounters.active.choices[0].label;
  expect(label()).toBe('Press Shift at any%');
  key = '$& {{fact.water}}';
  game.facts.water = 100 / 3;
  lore.update();
  expect(label()).toBe('Press $& {{fact.water}} at 33.33%');
  await lore.setLocale('de-AT');
  expect(label()).toBe('Los');
});

test('one refused command changes nothing', async () => {
  const { lore, game } = await offer([
    choice('go', { outcomes: [setFlag('x'), command('pay'), command('hunt')] }),
  ]);
  const before = lore.save();
  game.refused = ['hunt'];
  expect(lore.encounters.choose('go')).toBe(false);
  expect(lore.save()).toEqual(before);
  expect(game.commands).toEqual([]);
  expect(lore.encounters.failure).toEqual({ encounter: 'a', kind: 'refused' });

  game.refused = [];
  lore.encounters.choose('go');
  expect(game.commands).toEqual([{ type: 'pay' }, { type: 'hunt' }]);
  expect(lore.encounters.failure).toBeUndefined();
});

test.each([
  ['throws', () => JSON.parse('{')],
  ['rejects', () => Promise.reject(new Error('no'))],
])('a command that %s is reported, and the choice stays made', async (_, dispatch) => {
  const outcomes = [command('one'), setFlag('x'), command('two')];
  const { lore, game } = await offer([choice('go', { outcomes })], {}, { host: { dispatch } });
  expect(lore.encounters.choose('go')).toBe(true);
  await expect.poll(() => game.errors).toEqual(['command-failed', 'command-failed']);
  expect(lore.encounters.active).toBeUndefined();
  expect(lore.flags.get('x')).toBe(true);
  expect(lore.encounters.failure).toEqual({ encounter: 'a', kind: 'failed' });
});

test('inside a command, a trigger waits, a second choice is refused, and a save has the choice made', async () => {
  const inside = [];
  const dispatch = () => {
    lore.trigger('b');
    inside.push([
      lore.encounters.choose('go'),
      lore.encounters.queue,
      lore.save().active,
      lore.flags.get('x'),
    ]);
  };
  const outcomes = [command('one'), setFlag('x')];
  const { lore, game } = await offer([choice('go', { outcomes })], {}, { host: { dispatch } });
  lore.encounters.choose('go');
  expect(inside).toEqual([[false, [], undefined, true]]);
  expect(lore.encounters.active.id).toBe('b');
  expect(game.speeds).toEqual([0]);
});

test('an encounter that demands a choice lets go only when none can be made', async () => {
  const go = choice('go', { requires: { not: { flag: 'hurt' } }, outcomes: [command('walk')] });
  const { lore, game } = await offer([go], { dismissible: false });
  expect(lore.encounters.close()).toBe(false);
  lore.flags.set('hurt', true);
  expect(lore.encounters.active.dismissible).toBe(true);
  lore.flags.set('hurt', undefined);
  expect(lore.encounters.active.dismissible).toBe(false);
  game.refused = ['walk'];
  lore.encounters.choose('go');
  expect(lore.encounters.close()).toBe(true);
});

test('highlights last as long as their encounter or their claim', async () => {
  const { lore } = await offer([], { highlights: [{ target: 'hud.map', pulse: true }] });
  const release = lore.highlights.show('hud.bag', { color: 'red' });
  expect(lore.highlights.active.map(({ target }) => target)).toEqual(['hud.map', 'hud.bag']);
  lore.encounters.close();
  expect(lore.highlights.active).toEqual([{ target: 'hud.bag', color: 'red' }]);
  release();
  expect(lore.highlights.active).toEqual([]);
});

test.each([
  ['unmet', { requires: { flag: 'rich' } }],
  ['refused', { outcomes: [command('pay')] }],
])('a dialog whose only way out is %s lets go, though it has a loop', async (_, exit) => {
  const ask = choice('ask', { next: 'main', outcomes: [setFlag('asked')] });
  const { lore, game } = await offer([ask, choice('pay', exit)], { dismissible: false });
  game.refused = ['pay'];
  lore.encounters.choose('pay');
  expect(lore.encounters.close()).toBe(false);
  lore.encounters.choose('ask');
  expect(lore.encounters.close()).toBe(true);
});

test('closing sends no command that the game refuses', async () => {
  const { lore, game } = await offer([], { outcomes: [command('pay'), command('wave')] });
  game.refused = ['pay'];
  lore.encounters.close();
  expect(game.commands).toEqual([{ type: 'wave' }]);
});
