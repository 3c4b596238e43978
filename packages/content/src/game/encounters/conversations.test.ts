import { createRuntime, loadContent } from '@waylore/runtime';
import { describe, expect, test } from 'vitest';
import { EVENTS, FERRY, ferryWith, OBJECTIVES, SCRIPT } from '../../../test/ferry.ts';
import { config } from '../../../test/sample.ts';
import { scratchProject, writeFiles } from '../../../test/scratch.ts';
import { compiled, withId } from '../../../test/wiki.ts';
import { compile, createBundle, move, release, typeDeclarations } from '../../index.ts';

async function played(files, { facts = {}, locale } = {}) {
  const registry = await compiled(files, { cache: false });
  expect(registry.diagnostics).toEqual([]);
  const bundle = createBundle(registry);
  const content = await loadContent('', {
    locale,
    read: async (path) => JSON.parse(await bundle.get(path)()),
  });
  await Promise.all(content.index.scripts.map(content.body));
  const commands = [];
  const host = { fact: (name) => facts[name], dispatch: ({ type }) => commands.push(type) };
  const lore = createRuntime({ content, host, seed: 1 });
  const { encounters } = lore;
  return {
    lore,
    bundle,
    registry,
    commands,
    talk: () => lore.trigger('talk', { npc: 'odo' }),
    choose: (...ids) => expect(ids.filter((id) => !encounters.choose(id))).toEqual([]),
    labels: () => encounters.active.choices.map(({ label }) => label),
    said: () =>
      encounters.conversation.lines.map(({ speaker, text }) => (speaker ? `${speaker.name}: ${text}` : text)),
  };
}

test('the ferry plays from its files', async () => {
  const facts = { charm: 11 };
  const { lore, bundle, commands, talk, choose, labels, said } = await played(FERRY, { facts });
  talk();
  expect(said()).toEqual(['Odo: Two pence a head.', 'Wren: Three if you rock it.']);
  const { speaker } = lore.encounters.conversation.lines[1];
  expect(speaker).toMatchObject({ id: 'people.wren', mood: 'grinning', readable: true });
  expect([speaker.portrait.endsWith('/grin.svg'), bundle.has(speaker.portrait)]).toEqual([true, true]);

  choose('continue');
  expect(labels()).toEqual(['Where do you land?', 'She rows well.', 'Half price?', 'Close']);
  expect(lore.encounters.active.choices.map(({ consequence }) => consequence)).toEqual([
    undefined,
    undefined,
    '100%',
    undefined,
  ]);
  choose('bank');
  expect(said()).toEqual(['He points with his chin.', 'Odo: Greyfen. Keep to the planks.']);
  choose('continue', 'praise', 'continue', 'secret', 'continue', 'haggle', 'continue');
  expect([said(), commands]).toEqual([['Odo: A penny, then.'], ['ferry/discount']]);
  choose('continue', 'close');
  expect(lore.encounters.history.map(({ choice }) => choice)).toEqual([
    'bank',
    'praise',
    'secret',
    'haggle',
    'close',
  ]);

  talk();
  expect(said()).toEqual(['Odo: Back already? That makes 1 favours.']);
  facts.hasItem = true;
  lore.update();
  expect(lore.objectives.list).toMatchObject([
    {
      title: 'The lost oar',
      steps: [{ text: 'Find it', contentId: 'tasks.oar#find', done: true }, { text: 'Take it back' }],
    },
  ]);
});

test('a translation gives the lines, the labels and the names', async () => {
  const german = FERRY[SCRIPT].replace(/speakers.*\n/, '').replace('Half price?', 'Halber Preis?');
  const { talk, choose, labels, said } = await played(
    {
      ...FERRY,
      ...config({ locales: ['en', 'de'] }),
      'docs/wiki/talk/ferry.de.md': german.replace('Odo: Two pence a head.', 'Fährmann: Ohne Münze nicht.'),
      'docs/wiki/people/odo.de.md': withId('people.odo', '# Fährmann'),
    },
    { locale: 'de' },
  );
  talk();
  expect(said()[0]).toBe('Fährmann: Ohne Münze nicht.');
  choose('continue');
  expect(labels().slice(2)).toEqual(['Halber Preis?', 'Schließen']);
});

test.each([
  ['**Odo:** Well?', ['Odo: Well?']],
  ['**Odo**: Well?', ['Odo: Well?']],
  ['ODO : Well?', ['Odo: Well?']],
  ['Odo（glad）：Well?', ['Odo: Well?']],
  ['Odo *(glad)*: Well?', ['Odo: Well?']],
  ['Odo the ferryman:\nWell?', ['Odo the ferryman: Well?']],
  ['Odo: Well,\nthen: what?  \nWren: Hm.', ['Odo: Well,\nthen: what?', 'Wren: Hm.']],
  ['He waits.\nOdo: Well?\n### Aside\nNote: rain.', ['He waits.', 'Odo: Well?', 'Note: rain.']],
  ['`Odo: Well?`', ['Odo: Well?']],
  ['%% Oddo: Well? %%', []],
])('%j is read as %j', async (typed, lines) => {
  const { talk, choose, said } = await played(ferryWith(SCRIPT, 'Odo: Well?', typed));
  talk();
  choose('continue');
  expect(said()).toEqual(lines);
});

test('a pool of barks is the sections of a script, or those inside one', async () => {
  const { lore } = await played({
    'docs/wiki/husk.md': withId('husk'),
    'docs/wiki/barks.md': withId(
      'barks',
      '## Idle {#idle}\n### {#a}\nHusk: A.\n### B {#b}\nHusk: B.\n## Hurt {#hurt}\nHusk: Ow.',
      'speakers: husk',
    ),
    [EVENTS]: `- { id: idle, contentId: barks#idle, trigger: idle, pick: shuffle, level: notice, journal: false }
- { id: hurt, contentId: barks#hurt, trigger: hurt, presentation: { level: notice } }`,
  });
  for (const type of ['idle', 'idle', 'hurt']) lore.trigger(type);
  expect(lore.notices.current.map(({ lines }) => lines[0].text).sort()).toEqual(['A.', 'B.', 'Ow.']);
  expect(lore.journal.entries.map(({ contentId }) => contentId)).toEqual(['barks#hurt']);
});

test('a shuffled dialog starts at a section that follows no other, and notes that one', async () => {
  const { lore, choose } = await played({
    'docs/wiki/tales.md': withId(
      'tales',
      '## A {#a}\nOne.\n## More {#more}\nTwo.\n## B {#b}\nThree.',
      'speakers:',
    ),
    [EVENTS]: '{ id: tale, contentId: tales, trigger: ask, pick: shuffle, nodes: { a: { next: more } } }',
  });
  const starts = [1, 2, 3, 4].map(() => {
    lore.trigger('ask');
    const { node } = lore.encounters.active;
    if (node === 'a') choose('continue');
    lore.encounters.close();
    return node;
  });
  expect(starts.sort()).toEqual(['a', 'a', 'b', 'b']);
});

test('a topic may end the conversation, note its answer, or show while it is disabled', async () => {
  const topics = '- { id: bank, close: true, outcomes: [{ type: journal/add }] }';
  const files = ferryWith(EVENTS, '- bank', topics);
  const { lore, talk, choose } = await played({
    ...files,
    [EVENTS]: files[EVENTS].replace('id: secret,', 'id: secret, reason: Not yet,'),
  });
  talk();
  choose('continue');
  expect(lore.encounters.active.choices[2]).toMatchObject({
    id: 'secret',
    enabled: false,
    reason: 'Not yet',
  });
  choose('bank', 'close');
  expect([lore.encounters.active, lore.journal.entries[0].contentId]).toEqual([undefined, 'talk.ferry#bank']);
});

describe('a script is no part of the wiki', () => {
  test('only its own body holds its words', async () => {
    const { registry, bundle, lore } = await played(FERRY);
    const [{ articles, nav }] = registry.editions;
    expect([...articles.keys()].filter((id) => id.includes('talk'))).toEqual([]);
    expect([JSON.stringify(nav).includes('alk'), registry.article('world.greyfen').backlinks]).toEqual([
      false,
      [],
    ]);
    expect([...registry.assets.keys()]).toEqual([]);
    const holders = [];
    for (const [path, make] of bundle)
      if (/you rock it/.test(await make())) holders.push(path.split('/').pop());
    expect(holders).toEqual(['bodies-0.json']);
    expect(JSON.stringify(await lore.wiki.contents())).not.toContain('talk');
  });

  test.each([
    ['[Talk](talk/ferry.md)', 'private-link'],
    ['![](talk/ferry.md#secret)', 'private-link'],
    ['--8<-- "docs/wiki/talk/ferry.md"', 'withheld-snippet'],
  ])('%s is refused', async (body, code) => {
    const { faults } = await compiled({ ...FERRY, 'docs/wiki/page.md': withId('page', body) });
    expect(faults).toContain(`error ${code} docs/wiki/page.md:4`);
  });

  test('nor is one that lacks its ID, though a page about a conference is', async () => {
    const { editions, faults } = await compiled({
      'docs/wiki/odo.md': withId('odo'),
      'docs/wiki/talk.md': '---\nspeakers: [odo]\n---\nOdo: A secret.',
      'docs/wiki/summit.md': '---\nspeakers: [Ada, Grace]\n---\nTalks.',
    });
    expect([...editions[0].articles.keys()].sort()).toEqual(['index', 'odo', 'summit']);
    expect(faults).toEqual(['warning unused-section docs/wiki/talk.md:2']);
  });
});

test.each([
  [SCRIPT, 'people.wren]', 'people.wern]', 'error unknown-speaker 3', 'people.wren'],
  [SCRIPT, 'Odo: Hm.', 'Oddo: Hm.', 'warning unknown-speaker 28', 'Did you mean "Odo"'],
  [SCRIPT, 'Odo: Hm.', 'Ferryman: Hm.', 'warning unknown-speaker 28', 'aliases'],
  [SCRIPT, 'Odo: Hm.', 'Greyfen: Hm.', 'warning unknown-speaker 28', 'Add "world.greyfen"'],
  [SCRIPT, 'Odo: Hm.', 'Bob: Hm.', 'warning unknown-speaker 28', '"speakers"'],
  [SCRIPT, 'Odo: Hm.', 'Odo: Hm.\n**Dr. Émile Roux:** Hm.', 'warning unknown-speaker 29', '"speakers"'],
  [SCRIPT, 'Odo: Hm.', 'Heron (bored): Hm.', 'warning unknown-speaker 28', '"speakers"'],
  [SCRIPT, 'Wren: Now', 'Wren (grining): Now', 'error unknown-mood 34', 'Did you mean "grinning"'],
  [SCRIPT, /$/, '## Spare {#spare}\nOdo: Hm.', 'warning unused-section 35', 'topic'],
  [SCRIPT, /$/, '## Spare\nOdo: Hm.', 'warning unused-section 35', '{#'],
  ['docs/wiki/people/wren.md', 'grin.svg', 'gone.svg', 'error broken-image 4', 'gone.svg'],
  [EVENTS, '- bank', '- bnak', 'error unknown-topic 10', 'Did you mean "bank"'],
  [EVENTS, 'lost]', 'lots]', 'error unknown-node 13', 'Did you mean "lost"'],
  [EVENTS, '  won:', '  wun:', 'error unknown-section 15', 'Did you mean "won"'],
  [EVENTS, ', lost]', ']', 'error branch-default 13', 'End the list'],
  [EVENTS, 'startNode: [', 'startNode: [first, ', 'error branch-default 4', 'put it last'],
  [EVENTS, 'min: 1 }', 'min: 2 }', 'warning impossible-choice 12', '1 at most'],
  [EVENTS, '{ flag: favours, min: 1 }', 'never', 'warning impossible-choice 12', 'never'],
  [
    EVENTS,
    '{ flag: favours, min: 1 }',
    '{ chose: ferry/secret }',
    'warning impossible-choice 12',
    'has been chosen',
  ],
  [
    EVENTS,
    '{ flag: favours, min: 1 }',
    '[{ gold: { min: 5 } }, { gold: { max: 2 } }]',
    'warning impossible-choice 12',
    'gold',
  ],
  [EVENTS, '    choices: [close]\n', '', 'warning inescapable-dialog', '[close]'],
  [
    EVENTS,
    / {4}choices: \[close\]\n(.*)/s,
    '$1presentation: { dismissible: false }',
    'error inescapable-dialog',
    'no choice leads',
  ],
  [EVENTS, /$/, '  haggle: { next: hub }', 'error conflicting-keys 13', 'already says'],
  [OBJECTIVES, 'ferry/secret', 'ferry/secert', 'error unknown-topic 3', 'Did you mean "secret"'],
  [OBJECTIVES, 'ferry/secret', 'secret', 'error invalid-condition 3', 'ferry/praise'],
  [OBJECTIVES, 'id: find', 'id: fnid', 'error unknown-section 5', 'Did you mean "find"'],
  [OBJECTIVES, '{ flag: odo_gone }', '{ objective: oar, is: finished }', 'error invalid-condition 7', 'done'],
])('in %s, %s as %j gives %s', async (file, from, to, fault, words) => {
  const { diagnostics } = await compiled(ferryWith(file, from, to), { cache: false });
  expect(diagnostics.map((each) => `${each.severity} ${each.code} ${each.line}`)).toEqual([
    expect.stringContaining(fault),
  ]);
  expect(diagnostics[0].file).toBe(file);
  expect(`${diagnostics[0].message} ${diagnostics[0].hint}`).toContain(words);
});

test.each([
  ['talk.fery', 'error unknown-content'],
  ['world.greyfen', 'error unknown-topic'],
])('topics in an encounter that shows %s are one fault', async (id, fault) => {
  const { faults } = await compiled({
    ...FERRY,
    [EVENTS]: `{ id: ferry, contentId: ${id}, nodes: { hub: { topics: [secret] } } }`,
  });
  expect(faults.filter((each) => each.startsWith('error'))).toEqual([expect.stringContaining(fault)]);
});

test('narration with a colon is not taken for an unknown speaker', async () => {
  const lines = [
    'The sign reads: no swimming.',
    'Warning: thin ice.',
    'Day 3: fog.',
    'At 12:30 he leaves.',
    '“Bob: wanted” is carved in the rail.',
    '> Bob: wanted',
    'Cargo:\n\n- eels',
  ];
  const { faults } = await compiled(ferryWith(SCRIPT, 'Odo: Hm.', lines.join('\n\n')));
  expect(faults).toEqual([]);
});

test('a conversation that demands a choice may end by a last node', async () => {
  const text = '{ id: t, contentId: talk, presentation: { dismissible: false }, nodes: { a: { next: b } } }';
  const { lore, choose } = await played({
    'docs/wiki/t.md': withId('talk', '## A {#a}\n## B {#b}', 'speakers: []'),
    [EVENTS]: text,
  });
  lore.encounters.open('t');
  expect(lore.encounters.close()).toBe(false);
  choose('continue');
  expect(lore.encounters.close()).toBe(true);
});

test("a loop through a global file and a map's is found", async () => {
  const opens = (id, other) => `{ id: ${id}, level: silent, outcomes: [{ type: event/open, id: ${other} }] }`;
  const { faults } = await compiled({
    [EVENTS]: opens('a', 'b'),
    'assets/wood/events.yaml': opens('b', 'a'),
    'docs/wiki/a.md': '',
  });
  expect(faults).toEqual(['error encounter-loop assets/wood/events.yaml:1']);
});

test('the types and the index of references know its names', async () => {
  const registry = await compiled(FERRY);
  expect(typeDeclarations(registry)).toMatch(/"talk\.ferry".*objective:\s+\| "oar"/s);
  const references = await registry.references();
  const usesOf = (kind, id) =>
    references.usesOf({ kind, id }).map(({ place }) => `${place.file}:${place.line}:${place.column}`);
  expect(usesOf('article', 'people.wren')).toEqual(['3:24', '8:1', '34:1'].map((at) => `${SCRIPT}:${at}`));
  expect(usesOf('section', 'talk.ferry#bank')).toEqual([`${EVENTS}:10:9`]);
  expect(usesOf('choice', 'ferry#hub#secret')).toEqual([`${OBJECTIVES}:3:22`]);
  expect(usesOf('flag', 'favours')).toContain(`${SCRIPT}:11:38`);
  expect(usesOf('file', 'docs/wiki/people/grin.svg')).toEqual(['docs/wiki/people/wren.md:4:24']);
  expect(references.definitionsOf({ kind: 'section', id: 'talk.ferry#bank' })).toHaveLength(1);
});

test.each([
  [OBJECTIVES, 'id: oar', 'id: paddle', 'id: paddle\npreviousIds: [oar]'],
  [OBJECTIVES, 'id: find', 'id: seek, text: Seek', 'id: seek, text: Seek, previousIds: [find]'],
  [SCRIPT, 'id: talk.ferry', 'id: talk.odo', 'id: talk.odo\npreviousIds: [talk.ferry]'],
])('the ledger misses what %s called "%s", until it is a former ID', async (file, from, lost, renamed) => {
  const dir = scratchProject(FERRY);
  await release(await compile(dir));
  const codesWith = async (to) => {
    writeFiles(dir, ferryWith(file, from, to));
    if (file === SCRIPT) writeFiles(dir, { [EVENTS]: FERRY[EVENTS].replace('talk.ferry', 'talk.odo') });
    return (await compile(dir)).diagnostics.map(({ code }) => code);
  };
  expect([await codesWith(lost), await codesWith(renamed)]).toEqual([['vanished-id'], []]);
});

test('a portrait and a script can be moved, and the script leaves no redirect', async () => {
  const dir = scratchProject(FERRY);
  await move(dir, 'docs/wiki/people/grin.svg', 'docs/wiki/faces/grin.svg');
  await move(dir, SCRIPT, 'docs/wiki/ferry.md');
  const { diagnostics, redirects, scriptAssets } = await compile(dir);
  expect([diagnostics, redirects, scriptAssets.has('docs/wiki/faces/grin.svg')]).toEqual([[], [], true]);
});
