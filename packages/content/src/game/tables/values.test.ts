import { expect, test } from 'vitest';
import { article, compileSample, config } from '../../../test/sample.ts';

const GAME = {
  ...config({ keys: { sprint: 'Shift' }, facts: ['hydration'] }),
  'assets/data/strings/en.yaml': 'fields.damage: Harm',
  'assets/data/tables/items.yaml': `
dagger: { name: <b>Dagger</b>, damage: 14, perks: [quiet, light], attackSpeed: 1.5 }
oak.bow: { name: Bow, damage: 0 }`,
  'assets/data/tables/world.yaml': 'days: 7',
  'assets/data/tables/world/beasts.json': '[{ "id": "wolf", "pack": 5 }, { "id": "__proto__", "pack": 1 }]',
};

const textOf = (node) => (typeof node === 'string' ? node : node.slice(2).map(textOf).join(''));
const find = (nodes, ...tags) =>
  nodes
    .filter(Array.isArray)
    .flatMap((node) => (tags.includes(node[0]) ? [node] : find(node.slice(2), ...tags)));

async function page(body, frontmatter) {
  const registry = await compileSample({ ...GAME, 'docs/wiki/page.md': article('page', body, frontmatter) });
  const tree = await registry.body(registry.editions[0].articles.get('page'), {
    article: () => ({}),
    asset: () => ({}),
  });
  return { ...registry, tree };
}

test.each([
  ['data.items.dagger.damage', '14'],
  ['data.items.dagger.name', '<b>Dagger</b>'],
  ['data.items.dagger.perks', 'quiet, light'],
  ['data.items.oak.bow.damage', '0'],
  ['data.world.days', '7'],
  ['data.world.beasts.wolf.pack', '5'],
  ['data.world.beasts.0.pack', '5'],
  ['data.world.beasts.__proto__.pack', '1'],
])('{{%s}} is the text %s', async (path, text) => {
  const { faults, tree } = await page(`It is {{${path}}}.`);
  expect(faults).toEqual([]);
  expect(find(tree, 'p').map(textOf)).toEqual([`It is ${text}.`]);
  expect(find(tree, 'b')).toEqual([]);
});

test('keys and facts are live, and show their defaults until a game fills them', async () => {
  const { tree } = await page('{{key.sprint}} at {{fact.hydration|full}}');
  expect(find(tree, 'span')).toEqual([
    ['span', { 'data-live': 'key.sprint' }, 'Shift'],
    ['span', { 'data-live': 'fact.hydration' }, 'full'],
  ]);
});

test.each([
  [
    'data.items',
    [
      ['Name', 'Harm', 'Perks', 'Attack speed'],
      ['<b>Dagger</b>', '14', 'quiet, light', '1.5'],
      ['Bow', '0', '', ''],
    ],
  ],
  [
    'data.items | damage, id',
    [
      ['Harm', 'ID'],
      ['14', 'dagger'],
      ['0', 'oak.bow'],
    ],
  ],
  [
    'data.world.beasts',
    [
      ['ID', 'Pack'],
      ['wolf', '5'],
      ['__proto__', '1'],
    ],
  ],
])('{{%s}} alone is a table', async (path, rows) => {
  const { faults, tree } = await page(`{{${path}}}`);
  expect(faults).toEqual([]);
  expect(find(tree, 'tr').map((row) => row.slice(2).map(textOf))).toEqual(rows);
  expect(find(tree, 'p')).toEqual([]);
});

test.each([
  ['{{data.items.oak.bow}}', '', ['Name', 'Bow', 'Harm', '0']],
  ['', 'infobox: data.items.dagger|damage', ['Harm', '14']],
  [
    '',
    'infobox:\n  Found in: The vault\n  damage: "{{data.items.dagger.damage}} a blow"',
    ['Found in', 'The vault', 'Harm', '14 a blow'],
  ],
])('%j with %j is an infobox', async (body, frontmatter, fields) => {
  const { faults, tree } = await page(body, frontmatter);
  expect(faults).toEqual([]);
  expect(find(find(tree, 'aside'), 'dt', 'dd').map(textOf)).toEqual(fields);
});

test.each([
  ['So {{data.items.dagger.damge}}', 'unknown-data', 'Did you mean "damage"?'],
  ['So {{data.itmes.dagger}}', 'unknown-data', 'Did you mean "items"?'],
  ['So {{data.items.dagger.constructor}}', 'unknown-data', 'Choose from: name, damage'],
  ['So {{data.items.dagger}}', 'data-not-text', 'data.items.dagger.name'],
  ['{{data.items|nmae}}', 'unknown-data', 'Did you mean "name"?'],
  ['So {{key.sprnt}}', 'undeclared-name', 'Did you mean "sprint"?'],
  ['So {{fact.hydraton}}', 'undeclared-name', 'Did you mean "hydration"?'],
])('%s is %s', async (body, code, hint) => {
  expect((await page(body)).diagnostics).toMatchObject([
    { file: 'docs/wiki/page.md', line: 5, code, severity: 'error', hint: expect.stringContaining(hint) },
  ]);
});
