import { expect, test } from 'vitest';
import { blocking, choice, node, play, setFlag } from '../../test/play.ts';

const section = (id) => ['section', { 'data-section': id }, ['h2', {}, id], ['p', {}, 'Words.']];

/** One game under two sets of names. With `was`, each has the other set's as its former one. */
function version(names, was) {
  const identity = (kind) => ({ id: names[kind], previousIds: was && [was[kind]] });
  const table = (kind, prefix = '') => (was ? { [prefix + was[kind]]: prefix + names[kind] } : {});
  const secret = `${names.article}#${names.section}`;
  const take = choice(names.choice, { ...identity('choice'), outcomes: [setFlag(names.flag, 3)] });
  const nodes = [node(names.node, [take], { ...identity('node'), contentId: secret })];
  const step = {
    ...identity('step'),
    text: 'Find',
    until: { flag: names.flag },
    highlights: [],
    outcomes: [],
  };
  const owners = { node: [names.encounter], choice: [names.encounter, names.node], step: [names.objective] };
  const rename = (kind) =>
    kind === 'section'
      ? [`article:${secret}`, [`${names.article}#${was.section}`]]
      : [`${kind}:${[...(owners[kind] ?? []), names[kind]].join('/')}`, [was[kind]]];
  return {
    renames: was && Object.fromEntries(Object.keys(names).map(rename)),
    articles: { home: [], [names.article]: [section(names.section)] },
    previousIds: { ...table('article'), ...table('section', `${names.article}#`) },
    previousMaps: table('map'),
    previousFlags: table('flag'),
    maps: {
      [names.map]: [
        blocking(names.encounter, { ...identity('encounter'), trigger: { type: 'go', once: true }, nodes }),
      ],
    },
    unlocks: [{ target: secret, when: { any: [] } }],
    objectives: [{ ...identity('objective'), contentId: 'home', steps: [step] }],
  };
}

const KINDS = ['article', 'section', 'map', 'encounter', 'node', 'choice', 'flag', 'objective', 'step'];
const named = (prefix) => Object.fromEntries(KINDS.map((kind) => [kind, `${prefix}_${kind}`]));
const [OLD, NEW] = [named('old'), named('new')];
const VERSIONS = { old: [OLD, version(OLD)], new: [NEW, version(NEW, OLD)] };

async function open(name, save) {
  const { lore } = await play(VERSIONS[name][1]);
  if (save) return { lore, report: lore.restore(save) };
  lore.encounters.setMap(VERSIONS[name][0].map);
  lore.trigger('go');
  return { lore };
}

const DIRECTIONS = [
  ['a rename', 'old', 'new'],
  ['a rename that is rolled back', 'new', 'old'],
];

test.each(DIRECTIONS)('a save follows %s, of every kind at once', async (_, from, to) => {
  const { lore: before } = await open(from);
  before.encounters.choose(VERSIONS[from][0].choice);
  const { lore, report } = await open(to, before.save());
  const [names] = VERSIONS[to];
  expect(report.missing).toEqual([]);
  lore.trigger('go');
  expect(lore.encounters).toMatchObject({
    map: names.map,
    active: undefined,
    history: [{ map: names.map, encounter: names.encounter, node: names.node, choice: names.choice }],
  });
  expect(lore.flags.get(names.flag)).toBe(3);
  expect(lore.wiki.has(`${names.article}#${names.section}`)).toBe(true);
  expect(lore.save().objectives).toMatchObject({ [names.objective]: { status: 'done' } });
});

test.each(DIRECTIONS)('a dialog goes on across %s', async (_, from, to) => {
  const { lore } = await open(to, (await open(from)).lore.save());
  const [names] = VERSIONS[to];
  expect(lore.encounters.active).toMatchObject({ id: names.encounter, node: names.node });
});

test('a flag keeps its latest value through a rename, a rollback and the rename again', async () => {
  let save: unknown;
  for (const [turn, name] of ['old', 'new', 'old', 'new', 'new'].entries()) {
    const { lore } = await open(name, save);
    expect(lore.flags.get(VERSIONS[name][0].flag)).toBe(turn || undefined);
    lore.flags.set(VERSIONS[name][0].flag, turn + 1);
    save = lore.save();
  }
});

test('a game that still uses the former name of a map, flag or section gets the present one', async () => {
  const { lore } = await play(VERSIONS.new[1]);
  lore.encounters.setMap(OLD.map);
  lore.flags.set(OLD.flag, 1);
  lore.journal.addEntry({ contentId: `${OLD.article}#${OLD.section}` });
  expect(lore.save()).toMatchObject({
    map: NEW.map,
    flags: { [NEW.flag]: 1 },
    journal: [{ contentId: `${NEW.article}#${NEW.section}` }],
  });
});

test('a map, flag or section that is gone is named and kept, and the game’s own are not named', async () => {
  const { lore: before } = await open('old');
  before.encounters.choose(OLD.choice);
  before.flags.set('own', true);
  before.encounters.setMap('town');
  const secret = `${OLD.article}#${OLD.section}`;
  const { lore } = await play({
    ...VERSIONS.old[1],
    maps: {},
    unlocks: [],
    goneFlags: [OLD.flag],
    goneSections: [secret],
  });
  expect(lore.restore(before.save()).missing).toEqual([
    { kind: 'encounter', id: OLD.encounter },
    { kind: 'map', id: OLD.map },
    { kind: 'section', id: secret },
    { kind: 'flag', id: OLD.flag },
  ]);
  expect(lore.save()).toEqual(before.save());
});
