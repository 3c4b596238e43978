import { expect, test } from 'vitest';
import { compileSample } from '../../../test/sample.ts';

const compileUnlocks = (text) => compileSample({ 'assets/data/unlocks.yaml': text });

test('an unlock ties articles or sections to a condition, or to being shown', async () => {
  const { faults, structure } = await compileUnlocks(
    '- { contentId: [travel, wolf#den], when: { flag: met } }\n- contentId: wolf',
  );
  expect(faults).toEqual([]);
  expect(structure.unlocks).toEqual([
    { target: 'gameplay.travel', when: { flag: 'met' } },
    { target: 'wolf#den', when: { flag: 'met' } },
    { target: 'wolf', when: { any: [] } },
  ]);
});

test('a faulty condition keeps its article locked', async () => {
  const { faults, structure } = await compileUnlocks(
    '- { contentId: wolf, when: { not: { seen: nobody } } }',
  );
  expect(faults).toEqual(['1:43 unknown-encounter']);
  expect(structure.unlocks).toEqual([{ target: 'wolf', when: { any: [] } }]);
});

test('one target has one unlock', async () => {
  const { faults } = await compileUnlocks('- contentId: travel\n- contentId: gameplay.travel');
  expect(faults).toEqual(['2:14 duplicate-definition']);
});

test('so does a condition of the wrong shape', async () => {
  const { faults, structure } = await compileUnlocks('- { contentId: wolf, when: { fact: a, min: many } }');
  expect(faults).toEqual([expect.stringContaining('data-invalid')]);
  expect(structure.unlocks).toEqual([{ target: 'wolf', when: { any: [] } }]);
});
