import { expect, test } from 'vitest';
import { article, compileSample, config, ENCOUNTERS } from '../../test/sample.ts';

const TABLE = 'assets/data/tables/items';
const HOWL = 'id: howl\ncontentId: wolf\n';
const said = ({ diagnostics }) =>
  diagnostics.map(
    ({ severity, file, line, message, hint }) => `${severity} ${file}:${line} ${message} ${hint}`,
  );

test.each([
  'door:\n  label: Open door #3\n',
  'door: { label: Open door #3 }\n',
  'door: {\n  label: Open door #3\n  }\n',
  'door: {\r\n  label: Open door #3, # why\r\n}\r\n',
  'door: { label: Open door #3,\n  }\n',
  'door:\n  {\n    label: Open door #3\n  }\n',
  'door:\n  label:\n    Open door #3\n',
  'door:\n  label: Open\n    door #3\n',
])('%j keeps its "#3", and says so', async (typed) => {
  const { structure, diagnostics } = await compileSample({ [`${TABLE}.yaml`]: typed });
  expect(structure.tables.get('items')).toEqual({ door: { label: 'Open door #3' } });
  expect(diagnostics).toMatchObject([{ code: 'data-unquoted' }]);
});

test.each([
  ['a:\n  b: Team #blue\n', 'Team #blue'],
  ['a:\n  b: 赤 #青\n', '赤 #青'],
  ['a:\n  b: No #1\n', 'No #1'],
  ['a:\n  b: #1\n', '#1'],
  ['a:\n  b: #1 fan\n', '#1 fan'],
  ['a: { b: #fff }\n', '#fff'],
  ['a: {\n  b: #f4d35e,\n  }\n', '#f4d35e'],
])('%j is not cut at its "#"', async (typed, b) => {
  const { structure, diagnostics } = await compileSample({ [`${TABLE}.yaml`]: typed });
  expect(structure.tables.get('items')).toEqual({ a: { b } });
  expect(diagnostics).toMatchObject([{ code: 'data-unquoted' }]);
});

test('after an ID or a keyword, and above a block, "#" opens a comment', async () => {
  const typed = 'a: #1st\n  b: hub #todo\n  c: Wolf.den #todo\n  d: true #1\n  e: x, y #todo\n';
  const { structure, faults } = await compileSample({ [`${TABLE}.yaml`]: typed });
  expect(structure.tables.get('items')).toEqual({ a: { b: 'hub', c: 'Wolf.den', d: true, e: 'x, y' } });
  expect(faults).toEqual([]);
});

test("a backslash makes a comment's mark text", async () => {
  const typed = String.raw`a: { b: 'Hi \%%name\%% \<!-- c --> %%note%%' }`;
  const { structure, faults } = await compileSample({ [`${TABLE}.yaml`]: typed });
  expect(structure.tables.get('items')).toEqual({ a: { b: 'Hi %%name%% <!-- c -->' } });
  expect(faults).toEqual([]);
});

test('comments and quoted text inside a long { } stay as they are', async () => {
  const typed =
    'a: {\n  once: true #why\n  , b: "x, door #3, y", # see door #4\n  c: 1 }\nd: |\n  { e: door #5 }\n';
  const { structure, faults } = await compileSample({ [`${TABLE}.yaml`]: typed });
  expect(structure.tables.get('items')).toEqual({
    a: { once: true, b: 'x, door #3, y', c: 1 },
    d: '{ e: door #5 }\n',
  });
  expect(faults).toEqual([]);
});

test.each([
  [ENCOUNTERS, `${HOWL}outcomes: [{ type: pay, gold: 1,500 }]`, '1,500'],
  [`${TABLE}.yaml`, 'a: { price: 1,500, w: 2,5 }', '1,500'],
  [`${TABLE}.yaml`, 'a: { name: Bread, stale }', 'Bread, stale'],
  ['docs/wiki/a.md', article('a', '', 'infobox: { weight: 2,5 }'), '2,5'],
])('a comma that cuts a value in %s is an error', async (file, typed, value) => {
  expect(said(await compileSample({ [file]: typed }))).toEqual([
    expect.stringMatching(`^error .* the comma in "${value}"`),
  ]);
});

test.each(['a: {price:1500}', 'a: { w: 2, price:1500 }'])('%s names the missing space', async (typed) => {
  expect(said(await compileSample({ [`${TABLE}.yaml`]: typed }))).toEqual([
    expect.stringMatching(/^error .*"price:" needs a space/),
  ]);
});

const SET = '{ type: event/addFlag, flag: rep }';

test.each([
  ['outcomes: [{ type: event/setFlag, flag: a, value: +1 }]', '"event/addFlag", with "by: 1"'],
  ['outcomes: [{ type: event/setFlag, flag: a, value: "+1" }]', '"event/addFlag", with "by: 1"'],
  ['outcomes: [{ type: event/setFlag, flag: a, value: -= 2 }]', '"event/addFlag", with "by: -2"'],
  ['outcomes: [{ type: event/addFlagg, flag: a }]', '"event/addFlag"'],
  ['choices: [{ id: a, label: "{{facts.hp}}" }]', '"{{fact."'],
  [
    `choices: [{ id: a, label: A, requires: { flag: repp } }, { id: b, label: B, outcomes: [${SET}] }]`,
    '"rep"',
  ],
  [`choices: [{ id: a, label: "{{flag.rpe}}", outcomes: [${SET}] }]`, '"rep"'],
])('%s gets a suggestion, with no vocabulary', async (typed, meant) => {
  expect(said(await compileSample({ [ENCOUNTERS]: HOWL + typed }))).toEqual([
    expect.stringContaining(`Did you mean ${meant}`),
  ]);
});

test("an article's values get suggestions too, but not code or another template's braces", async () => {
  const body = '{{facts.hp}} {{flag.repp}} `{{keys.a}}` {{page.title}} {{date.year}}';
  const { faults } = await compileSample({
    [ENCOUNTERS]: `${HOWL}outcomes: [${SET}]`,
    'docs/wiki/a.md': article('a', body),
  });
  expect(faults).toEqual(['5:1 misspelt-value', '5:14 misspelt-flag']);
});

test("a series of flags, and the game's own, are no slips", async () => {
  const choice = '{ id: a, label: A, requires: { all: [{ flag: door2 }, { flag: dawn }] } }';
  const typed = `${HOWL}outcomes: [{ type: event/setFlag, flag: door1, value: -1 }]\nchoices: [${choice}, close]`;
  expect((await compileSample({ [ENCOUNTERS]: typed })).faults).toEqual([]);
});

test('definitions in subfolders, and under .yml, are read', async () => {
  const { counts, structure, faults } = await compileSample({
    'assets/data/events/act1/e.yaml': HOWL,
    'assets/data/tutorial/act1/1.yaml': 'id: one\ntitle: One',
    'assets/maps/forest/events.yaml': 'id: den\ncontentId: wolf',
    'assets/data/unlocks.yml': '- contentId: wolf#den',
    'assets/data/events/README.md': '',
  });
  expect(faults).toEqual([]);
  expect(counts).toMatchObject({ encounters: 2, stages: 1, unlocks: 1 });
  expect([...structure.maps.keys()]).toEqual(['forest']);
});

test.each([
  ['assets/data/events/e.yaml.txt'],
  ['assets/data/events/e.toml'],
  ['assets/data/strings/en/ui.yaml'],
  ['assets/data/strings/en.csv'],
  ['assets/data/tables/items.xlsx'],
  ['assets/data/unlocks/act1.yaml'],
  ['assets/data/unlock.yaml'],
  ['assets/data/event.yaml'],
  ['assets/data/tutorial.yaml'],
  ['assets/levels/forest/events.yaml'],
  ['assets/forest/events/a.yaml'],
  ['assets/data/tutorials/1.yaml', 'assets/data/tutorials'],
  ['assets/data/encounters/a.yaml', 'assets/data/encounters'],
])('%s is not read, and is reported', async (file, reported = file) => {
  expect((await compileSample({ [file]: 'a: b' })).diagnostics).toMatchObject([
    { code: 'structure-skipped', file: reported },
  ]);
});

test.each([
  'id,name,price,w\nbow,"Bow, ""oak""",1500,"2,5"\n007,"Two\nlines",,\n',
  '\uFEFFID;name;price;w\r\nbow;"Bow, ""oak""";1500;2,5\r\n;;;\r\n007;"Two\r\nlines";;\r\n',
  'sep=;\r\nid; name; price; w;\r\nbow; Bow, "oak"; 1500; 2,5;\r\n\r\n007; "Two\nlines"\r\n',
  'id\tname\tprice\tw\rbow\tBow, "oak"\t1500\t2,5\r007\t"Two\rlines"\t\t',
])('the CSV %j is a table', async (typed) => {
  const { structure, faults } = await compileSample({ [`${TABLE}.csv`]: typed, [`${TABLE}.xlsx`]: '' });
  expect(faults).toEqual([]);
  expect(structure.tables.get('items')).toEqual([
    { id: 'bow', name: 'Bow, "oak"', price: 1500, w: '2,5' },
    { id: '007', name: 'Two\nlines' },
  ]);
});

test.each([
  ['id,price\na,1\nb,1,500\n', '3:5 data-syntax'],
  ['Items,\nid,price\na,1\n', '2:4 data-syntax'],
  ['id,price\na,1\nb,"2\nc,3\n', '3:3 data-syntax'],
  ['id,w\na,#REF!\n', '2:3 failed-formula'],
  ['Items\nid;w\na;1\n', '2:4 data-syntax'],
  ['id,w,w\na,1,2\n', '1:6 data-duplicate-key'],
  ['id,w\na,1\na,2\n', '3:1 duplicate-row'],
  [Buffer.from('id\nHöhle', 'latin1'), '1:1 unreadable-structure'],
])('the CSV %j is reported at its line', async (typed, fault) => {
  expect((await compileSample({ [`${TABLE}.csv`]: typed })).faults).toEqual([fault]);
});

test("a table's numbers are shown as typed", async () => {
  const { structure } = await compileSample({
    [`${TABLE}.yaml`]: 'a: { bonus: +5, version: 1.10, code: 007, w: 2.5 }',
  });
  expect(structure.tables.get('items')).toEqual({ a: { bonus: '+5', version: '1.10', code: '007', w: 2.5 } });
});

test('a file named as the folder of encounters does not silently become a map', async () => {
  expect((await compileSample({ 'assets/data/events.yaml': HOWL })).faults).toEqual([
    '1:1 structure-skipped',
  ]);
});

test.each([
  [{ ...config({}), 'waylore.config.js': '' }, 'waylore.config.js'],
  [{ 'waylore.config.json': '{}' }, 'waylore.config.json'],
])('a config that is not read is reported: %j', async (files, file) => {
  expect((await compileSample(files)).diagnostics).toMatchObject([{ code: 'file-skipped', file }]);
});

const utf16 = (text) => Buffer.from(text, 'utf16le');
const windows = (text) => Buffer.from(text, 'latin1');

test.each([
  ['mkdocs.yml', utf16('\uFEFFexclude_docs: wolf.md')],
  ['mkdocs.yml', utf16('exclude_docs: wolf.md')],
  ['mkdocs.yml', windows('site_name: Höhle')],
  ['zensical.toml', windows('[project]\nsite_name = "Höhle"')],
  ['waylore.config.ts', windows("export default { exclude: ['Höhle'] }")],
  [
    'names.js',
    windows("export default 'Höhle'"),
    { 'waylore.config.ts': "import name from './names.js'; export default { exclude: [name] }" },
  ],
])('%s in another encoding is an error, and nothing is published', async (file, bytes, others = {}) => {
  const registry = await compileSample({ ...others, [file]: bytes });
  expect(said(registry)).toEqual([expect.stringMatching(`^error ${file}:1 .*not saved as UTF-8`)]);
  expect(registry.counts.articles).toBe(0);
});

test('a snippet in Windows-1252 is an error', async () => {
  const files = { 'docs/wiki/a.md': '--8<-- "s.txt"', 's.txt': windows('Höhle') };
  expect(said(await compileSample(files))).toEqual([expect.stringMatching(/^error s.txt:1 .*not UTF-8/)]);
});

test('MDX pages that are not turned on are counted', async () => {
  const files = { 'docs/wiki/boss.mdx': '', 'docs/wiki/map.mdx': '' };
  expect(said(await compileSample(files))).toEqual([
    expect.stringContaining('warning docs/wiki/boss.mdx:1 2 MDX pages'),
  ]);
  expect((await compileSample({ ...files, ...config({ exclude: ['*.mdx'] }) })).faults).toEqual([]);
});
