import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { compile, createBundle } from '@waylore/content';
import { scratchProject } from '@waylore/content/scratch';
import { expect, test } from 'vitest';
import words from '../../../content/src/game/strings/element-words.json' with { type: 'json' };
import { say, UI_STRINGS } from './strings.ts';

const { times, ...ENGLISH } = UI_STRINGS;
const valuesIn = (all) =>
  Object.entries(all)
    .map(([name, text]) => [name, text.match(/\{\w+\}/g)?.sort()])
    .sort();

test("each of the site's languages has every word of the elements, with its values", () => {
  const ofSite = readdirSync(join(import.meta.dirname, '../../../../apps/site/src/strings/languages'));
  expect(Object.keys(words).sort()).toEqual(ofSite.map((file) => file.replace('.json', '')).sort());
  expect(words.en).toEqual(ENGLISH);
  for (const language of Object.values(words)) expect(valuesIn(language)).toEqual(valuesIn(ENGLISH));
});

test("a bundle brings its language's words, which give way to the game's and the project's", async () => {
  const dir = scratchProject({ 'docs/wiki/a.md': 'A', 'assets/data/strings/fr-CA.yaml': 'ui.back: Retour' });
  const bundle = createBundle(await compile(dir, { locales: ['en', 'fr-CA'], cache: false }));
  const [, text] = [...bundle].find(([path]) => /^fr-CA-.*text\.json$/.test(path));
  const { strings } = JSON.parse(await text());
  const hud = { lore: { text: { get: (key) => strings[key] } }, strings: { back: '<', close: 'X' } };
  expect(['search', 'close', 'back'].map((name) => say(hud, name))).toEqual(['Rechercher', 'X', 'Retour']);
});
