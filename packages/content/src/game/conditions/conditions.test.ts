import { expect, test } from 'vitest';
import { compileSample, ENCOUNTERS } from '../../../test/sample.ts';

const compileWhen = (when) =>
  compileSample({ [ENCOUNTERS]: `id: howl\ncontentId: wolf\ntrigger:\n  type: night\n  when: ${when}` });

test.each([
  ['{ activityAvailable: hunting }', { fact: 'activityAvailable', param: 'hunting' }],
  ['{ fact: hydration, max: "30" }', { fact: 'hydration', max: 30 }],
  ['{ hydration: { min: 1, max: 30 } }', { fact: 'hydration', min: 1, max: 30 }],
  ['{ Fact: count, Param: rope, is: 0 }', { fact: 'count', param: 'rope', is: 0 }],
  ['{ flag: mood, is: grim }', { flag: 'mood', is: 'grim' }],
  ['hasKey', { fact: 'hasKey' }],
  ['{ hasKey: true }', { fact: 'hasKey' }],
  ['{ hasKey: no }', { not: { fact: 'hasKey' } }],
  [
    '{ __proto__: 1, constructor: 2 }',
    {
      all: [
        { fact: '__proto__', param: 1 },
        { fact: 'constructor', param: 2 },
      ],
    },
  ],
  ['[{ latch: A }, { not: { seen: howl } }]', { all: [{ latch: 'A' }, { not: { seen: 'howl' } }] }],
  ['{ any: [a, { all: [b] }] }', { any: [{ fact: 'a' }, { all: [{ fact: 'b' }] }] }],
  ['Always', { all: [] }],
  ['never', { any: [] }],
  ['false', { any: [] }],
])('%s', async (when, condition) => {
  const { faults, structure } = await compileWhen(when);
  expect(faults).toEqual([]);
  expect(structure.encounters[0].trigger.when).toEqual(condition);
});

test.each([
  ['{ flga: met }', 'Did you mean "flag"?'],
  ['{ fact: hydration, mx: 30 }', 'Did you mean "max"?'],
  ['{ alll: [a, b] }', 'Did you mean "all"?'],
  ['{ nott: { flag: a } }', 'Did you mean "not"?'],
  ['{ hasItem: [rope, axe] }', '"any"'],
  ['{ hydration: 3, max: 30 }', 'needs one "fact" or "flag"'],
  ['{ flag: a, param: b }', 'needs one "fact"'],
  ['{ fact: a, min: 5, max: 1 }', 'never holds'],
  ['{ seen: hwol }', 'Did you mean "howl"?'],
  ['hydration < 30', 'A condition is data'],
  ['{ type: HasItem, param: rope }', 'with "fact", "latch" or "flag"'],
  ['{}', 'empty'],
  ['{ any: [{ fact: a, min: low }] }', '"min" must be a number'],
])('%s is one error', async (when, words) => {
  const { diagnostics } = await compileWhen(when);
  expect(diagnostics.map(({ line, message, hint }) => `${line} ${message} ${hint}`)).toEqual([
    expect.stringContaining(words),
  ]);
  expect(diagnostics[0].line).toBe(5);
});
