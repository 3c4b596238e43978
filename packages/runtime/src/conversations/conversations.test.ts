import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { blocking, bundle, choice, command, load, node, play, start } from '../../test/play.ts';
import { addFlag, FERRY, goOn, topic } from '../../test/talk.ts';

const spoken = (lines) => lines.map(({ kind, speaker, text }) => `${speaker?.name ?? kind}: ${text}`);
const offered = (lore) => lore.encounters.active.choices.map(({ id }) => id);
const choose = (lore, ...ids) => expect(ids.filter((id) => !lore.encounters.choose(id))).toEqual([]);

async function ferry(options) {
  const played = await play(FERRY, options);
  await Promise.all(FERRY.scripts.map(played.content.body));
  played.lore.trigger('talk', { npc: 'odo' });
  return played;
}

test('lines arrive with their speakers, and listeners hear of it', async () => {
  const { lore } = await play(FERRY);
  lore.trigger('talk', { npc: 'odo' });
  expect(lore.encounters.conversation).toMatchObject({ state: 'loading', lines: [], script: true });
  await new Promise((resolve) => lore.subscribe(resolve));
  const { conversation } = lore.encounters;
  expect(conversation.lines).toEqual([
    {
      kind: 'speech',
      speaker: { id: 'odo', name: 'Odo', readable: true, portrait: '/content/odo.png' },
      tree: [['p', {}, 'Two pence a head.']],
      text: 'Two pence a head.',
    },
    expect.objectContaining({ speaker: { id: 'wren', name: 'Wren', readable: false, mood: 'grinning' } }),
  ]);
  lore.update();
  expect(lore.encounters.conversation).toBe(conversation);
  lore.flags.set('met_wren', true);
  expect(lore.encounters.conversation.lines[1].speaker.readable).toBe(true);
});

test('a script that fails to load says so, and loads on a retry', async () => {
  const files = bundle(FERRY);
  const { 'en/bodies-2.json': bodies } = files;
  delete files['en/bodies-2.json'];
  const { lore, game } = start(await load(files));
  lore.trigger('talk', { npc: 'odo' });
  lore.trigger('idle');
  await vi.waitFor(() => expect(lore.encounters.conversation.state).toBe('failed'));
  expect([lore.notices.current, game.errors]).toEqual([[], ['load-failed']]);
  files['en/bodies-2.json'] = bodies;
  lore.encounters.retry();
  await vi.waitFor(() => expect(lore.encounters.conversation.lines).toHaveLength(2));
});

test('a topic is offered once, hides until it may be asked, and comes back', async () => {
  const { lore } = await ferry();
  choose(lore, 'continue');
  expect(offered(lore)).toEqual(['bank', 'praise', 'haggle', 'close']);
  expect([lore.flags.get('favours'), lore.holds({ flag: 'favours', max: 0 })]).toEqual([0, true]);
  expect(lore.encounters.choose('secret')).toBe(false);
  choose(lore, 'praise');
  expect(lore.encounters.active.choices).toMatchObject([{ kind: 'continue', label: 'Continue' }]);
  choose(lore, 'continue');
  expect(offered(lore)).toEqual(['bank', 'secret', 'haggle', 'close']);
  expect([lore.encounters.choose('praise'), lore.holds({ chose: 'ferry/praise' })]).toEqual([false, true]);
  expect(spoken(lore.encounters.conversation.earlier).slice(2)).toEqual([
    'Odo: Well?',
    'choice: praise',
    'Odo: She was my father’s.',
  ]);
});

test('a second visit starts elsewhere, and an earlier line keeps the value that it had', async () => {
  const { lore } = await ferry();
  lore.encounters.close();
  lore.trigger('talk', { npc: 'odo' });
  expect(lore.encounters.conversation.earlier).toEqual([]);
  lore.flags.set('favours', 2);
  const [line] = lore.encounters.conversation.lines;
  choose(lore, 'continue', 'praise');
  expect(lore.encounters.conversation.earlier[0]).toBe(line);
  expect([line.text, lore.text.format('{{flag.favours}}')]).toEqual(['That makes 2 favours.', '3']);
});

test('topics inside a topic come back one level at a time, across a reload', async () => {
  const nodes = [node('top', [topic('sub'), choice('close')]), node('sub', [topic('leaf')]), node('leaf')];
  const { lore } = await play({ encounters: [blocking('tree', { nodes, dismissible: false })] });
  lore.trigger('tree');
  choose(lore, 'sub', 'leaf');
  expect(lore.restore(lore.save()).missing).toEqual([]);
  expect(lore.encounters.active.dismissible).toBe(false);
  const path = [1, 2].map(() => lore.encounters.choose('continue') && lore.encounters.active.node);
  expect([path, offered(lore)]).toEqual([['sub', 'top'], ['close']]);
});

test('a branch sees the outcomes of the choice that leads to it', async () => {
  const knock = choice('knock', {
    outcomes: [addFlag('knocks')],
    branches: [{ when: { flag: 'knocks', min: 2 }, node: 'open' }],
    next: 'door',
  });
  const { lore } = await play({
    encounters: [blocking('door', { nodes: [node('door', [knock]), node('open')] })],
  });
  lore.trigger('door');
  const path = [1, 2].map(() => lore.encounters.choose('knock') && lore.encounters.active.node);
  expect(path).toEqual(['door', 'open']);
});

test("a choice is refused whole where the game refuses the next node's command", async () => {
  const nodes = [
    node('a', [goOn('b', { outcomes: [addFlag('n')] })]),
    node('b', [], { outcomes: [command('buy')] }),
  ];
  const { lore, game } = await play({ encounters: [blocking('shop', { nodes })] });
  game.refused.push('buy');
  lore.trigger('shop');
  expect([lore.encounters.choose('continue'), lore.flags.entries(), game.commands]).toEqual([false, [], []]);
});

const haggle = (lore) => {
  choose(lore, 'haggle', 'continue');
  const { node: result } = lore.encounters.active;
  choose(lore, 'continue');
  return result;
};

test.each([
  [undefined, '45%'],
  [5, '70%'],
  [11, '100%'],
  [-9, '0%'],
])('with a charm of %s, a roll wins as often as its odds of %s say', async (charm, consequence) => {
  const { lore, game } = await ferry({ seed: 1 });
  game.facts.charm = charm;
  choose(lore, 'continue');
  const shown = lore.encounters.active.choices.find(({ id }) => id === 'haggle');
  expect(shown).toMatchObject({ consequence, exact: true });
  const wins = Array.from({ length: 4000 }, () => haggle(lore)).filter((result) => result === 'won').length;
  expect(Math.abs(wins / 4000 - shown.odds)).toBeLessThan(0.025);
  expect(game.commands.filter(({ type }) => type === 'discount')).toHaveLength(wins);
});

test('a reload rolls the same whatever barks come between, and another seed rolls otherwise', async () => {
  const rolls = (lore, between = () => {}) => Array.from({ length: 30 }, () => between() ?? haggle(lore));
  const games = await Promise.all([undefined, undefined, 7, 7].map((seed) => ferry({ seed })));
  for (const { lore } of games) choose(lore, 'continue');
  const save = games[0].lore.save();
  const [first, second, seeded, seededAgain] = games.map(({ lore }) => rolls(lore));
  expect(second).not.toEqual(first);
  expect(seededAgain).toEqual(seeded);
  const { lore } = games[2];
  lore.restore(save);
  expect(rolls(lore, () => lore.trigger('idle'))).toEqual(first);
});

test('a call draws one pool by weight, and a pool shows every bark before it repeats one', async () => {
  const { lore } = await ferry({ seed: 2 });
  const heard = { bark3: [], bark1: [] };
  for (let call = 0; call < 2000; call++) {
    lore.trigger('idle');
    const [bark, ...others] = lore.notices.current;
    expect([bark.kind, others]).toEqual(['bark', []]);
    heard[lore.encounters.explain('bark3').status === 'weight' ? 'bark1' : 'bark3'].push(
      spoken(bark.lines)[0],
    );
    lore.notices.dismiss(bark.id);
  }
  expect(Math.abs(heard.bark3.length / 2000 - 0.75)).toBeLessThan(0.03);
  const rounds = Array.from({ length: 100 }, (_, round) => heard.bark1.slice(round * 3, round * 3 + 3));
  expect(new Set(rounds.map((round) => round.toSorted().join(' ')))).toEqual(
    new Set(['Odo: Bark a. Odo: Bark b. Odo: Bark c.']),
  );
  expect(new Set(rounds.map(String)).size).toBe(6);
  expect(heard.bark1.some((line, index) => line === heard.bark1[index + 1])).toBe(false);
  expect(lore.journal.entries).toEqual([]);
});

test('a first bark gets its lines once they have loaded', async () => {
  const { lore } = await play(FERRY);
  lore.trigger('idle');
  const [{ id, lines }] = lore.notices.current;
  expect(lines).toEqual([]);
  await vi.waitFor(() => expect(lore.notices.current).toMatchObject([{ id, lines: [{ kind: 'speech' }] }]));
});

test('the wiki gives a section of a script, and never the whole of it', async () => {
  const { lore } = await play(FERRY);
  expect((await lore.wiki.summary('talk#hub')).text).toBe('Odo: Well?');
  expect((await lore.wiki.load('talk')).tree).toEqual([]);
  expect([lore.wiki.open('talk'), lore.wiki.open('talk#hub'), lore.wiki.current]).toEqual([
    false,
    false,
    undefined,
  ]);
});

test('a topic that was renamed and moved to another node stays asked', async () => {
  const { lore: before } = await ferry();
  choose(before, 'continue', 'praise', 'continue', 'close');
  const nodes = [
    node('inn', [topic('flatter', { previousIds: ['praise'] }), choice('close')]),
    node('flatter'),
  ];
  const { lore } = await play({ encounters: [blocking('ferry', { nodes })] });
  lore.restore(before.save());
  lore.encounters.open('ferry');
  expect([offered(lore), lore.holds({ chose: 'ferry/flatter' })]).toEqual([['close'], true]);
});

test('a bark that is said again is news again', async () => {
  const { lore } = await ferry();
  const latest = Array.from({ length: 12 }, () => lore.trigger('idle') ?? lore.notices.current.at(-1).id);
  expect([new Set(latest).size, lore.notices.current.length]).toEqual([12, 3]);
});

test('a stored conversation goes on, with its seed, its shuffle and its objective', async () => {
  const saved = JSON.parse(
    readFileSync(new URL('../saves/fixtures/format-2-conversation.json', import.meta.url), 'utf8'),
  );
  const { lore, game } = await play(FERRY);
  expect(lore.restore(saved)).toEqual({ ok: true, missing: [], renamed: [] });
  expect([lore.save(), lore.objectives.get('oar').step]).toEqual([saved, 'return']);
  choose(lore, 'continue');
  expect([offered(lore), game.commands]).toEqual([['bank', 'haggle', 'close'], []]);
  // A later release must roll the same from this save.
  expect([1, 2, 3, 4, 5].map(() => haggle(lore))).toEqual(['won', 'lost', 'lost', 'won', 'lost']);
});
