import { expect, test } from 'vitest';
import { compileSample, ENCOUNTERS } from '../../test/sample.ts';

const FOREST = 'assets/forest/events.yaml';
const STRINGS = 'assets/data/strings/en.json';
const STAGE = 'assets/data/tutorial/1.yaml';
const FILES = {
  'waylore.config.ts': `import { flags } from './names.ts';
export default { triggers: ['night'], facts: ['hp', 'night'], flags, sources: ['hud.html'] };`,
  'names.ts': 'export const flags = ["fed"];',
  'hud.html': '<b data-wiki-id="wolf#den">',
  'assets/data/tables/items/tools.yaml': 'rope: 3',
  [STRINGS]: '{ "camp": { "rest": "Rest {{fact.hp|0}} {{data.items.tools.rope}}" } }',
  [ENCOUNTERS]: `
id: "howl"
previousIds: [cry]
contentId: 'wolf#den'
trigger: { type: night, when: { hp: { max: 3 } } }
nodes:
  first:
    choices:
      - { id: rest, labelKey: camp.rest, next: last, command: camp/rest }
  last:
    contentId: travel
    choices:
      - { id: close, outcomes: [{ type: event/setFlag, flag: fed }, { type: event/open, id: owl }] }
`.replaceAll('\n', '\r\n'),
  [FOREST]: 'id: owl\ncontentId: wolf\ntrigger: { type: night, when: [{ seen: cry }, { seen: gone }] }',
  [STAGE]: 'id: one\nsteps: [{ id: eat, text: Eat, anyOf: [{ flag: fed }] }, { text: Go }]',
};

function shown({ role, kind, id, map, place: { file, line, column, endColumn } }) {
  const typed = FILES[file].split('\n')[line - 1].slice(column - 1, endColumn - 1);
  return `${typed}: ${role} ${kind} ${id}${map ? `@${map}` : ''}`;
}

test.each(
  Object.entries({
    'waylore.config.ts': [
      'night: definition trigger night',
      'hp: definition fact hp',
      'night: definition fact night',
    ],
    'names.ts': ['fed: definition flag fed'],
    'hud.html': ['wolf: use article wolf', 'den: use section wolf#den'],
    [STRINGS]: ['rest: definition string camp.rest', 'hp: use fact hp', 'items.tools: use table items.tools'],
    [STAGE]: ['one: definition stage one', 'eat: definition step one#eat', 'fed: use flag fed'],
    [FOREST]: [
      'owl: definition encounter owl@forest',
      'wolf: use article wolf',
      'night: use trigger night',
      'cry: use encounter howl',
      'gone: use encounter gone@forest',
    ],
    [ENCOUNTERS]: [
      'howl: definition encounter howl',
      'wolf: use article wolf',
      'den: use section wolf#den',
      'night: use trigger night',
      'hp: use fact hp',
      'first: definition node howl#first',
      'rest: definition choice howl#first#rest',
      'camp.rest: use string camp.rest',
      'last: use node howl#last',
      'camp/rest: use command camp/rest',
      'last: definition node howl#last',
      'travel: use article gameplay.travel',
      'close: definition choice howl#last#close',
      'close: link string choices.close',
      'fed: use flag fed',
      'owl: use encounter owl@forest',
    ],
  }),
)('the index has each name in %s, where it is typed', async (file, names) => {
  const references = await (await compileSample(FILES)).references();
  expect(references.in(file).map(shown).sort()).toEqual(names.sort());
});
