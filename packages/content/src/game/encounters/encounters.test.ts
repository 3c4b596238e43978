import { describe, expect, test } from 'vitest';
import { compileSample, config, ENCOUNTERS } from '../../../test/sample.ts';

const HEAD = 'id: howl\ncontentId: wolf\n';

async function encounterOf(rest, files = {}) {
  const { faults, structure } = await compileSample({ [ENCOUNTERS]: HEAD + rest, ...files });
  expect(faults).toEqual([]);
  return structure.encounters[0];
}

test('an article alone is one node that pauses, repeats, and writes no entry', async () => {
  expect(await encounterOf('trigger: { type: night }')).toEqual({
    id: 'howl',
    priority: 0,
    trigger: { type: 'night' },
    level: 'blocking',
    mode: 'article',
    speed: 0,
    highlights: [],
    dismissible: true,
    contentId: 'wolf',
    addOnClose: false,
    journal: {},
    outcomes: [],
    nodes: [{ id: 'start', contentId: 'wolf', choices: [] }],
  });
});

test.each([
  ['presentation: { surface: journal }', { level: 'notice', speed: undefined, addOnClose: true, nodes: [] }],
  ['presentation: { level: notice }\njournal: { addOnClose: false }', { addOnClose: true }],
  ['presentation: { surface: silent }', { level: 'silent', addOnClose: false }],
  ['presentation: { level: silent }\njournal: { category: Warning }', { addOnClose: true }],
  ['presentation: { level: silent }\njournal: { addOnClose: false }', { addOnClose: false }],
  ['journal: { category: Warning }', { level: 'blocking', addOnClose: false }],
  ['presentation: { time: { mode: keep } }', { speed: undefined }],
  ['presentation: { time: { mode: setSpeed, speed: 0.25 } }', { speed: 0.25 }],
  [
    'presentation: { uiHighlights: [a, { target: b, pulse: yes }] }',
    { highlights: [{ target: 'a' }, { target: 'b', pulse: true }] },
  ],
  ['choices: [{ id: skip }]', { mode: 'dialog' }],
])('%s', async (rest, expected) => {
  expect(await encounterOf(rest)).toMatchObject(expected);
});

test("outcomes are the runtime's own or commands, and `command` comes last", async () => {
  const { nodes } = await encounterOf(`previousIds: cry
choices:
  - id: close
    command: hunt/start
    outcomes:
      - { type: journal/add, category: Decision }
      - { type: event/setFlag, flag: __proto__ }
      - { type: event/setFlag, flag: fed, value: no }
      - { type: event/clearFlag, flag: fed }
      - { type: encounter/open, eventId: cry }
      - { type: map/addMarker, markerType: tracks, at: [1, 2] }`);
  expect(nodes[0].choices[0].outcomes).toEqual([
    { type: 'journal/add', contentId: 'wolf', category: 'Decision' },
    { type: 'event/setFlag', flag: '__proto__', value: true },
    { type: 'event/setFlag', flag: 'fed', value: false },
    { type: 'event/clearFlag', flag: 'fed' },
    { type: 'event/open', id: 'howl' },
    { type: 'command', command: { type: 'map/addMarker', markerType: 'tracks', at: [1, 2] } },
    { type: 'command', command: { type: 'hunt/start' } },
  ]);
});

test('nodes keep odd IDs as typed, follow former IDs, and start where the author says', async () => {
  const { nodes } = await encounterOf(`startNode: 010
nodes:
  __proto__: { previousIds: [end], contentId: travel, choices: [{ id: finish }] }
  010: { contentId: wolf#den, choices: [{ id: continue, next: 1.10 }] }
  1.10: { choices: [{ id: continue, next: end }] }`);
  expect(nodes.map(({ id, contentId, choices }) => [id, contentId, choices[0].next])).toEqual([
    ['010', 'wolf#den', '1.10'],
    ['__proto__', 'gameplay.travel', undefined],
    ['1.10', 'wolf', '__proto__'],
  ]);
});

test('what the player may never see of a consequence is not compiled', async () => {
  const { structure, faults } = await compileSample({
    'assets/data/strings/en.yaml': 'bite: SECRET bite\nshared: Costs time',
    [ENCOUNTERS]: `${HEAD}choices:
  - { id: a, label: A, consequenceVisibility: hidden, consequenceText: SECRET, hintKey: shared }
  - { id: b, label: B, consequenceVisibility: hinted, consequenceKey: bite, hintKey: shared }
  - { id: c, label: C, consequenceVisibility: exact, consequenceText: Lose 3, hintText: SECRET }
  - { id: d, label: D, consequenceVisibility: knowledgeBased, exactWhen: tracker, consequenceText: Two, hintText: Some }`,
  });
  expect(faults).toEqual([]);
  expect(structure.encounters[0].nodes[0].choices.map(({ consequence }) => consequence)).toEqual([
    undefined,
    { hint: { key: 'shared' } },
    { exact: 'Lose 3' },
    { exact: 'Two', exactWhen: { fact: 'tracker' }, hint: 'Some' },
  ]);
  expect(structure.strings.get('en').get('shared')).toBe('Costs time');
  expect(JSON.stringify([structure.encounters, [...structure.strings.get('en')]])).not.toContain('SECRET');
});

describe('maps', () => {
  test('may share an ID with each other, but not with a global encounter', async () => {
    const local = 'id: storm\ncontentId: wolf\n---\nid: howl\ncontentId: wolf';
    const { structure, diagnostics } = await compileSample({
      [ENCOUNTERS]: HEAD,
      'assets/forest/events.yaml': local,
      'assets/__proto__/events.json': '{ "id": "storm", "contentId": "wolf" }',
    });
    expect([...structure.maps.keys()]).toEqual(['__proto__', 'forest']);
    expect(diagnostics).toMatchObject([
      { file: 'assets/forest/events.yaml', line: 4, message: expect.stringContaining(`${ENCOUNTERS}:1`) },
    ]);
  });

  test("cannot name each other's encounters, which a global one can", async () => {
    const opener = (id) => `id: ${id}\ncontentId: wolf\noutcomes: [{ type: event/open, id: storm }]`;
    const { diagnostics } = await compileSample({
      [ENCOUNTERS]: opener('howl'),
      'assets/forest/events.yaml': 'id: storm\ncontentId: wolf',
      'assets/marsh/events.yaml': opener('fog'),
    });
    expect(diagnostics).toMatchObject([{ file: 'assets/marsh/events.yaml', code: 'unknown-encounter' }]);
  });
});

const DEMANDS = 'presentation: { dismissible: false }\n';

test.each([
  ['priorty: 5', '3:1 data-unknown-key', 'Did you mean "priority"?'],
  ['choices: [{ id: skip, nxt: start }]', '3:23 data-unknown-key', 'Did you mean "next"?'],
  ['outcomes: [{ type: event/setFlag, flga: a }]', '3:35 data-unknown-key', 'Did you mean "flag"?'],
  ['outcomes: [{ type: event/setFlag }]', '3:12 data-missing-key', 'text'],
  ['outcomes: [{ flag: a }]', '3:12 data-missing-key', 'text'],
  ['outcomes: [{ type: journal/add, contentId: wolff }]', '3:44 unknown-content', 'Did you mean "wolf"?'],
  ['outcomes: [{ type: journal/add, contentId: wolf#diet }]', '3:44 unknown-section', '{#diet}'],
  ['choices: [{ id: skip }, { id: skip }]', '3:31 duplicate-definition', 'Rename'],
  ['choices: [{ id: run }]', '3:11 missing-text', 'choices.run'],
  ['choices: [{ id: run, labelKey: choices.skipp }]', '3:32 unknown-string', 'Did you mean "choices.skip"?'],
  [
    'nodes:\n  a: { choices: [{ id: skip, next: dem }] }\n  den: {}',
    '4:36 unknown-node',
    'Did you mean "den"?',
  ],
  ['nodes:\n  a: {}\n  den: {}', '5:3 unreachable-node', 'next'],
  ['presentation: { level: notice }\nchoices: [{ id: skip }]', '4:1 conflicting-keys', 'blocking'],
  ['presentation: { time: setSpeed }', '3:17 data-missing-key', 'speed'],
  ['choices: [{ id: skip, consequenceVisibility: knowledgeBased }]', '3:46 data-missing-key', 'exactWhen'],
  [DEMANDS, '1:1 inescapable-dialog', 'dismissible'],
  [
    `${DEMANDS}nodes:\n  a: { choices: [{ id: skip }, { id: continue, next: b }] }\n  b: { choices: [{ id: continue, next: b }] }`,
    '6:3 inescapable-dialog',
    'dismissible',
  ],
  [
    `${DEMANDS}choices: [{ id: continue, next: start }, { id: skip, requires: rich }]`,
    '1:1 inescapable-dialog',
    'requires',
  ],
])('%j is one error, and the encounter is left out', async (rest, fault, hint) => {
  const { faults, diagnostics, structure } = await compileSample({ [ENCOUNTERS]: HEAD + rest });
  expect(faults).toEqual([fault]);
  expect(diagnostics[0]).toMatchObject({ severity: 'error', hint: expect.stringContaining(hint) });
  expect(structure.encounters).toEqual([]);
});

test.each([
  'choices: [{ id: skip, requires: rich }, { id: finish, requires: { not: rich } }]',
  'choices: [{ id: continue, next: start, outcomes: [{ type: event/setFlag, flag: asked }] }, { id: skip, requires: { flag: asked } }]',
])('a demanded choice has a sure way out in %j', async (rest) => {
  expect(await encounterOf(DEMANDS + rest)).toMatchObject({ dismissible: false });
});

test('a page with no ID of its own cannot be shown', async () => {
  const { faults } = await compileSample({
    'docs/wiki/bear.md': '# Bear',
    [ENCOUNTERS]: 'id: a\ncontentId: bear',
  });
  expect(faults).toEqual(['2:12 derived-content']);
});

test('a declared vocabulary finds every slip in one run, beside a misspelt key', async () => {
  const { diagnostics } = await compileSample({
    ...config({
      triggers: ['night'],
      facts: ['hunger'],
      commands: ['run'],
      uiTargets: ['hud.map'],
      flags: ['fed'],
    }),
    [ENCOUNTERS]: `${HEAD}priorty: 1
trigger: { type: nigth, when: { hungry: { min: 1 } } }
presentation: { uiHighlights: [hud.mpa] }
outcomes: [{ type: runn }, { type: event/setFlag, flag: feed }]`,
  });
  expect(diagnostics.map(({ hint }) => hint)).toEqual(
    ['priority', 'night', 'hunger', 'hud.map', 'run', 'fed'].map((name) => `Did you mean "${name}"?`),
  );
});

test('a faulty definition spoils neither its neighbours nor what names it', async () => {
  const { faults, structure } = await compileSample({
    [ENCOUNTERS]: `${HEAD}priority: high\n---\nid: b\ncontentId: wolf\ntrigger: { type: t, when: { seen: howl } }`,
  });
  expect(faults).toEqual(['3:11 data-invalid']);
  expect(structure.encounters.map(({ id }) => id)).toEqual(['b']);
});

test('encounters may open each other as they end, but not in a ring', async () => {
  const opens = (id, ...others) =>
    `- { id: ${id}, contentId: wolf, outcomes: [${others.map((other) => `{ type: event/open, id: ${other} }`)}] }\n`;
  const faultsOf = async (last) =>
    (await compileSample({ [ENCOUNTERS]: opens('a', 'b', 'c') + opens('b', 'd') + opens('c', 'd') + last }))
      .faults;
  expect(await faultsOf(opens('d'))).toEqual([]);
  expect(await faultsOf(opens('d', 'c'))).toEqual(['3:29 encounter-loop']);
});
