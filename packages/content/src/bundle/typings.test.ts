import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { compileSample, config, ENCOUNTERS } from '../../test/sample.ts';
import { scratchProject } from '../../test/scratch.ts';
import { createBundle } from '../index.ts';
import { jsonSchemas, typeDeclarations } from './typings.ts';

const STAGES = 'assets/data/tutorial/1.yaml';
const GAME = {
  ...config({ triggers: ['night'], flags: ['fed'] }),
  [ENCOUNTERS]: `
- id: howl
  contentId: wolf
  trigger: { type: night, when: { any: [{ hydration: { max: 30 } }, { not: { flag: fed } }] } }
  presentation: { uiHighlights: [hud.map, { target: hud.clock, pulse: true }] }
  choices:
    - { id: skip, hintText: Slow, outcomes: [{ type: event/setFlag, flag: fed }, { type: map/mark, x: 1 }] }`,
  [STAGES]: 'id: basics\nsteps: [{ text: Go, anyOf: [{ latch: Moved }] }]\ngrants: [{ id: a, command: b }]',
  'assets/forest/events.yaml': 'id: storm\ncontentId: wolf',
  'assets/data/unlocks.yaml': '- { contentId: wolf#den, when: { seen: howl } }',
  'assets/data/strings/en.yaml': 'choices: { skip: Later }',
};

const pathOf = (url) => fileURLToPath(new URL(url, import.meta.url));

test('a mistyped ID does not compile', { timeout: 60_000 }, async () => {
  const calls = (article, encounter, stage, trigger, flag) =>
    `lore.wiki.open('${article}');\nlore.encounters.open('${encounter}');\nlore.tutorial.startStage('${stage}');\nlore.trigger('${trigger}');\nlore.flags.get('${flag}');\nlore.highlights.show('undeclared');\n`;
  const game = (text) =>
    `import type { Runtime } from 'waylore/runtime'; declare const lore: Runtime;\n${text}`;
  const dir = scratchProject({
    'types.d.ts': typeDeclarations(await compileSample(GAME)),
    'right.ts': game(calls('gameplay.travel', 'storm', 'basics', 'night', 'fed')),
    'wrong.ts': game(calls('gameplay.trvel', 'strom', 'basic', 'nigth', 'feed')),
    'tsconfig.json': JSON.stringify({ extends: pathOf('../../../../tsconfig.base.json') }),
    'node_modules/waylore/package.json': JSON.stringify({ exports: { './runtime': './index.d.ts' } }),
  });
  const tsc = (...args) =>
    spawnSync(process.execPath, [pathOf('../../../../node_modules/typescript/bin/tsc'), ...args], {
      cwd: dir,
      encoding: 'utf8',
    });
  const emit = [
    '--noEmit',
    'false',
    '--declaration',
    '--emitDeclarationOnly',
    '--outDir',
    'node_modules/waylore',
  ];
  tsc('--project', pathOf('../../../runtime'), '--rootDir', pathOf('../../../runtime/src'), ...emit);
  const { stdout } = tsc('--pretty', 'false');
  expect(stdout.match(/^\S+\(\d+/gm)).toEqual([2, 3, 4, 5, 6].map((line) => `wrong.ts(${line}`));
});

async function validatorOf(registry, name) {
  return new Ajv({ strict: false }).compile((await jsonSchemas(registry.project)).get(`${name}.schema.json`));
}

test.each([
  ['encounters', ENCOUNTERS, { id: 'a', priorty: 1 }],
  ['stages', STAGES, { id: 'a', steps: [{ txet: 'Go' }] }],
  ['unlocks', 'assets/data/unlocks.yaml', [{ when: 'a' }]],
  ['strings', 'assets/data/strings/en.yaml', { a: ['b'] }],
])("an editor's schema for %s takes a right file and refuses a wrong one", async (name, file, wrong) => {
  const isValid = await validatorOf(await compileSample(GAME), name);
  expect([isValid(parse(GAME[file])), isValid(wrong)]).toEqual([true, false]);
});

test("the bundle's schema describes every JSON file of a real bundle", async () => {
  const registry = await compileSample(GAME);
  expect(registry.faults).toEqual([]);
  const isValid = await validatorOf(registry, 'bundle');
  const files = [...createBundle(registry)].filter(([path]) => /(?<!schema)\.json$/.test(path));
  expect(files.length).toBeGreaterThanOrEqual(6);
  for (const [path, make] of files) expect([path, isValid(JSON.parse(await make()))]).toEqual([path, true]);
  expect(isValid({ format: 1 })).toBe(false);
});
