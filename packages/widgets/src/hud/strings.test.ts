import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { UI_STRINGS } from './strings.ts';

test('the manual names every word that a game can replace', () => {
  const manual = readFileSync(new URL('../../../../docs/elements.md', import.meta.url), 'utf8');
  const table = /\| Where \| Names \|[^#]*/.exec(manual)?.[0] ?? '';
  const named = [...table.matchAll(/`(\w+)`/g)].map(([, name]) => name);
  expect(named.sort()).toEqual(Object.keys(UI_STRINGS).sort());
});
