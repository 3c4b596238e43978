import { expect, test } from 'vitest';
import { blocking, node, play } from '../../test/play.ts';

test('history goes back and forward, and a new article cuts off what lay ahead', async () => {
  const { lore, game } = await play({ previousIds: { drink: 'water' } });
  lore.wiki.open('home');
  const first = lore.wiki.current;
  lore.wiki.open('travel#cost');
  lore.wiki.open('travel', 'cost');
  lore.wiki.back();
  expect(lore.wiki.current).toBe(first);
  lore.wiki.back();
  lore.wiki.forward();
  expect(lore.wiki.current).toEqual({ id: 'travel', anchor: 'cost' });
  lore.wiki.back();
  lore.wiki.open('drink');
  expect([lore.wiki.currentId, lore.wiki.canGoForward]).toEqual(['water', false]);
  expect(lore.wiki.open('constructor')).toBe(false);
  expect(game.errors).toEqual(['unknown-id']);
  lore.wiki.close();
  expect(lore.wiki.currentId).toBeUndefined();
});

test('of two language switches the later wins, and a save is unaffected', async () => {
  const { lore } = await play();
  const saved = lore.save();
  await Promise.all([lore.setLocale('de'), lore.setLocale('en')]);
  expect(lore.locale).toBe('en');
  const { revision } = lore.wiki;
  await lore.setLocale('de');
  await expect(lore.setLocale('fr')).rejects.toThrow('There is no language "fr".');
  expect(lore.wiki.title('home')).toBe('home (de)');
  expect(lore.wiki.revision).not.toBe(revision);
  expect(lore.save()).toEqual(saved);
});

test('assets are addressed from the bundle', async () => {
  const tree = [['img', { src: 'assets/map.png', 'data-asset': 'src' }]];
  const { lore } = await play({ articles: { home: { tree, cover: 'https://example.com/a.png' } } });
  expect(await lore.wiki.load('home')).toMatchObject({
    tree: [['img', { src: '/content/assets/map.png' }]],
    cover: 'https://example.com/a.png',
  });
});

const inner = ['section', { 'data-section': 'inner' }, 'INNER'];
const SECRETS = {
  articles: {
    home: {
      tree: [
        ['a', { 'data-article': 'secret' }, 'a rumour'],
        ['div', { class: 'embed', 'data-article': 'secret' }, 'EMBEDDED'],
        ['section', { 'data-section': 'end', 'data-gate': 'home#end' }, 'ENDING', inner],
      ],
      related: ['secret'],
      backlinks: [{ id: 'secret' }, { id: 'other', gates: ['home#end'] }],
    },
    secret: ['SECRET'],
    other: [],
  },
  unlocks: [
    { target: 'secret', when: { fact: 'depth', min: 3 } },
    { target: 'home#end', when: { flag: 'won' } },
  ],
  encounters: [blocking('show', { nodes: [node('main', [], { contentId: 'home#inner' })] })],
};

test('nothing leads to what is locked', async () => {
  const { wiki } = (await play(SECRETS)).lore;
  expect(await wiki.load('home')).toMatchObject({ tree: ['a rumour'], related: [], backlinks: [] });
  expect((await wiki.summary('home')).lead).toEqual(['a rumour']);
  expect((await wiki.contents()).map(({ category }) => category)).toEqual(['home', 'other']);
  expect([wiki.open('secret'), wiki.has('secret'), wiki.title('secret')]).toEqual([false, false, undefined]);
  expect([wiki.shows({ id: 'secret' }), wiki.shows({ id: 'home', gates: ['home#end'] })]).toEqual([
    false,
    false,
  ]);
  await expect(wiki.summary('secret')).rejects.toThrow('There is no article "secret".');
  for (const ref of ['secret', 'home#end', 'home#inner']) await expect(wiki.load(ref)).rejects.toThrow('no');
});

test('an unlock is for good: it is announced, unread until opened, and saved', async () => {
  const { lore, game } = await play(SECRETS);
  game.facts.depth = 3;
  lore.update();
  game.facts.depth = 0;
  expect(lore.notices.current).toMatchObject([{ kind: 'unlock', contentId: 'secret' }]);
  lore.restore(lore.save());
  expect(lore.wiki.completion).toEqual({ unlocked: 1, total: 2 });
  expect(lore.wiki.isUnread('secret')).toBe(true);
  lore.wiki.open('secret');
  expect(lore.wiki.isUnread('secret')).toBe(false);

  lore.flags.set('won', true);
  expect(JSON.stringify(await lore.wiki.load('home'))).toMatch(/EMBEDDED.*ENDING.*"secret".*"other"/);
  lore.reset();
  expect([lore.wiki.currentId, lore.wiki.has('secret')]).toEqual([undefined, false]);
});

test('an encounter or a journal entry unlocks what it shows, and no more', async () => {
  const { lore } = await play(SECRETS);
  lore.trigger('show');
  expect((await lore.wiki.load('home#inner')).tree).toEqual(['INNER']);
  expect(JSON.stringify(await lore.wiki.load('home'))).not.toContain('ENDING');
  lore.journal.addEntry({ contentId: 'secret' });
  expect((await lore.wiki.load('secret')).tree).toEqual(['SECRET']);
});

test('a section’s summary is its own heading and opening paragraph', async () => {
  const opening = ['p', {}, 'Your ', ['em', {}, 'tongue'], ' sticks.'];
  const warning = [
    'section',
    { 'data-section': 'warning' },
    ['h2', {}, 'Thirst'],
    opening,
    ['p', {}, 'More.'],
  ];
  const { lore } = await play({ articles: { water: [['p', {}, 'Drink.'], warning] } });
  expect(await lore.wiki.summary('water#warning')).toEqual({
    title: 'Thirst',
    text: 'Your tongue sticks.',
    lead: [opening],
  });
});
