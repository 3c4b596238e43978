import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createRuntime, loadContent } from '@waylore/runtime';
import { expect, test } from 'vitest';
import { article, compileSample, config } from '../../../test/sample.ts';
import { createBundle, release } from '../../index.ts';

const RENAMES = 'assets/data/renames.yaml';
const OLD = { map: 'wood', flag: 'met', section: 'den' };
const NEW = { map: 'Old Forest', flag: 'met_wolf', section: 'lair' };
const KINDS = Object.keys(OLD);

const game = ({ map, flag, section }) => ({
  'docs/wiki/wolf.md': article('wolf', `## Home {#${section}}\n\nDark.`),
  [`assets/${map}/events.yaml`]: `
- id: howl
  contentId: wolf#${section}
  trigger: { type: night, once: true }
  journal: { addOnClose: true }
  outcomes: [{ type: event/setFlag, flag: ${flag} }]
- { id: growl, contentId: wolf }
`,
});

async function lockAfter(registry, options) {
  expect((await release(registry, options)).diagnostics).toEqual([]);
  return { 'waylore.lock': readFileSync(join(registry.project.dir, 'waylore.lock'), 'utf8') };
}

async function start(registry) {
  const bundle = createBundle(registry);
  const read = async (url) => JSON.parse(await bundle.get(url.slice(1))());
  return createRuntime({ content: await loadContent('/', { read }) });
}

async function playedSave(registry, { map }) {
  const lore = await start(registry);
  lore.encounters.setMap(map);
  lore.trigger('night');
  lore.encounters.close();
  return lore.save();
}

async function shipped() {
  const registry = await compileSample(game(OLD));
  return { registry, lock: await lockAfter(registry), save: await playedSave(registry, OLD) };
}

test.each(KINDS)('a renamed %s is one error, whose advice mends it and old saves', async (kind) => {
  const { registry: before, lock, save } = await shipped();
  const names = { ...OLD, [kind]: NEW[kind] };
  const { diagnostics } = await compileSample({ ...game(names), ...lock });
  expect(diagnostics).toMatchObject([{ message: expect.stringMatching(`^The ${kind} "${OLD[kind]}" `) }]);

  const [, line, key, file] = /add "(.*)" under "(.*)" in (\S+)\. /.exec(diagnostics[0].hint);
  const after = await compileSample({ ...game(names), ...lock, [file]: `${key}\n  ${line}` });
  expect(after.faults).toEqual([]);
  await lockAfter(after);
  const lore = await start(after);
  expect(lore.restore(save)).toMatchObject({ missing: [], renamed: [{ kind }] });
  lore.trigger('night');
  expect([lore.encounters.map, lore.encounters.active, lore.flags.entries()]).toEqual([
    names.map,
    undefined,
    [[names.flag, true]],
  ]);
  expect((await lore.wiki.load(lore.journal.entries[0].contentId)).section).toBe(names.section);

  const rolledBack = await start(before);
  rolledBack.restore(await playedSave(after, names));
  rolledBack.trigger('night');
  expect([rolledBack.encounters.active, rolledBack.flags.get(OLD.flag)]).toEqual([undefined, true]);
});

test.each(KINDS)('a %s that is retired as the advice says is named by a restore', async (kind) => {
  const { lock, save } = await shipped();
  const files = game({ ...OLD, [kind]: NEW[kind] });
  const broken = await compileSample({ ...files, ...lock });
  const [, path] = /--retire "(.*)"/.exec(broken.diagnostics[0].hint);
  const mended = await compileSample({ ...files, ...(await lockAfter(broken, { retire: [path] })) });
  expect(mended.faults).toEqual([]);
  const { missing } = (await start(mended)).restore(save);
  expect(missing).toContainEqual({ kind, id: kind === 'section' ? 'wolf#den' : OLD[kind] });
});

test('a name may be renamed twice', async () => {
  const { lock, save } = await shipped();
  const files = { ...game({ ...OLD, flag: 'third' }), [RENAMES]: 'flags:\n  met: second\n  second: third' };
  const lore = await start(await compileSample({ ...files, ...lock }));
  lore.restore(save);
  expect(lore.flags.entries()).toEqual([['third', true]]);
});

test('the lock has the flags that are declared, set or only read, and none from a command', async () => {
  const reads = '- { id: a, contentId: wolf, trigger: { type: a, when: { not: { flag: read } } } }';
  const sends =
    '- { id: b, contentId: wolf, choices: [{ id: c, label: C, command: { type: raise, flag: red } }] }';
  const flagsOf = async (files) =>
    (await release(await compileSample(files))).added.filter((path) => path.startsWith('flag:')).sort();
  expect(await flagsOf({ ...game(OLD), 'assets/data/events/a.yaml': `${reads}\n${sends}` })).toEqual([
    'flag:met',
    'flag:read',
  ]);
  expect(await flagsOf(config({ flags: ['own'] }))).toEqual(['flag:own']);
});

test.each([
  ['flags: { old: mett }', 'There is no flag "mett"'],
  ['flags: { met: old }', 'The flag "met" is still in use'],
  ['flags: { a: b }', 'There is no flag "b"'],
  ['flags: { a: a }', 'There is no flag "a"'],
  ['maps: { old: cave }', 'There is no map "cave"'],
  ['sections: { cave: den }', '"cave" names no section'],
  ['sections: { wulf#cave: den }', 'No article has the ID "wulf"'],
  ['sections: { wolf#cave: lair }', 'There is no section "wolf#lair"'],
  ['sections: { travel#cave: wolf#den }', 'into another article'],
  ['flag: { old: met }', '"flag"'],
])('the rename %s is an error', async (text, message) => {
  const { diagnostics } = await compileSample({ ...game(OLD), [RENAMES]: text });
  expect(diagnostics).toMatchObject([
    { file: RENAMES, severity: 'error', message: expect.stringContaining(message) },
  ]);
});
