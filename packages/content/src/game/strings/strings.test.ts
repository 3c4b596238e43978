import { expect, test } from 'vitest';
import { compileSample, config, ENCOUNTERS } from '../../../test/sample.ts';

const STRINGS = 'assets/data/strings';

test('keys are nested or flat, and a language falls back to the default', async () => {
  const { faults, structure } = await compileSample({
    ...config({ locales: ['en', 'de-AT'] }),
    [`${STRINGS}/en.yaml`]: 'choices:\n  run: Run\n  no: No\nchoices.wait: 1.10\n__proto__: Odd',
    [`${STRINGS}/de_at.json`]:
      '{ "choices": { "run": "Lauf", "no": "" }, "ui.close": "Zu", "site.search": "Suche" }',
    [ENCOUNTERS]: 'id: howl\ncontentId: wolf\nchoices: [{ id: run }]',
  });
  expect(faults).toEqual([]);
  const german = structure.strings.get('de-AT');
  const keys = ['choices.run', 'choices.no', 'choices.wait', '__proto__', 'choices.continue'];
  expect(keys.map((key) => german.get(key))).toEqual(['Lauf', 'No', '1.10', 'Odd', 'Weiter']);
  expect(structure.encounters[0].nodes[0].choices[0].label).toEqual({ key: 'choices.run' });
});

test('a project with no string file has the built-in labels, and one with a file may replace them', async () => {
  const label = async (files) => (await compileSample(files)).structure.strings.get('en').get('choices.skip');
  expect(await label({})).toBe('Skip');
  expect(await label({ [`${STRINGS}/en.yaml`]: 'choices.skip: Not now' })).toBe('Not now');
});

test('data is filled in, and live values are left to the game', async () => {
  const { faults, structure } = await compileSample({
    ...config({ keys: { use: 'E' } }),
    'assets/data/tables/items.yaml': 'salve: { heals: 20 }',
    [`${STRINGS}/en.yaml`]:
      'heal: "{{ key.use }} heals {{data.items.salve.heals}} of {{fact.health | 100}} {{other.x}}"',
  });
  expect(faults).toEqual([]);
  expect(structure.strings.get('en').get('heal')).toBe(
    '{{key.use}} heals 20 of {{fact.health|100}} {{other.x}}',
  );
});

test.each([
  [{ 'en.yaml': 'a:\n  b: One\na.b: Two' }, '3:1 data-duplicate-key'],
  [{ 'en.yaml': 'a: [Sneak]' }, '1:4 data-invalid'],
  [{ 'en.yaml': '- One' }, '1:1 data-invalid'],
  [{ 'en.yaml': 'a: It is {{data.none}}' }, '1:4 unknown-data'],
  [{ 'en.yaml': 'rest: Rest', 'de.yaml': 'rets: Rast' }, '1:1 stray-string'],
  [{ 'fr.yaml': 'a: Un' }, '1:1 stray-string'],
  [{ 'en.yaml': Buffer.from('a: Höhle', 'latin1') }, '1:1 unreadable-structure'],
])('%j is %s', async (files, fault) => {
  const named = Object.entries(files).map(([name, text]) => [`${STRINGS}/${name}`, text]);
  const { faults } = await compileSample({
    ...config({ locales: ['en', 'de'] }),
    ...Object.fromEntries(named),
  });
  expect(faults).toEqual([fault]);
});
