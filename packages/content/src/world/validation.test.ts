import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  compileVault,
  configWith,
  faultsOf,
  file,
  lever,
  locked,
  room,
  SECTIONS,
  start,
  wordsOf,
} from '../../test/vaults.ts';
import { loadWorld } from './load.ts';

const OWL_PROSE = '## asleep\nIt sleeps.\n\n## fed\nIt eats.\n\n## bitten\nIt bites.\n';
const OWL_IN_TYPESCRIPT = `import { narration } from 'waylore';

export const encounters = {
  owl: {
    startsIn: 'loft',
    initialPhase: 'asleep',
    phases: {
      asleep: {
        description: narration('owl', 'asleep'),
        transitions: [
          { verb: 'feed', requires: { item: 'mouse' }, to: 'resolved', narration: narration('owl', 'fed') },
        ],
      },
    },
    onFailed: { narration: narration('owl', 'bitten'), retreatTo: 'loft' },
  },
};
`;
const OWL_IN_FRONTMATTER = `starts_in: "[[loft]]"
initial_phase: asleep
phases:
  asleep:
    description: asleep
    transitions:
      - { verb: feed, requires: { item: "[[mouse]]" }, to: resolved, narration: fed }
on_failed: { narration: bitten, retreat_to: "[[loft]]" }`;

const LOFT = {
  'game.md': start('loft'),
  'rooms/loft.md': room('items: [mouse]\nencounter: owl'),
  'items/mouse.md': file('short: a mouse'),
};
const CODED = {
  ...LOFT,
  'waylore.config.ts': configWith('encounters', "import { encounters } from './encounters.ts';"),
  'encounters.ts': OWL_IN_TYPESCRIPT,
  'encounters/owl.md': file('starts_in: "[[loft]]"\ninitial_phase: asleep', OWL_PROSE),
};

test('a state machine in TypeScript and one in frontmatter give the same encounter', async () => {
  const coded = await compileVault(CODED);
  const written = await compileVault({ ...LOFT, 'encounters/owl.md': file(OWL_IN_FRONTMATTER, OWL_PROSE) });
  expect([...faultsOf(coded), ...faultsOf(written)]).toEqual([]);
  expect(coded.world?.data).toEqual(written.world?.data);
  expect(coded.world?.data.encounters.owl).toMatchObject({
    phases: {
      asleep: {
        description: 'It sleeps.',
        transitions: [{ narration: 'It eats.', requires: { item: 'mouse' } }],
      },
    },
    onFailed: { narration: 'It bites.', retreatTo: 'loft' },
  });
});

test('every kind of broken reference is reported in one run, each where it stands', async () => {
  const registry = await compileVault({
    ...CODED,
    'game.md': start('loft', 'flags: [owlFed]'),
    'rooms/loft.md': room(
      `exit_n: "[[stables]]"\n${locked('s', 'stable', 'owlFeed')}\nitems: [mose]\nencounter: owll`,
    ),
    'rooms/stable.md': room(locked('n', 'loft', '"[[moose]]"'), SECTIONS.replace('first-visit', 'first')),
    'encounters/owl.md': file('starts_in: "[[stable]]"', OWL_PROSE.replace('## asleep', '## sleep')),
    'encounters/bat.md': lever({ shoo: '' }).replace('phases', 'starts_in: "[[lof]]"\nphases'),
    'endings/dawn.md': file('when_flags:\n  owlfed: true'),
  });
  expect(wordsOf(registry).filter((words) => words.startsWith('error'))).toMatchInlineSnapshot(`
    [
      "error encounters.ts:9 narration('owl', 'asleep') has no matching section in encounters/owl.md. Did you mean "sleep"? Available: sleep, fed, bitten.",
      "error encounters/bat.md:2 starts_in references "[[lof]]" but no such room exists. Did you mean "loft"?",
      "error encounters/owl.md:2 starts_in is "stable" here, but encounters.ts:5 has "loft". Make them agree, or keep only one.",
      "error encounters/owl.md:5 Nothing refers to the section "## sleep", so it is never shown. Use it in a phase or a transition, or remove it.",
      "error endings/dawn.md:3 "owlfed" is not a declared flag. Did you mean "owlFed"?",
      "error rooms/loft.md:2 exit_n references "[[stables]]" but no such room exists. Did you mean "stable"?",
      "error rooms/loft.md:4 "owlFeed" is neither an item nor a declared flag. Did you mean "owlFed"?",
      "error rooms/loft.md:6 items references "mose" but no such item exists. Did you mean "mouse"?",
      "error rooms/loft.md:7 encounter references "owll" but no such encounter exists. Did you mean "owl"?",
      "error rooms/stable.md:3 exit_n_requires references "[[moose]]" but no such item exists. Did you mean "mouse"?",
      "error rooms/stable.md:7 Missing required section "## first-visit". Its sections are: first, revisit, examined.",
    ]
  `);
});

test('a reference to a draft or a note says so', async () => {
  const registry = await compileVault({
    'rooms/hall.md': room('exit_n: attic\nexit_s: cellar'),
    'rooms/attic.md': room('draft: true'),
    'rooms/cellar.md': SECTIONS,
  });
  expect(wordsOf(registry).filter((words) => words.startsWith('error'))).toEqual([
    expect.stringContaining('rooms/attic.md is a draft'),
    expect.stringContaining('rooms/cellar.md has no frontmatter'),
  ]);
});

test('a broken file is one error, not one for each reference to it', async () => {
  const registry = await compileVault({
    'rooms/hall.md': room('exit_n: attic'),
    'rooms/attic.md': `---\ntitle: Attic\n${SECTIONS}`,
  });
  expect(wordsOf(registry)).toEqual([expect.stringMatching(/^error rooms\/attic.md:1 .*never closed/)]);
});

test.each([
  ['size', 'x'.repeat(4_000_001), 'more than 4,000,000 characters'],
  ['nesting', `${'>'.repeat(5000)} x`, 'nested more than 100 levels'],
])('prose past the limit on %s is refused by name', async (_limit, prose, cause) => {
  const registry = await compileVault({ 'items/book.md': file('id: book', prose) });
  expect(wordsOf(registry)).toEqual([expect.stringMatching(`^error items/book.md:4 .*${cause}`)]);
});

describe('flags', () => {
  const SHED = {
    'game.md': start('shed'),
    'rooms/shed.md': room('encounter: lever'),
    'encounters/lever.md': lever({ pull: 'doorOpen' }),
    'endings/out.md': file('when_flags: [doorOpn]'),
  };

  test('with none declared, reading one that nothing sets is a warning with a suggestion', async () => {
    expect(wordsOf(await compileVault(SHED))).toContain(
      'warning endings/out.md:2 Nothing sets the flag "doorOpn". Did you mean "doorOpen"?',
    );
  });

  test('once declared, setting or reading another is an error', async () => {
    expect(
      faultsOf(await compileVault({ ...SHED, 'game.md': start('shed', 'flags: [doorOpened]') })),
    ).toEqual(['encounters/lever.md:2 world-undeclared-flag', 'endings/out.md:2 world-undeclared-flag']);
  });

  test('a plain name is a flag and a wikilink an item, where both have it', async () => {
    const { world } = await compileVault({
      ...SHED,
      'rooms/shed.md': room(`${locked('n', 'shed', 'doorOpen')}\n${locked('s', 'shed', '"[[doorOpen]]"')}`),
      'items/doorOpen.md': file('short: a wedge'),
    });
    expect(world?.data.rooms.shed?.lockedExits).toMatchObject({
      n: { requires: { flag: 'doorOpen' } },
      s: { requires: { item: 'doorOpen' } },
    });
  });
});

test('mangled files give diagnostics, never a crash', async () => {
  const files = Object.entries({
    ...LOFT,
    'rooms/loft.md': room(`${locked('n', 'loft', '"[[mouse]]"')}\nitems: [mouse]\nencounter: owl`),
    'encounters/owl.md': file(OWL_IN_FRONTMATTER, OWL_PROSE),
    'endings/dawn.md': file('when_flags: { fed: true }'),
  });
  const junk = fc.constantFrom(
    '',
    '\n',
    '---\n',
    '[[',
    ']]',
    '%%',
    '<!--',
    '## ',
    '```\n',
    ': ',
    '- ',
    '\t',
    '{',
    '"',
    '__proto__',
    '*a',
    '\0',
  );
  const cut = fc.record({ target: fc.nat(files.length - 1), at: fc.nat(400), length: fc.nat(12), junk });
  await fc.assert(
    fc.asyncProperty(fc.array(cut, { minLength: 1, maxLength: 5 }), async (cuts) => {
      const texts = new Map(files);
      for (const { target, at, length, junk } of cuts) {
        const [path] = files[target];
        const text = texts.get(path);
        texts.set(path, text.slice(0, at % text.length) + junk + text.slice((at % text.length) + length));
      }
      const vault = { folder: '', paths: [...texts.keys()], text: (path) => texts.get(path) };
      await loadWorld(vault, { kinds: {}, machines: [], setFlags: [] }, ({ file, line }) => {
        expect(line).toBeLessThanOrEqual(texts.get(file).split('\n').length);
      });
    }),
    { seed: 9, numRuns: 200 },
  );
});
