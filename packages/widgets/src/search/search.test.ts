import { expect, test } from 'vitest';
import { createSearch } from './index.ts';

const PASSAGES = [
  { id: 'travel', heading: 'Travel', text: 'Walking costs water, and wolves follow.' },
  {
    id: 'travel',
    anchor: 'night',
    heading: 'At night',
    text: `${'Dark road. '.repeat(30)}Carry a lantern. ${'Go on. '.repeat(30)}`,
  },
  { id: 'water', heading: 'Water', text: 'Hydration falls in the Höhle.' },
  { id: 'spring', heading: '森の水源', text: '旅の前に水源で休みましょう。HPが回復します。' },
  { id: 'wolf', heading: '狼群', text: '狼群在夜间狩猎，请远离水边。' },
  { id: 'rest', heading: 'الرَّاحَة', text: 'constructor __proto__' },
];
const search = createSearch(PASSAGES);
const ids = (query, options?) => search.find(query, options).map(({ passage }) => passage.id);

test.each([
  ['water', ['water', 'travel']],
  ['hydr', ['water']],
  ['hydartion', ['water']],
  ['hydraton', ['water']],
  ['wtaer', ['water', 'travel']],
  ['wolevs folow', ['travel']],
  ['hidrasion', ['water']],
  ['wxxer', []],
  ['HOHLE', ['water']],
  ['Ho\u0308hle', ['water']],
  ['walking lantern', ['travel']],
  ['lantern hydration', []],
  ['水源', ['spring']],
  ['休みま', ['spring']],
  ['ｈｐ', ['spring']],
  ['夜间狩猎', ['wolf']],
  ['边', ['wolf']],
  ['水猎', []],
  ['الراحة', ['rest']],
  ['constructor', ['rest']],
  ['  ?! ', []],
])('%s finds %j', (query, found) => {
  expect(ids(query)).toEqual(found);
});

test('a hit is the best passage, with the words around the match', () => {
  const [{ passage, excerpt }] = search.find('lantren');
  expect(passage.anchor).toBe('night');
  expect(excerpt.map(({ text, match }) => (match ? `[${text}]` : text)).join('')).toMatch(
    /^….*Carry a \[lantern\]\. Go.*…$/,
  );
  expect(search.find('hohle')[0].excerpt).toContainEqual({ text: 'Höhle', match: true });
  expect(search.find('夜间')[0].excerpt).toContainEqual({ text: '夜间', match: true });
});

test('a filtered passage is not found, and does not help its article match', () => {
  const filter = ({ anchor }) => anchor !== 'night';
  expect([ids('lantern', { filter }), ids('walking lantern', { filter })]).toEqual([[], []]);
  expect(ids('water', { limit: 1 })).toEqual(['water']);
});
