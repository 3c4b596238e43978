import { expect, test } from 'vitest';
import { declarationOf, manifestOf, partsDrawnBy, sourcesIn } from '../test/manifest.ts';
import * as widgets from './index.ts';

const { provideRuntime: _provide, drawTree: _draw, ...elements } = widgets;
const declarations = Object.entries(elements).map(([name, element]) => declarationOf(name, element));

test('the manifest says what the source does (vitest -u writes it again)', async () => {
  const text = `${JSON.stringify(manifestOf(declarations), null, 2)}\n`;
  await expect(text).toMatchFileSnapshot('../custom-elements.json');
});

const INTRODUCTION = `# Parts and slots

<!-- Made from the elements' class comments by their test. To update it: vitest run manifest --update -->

Style a part from the game's CSS, as in \`encounter-panel::part(choice) { border-radius: 0 }\`. Fill a slot with a child of
the element, as in \`<img slot="portrait">\`. [Elements](elements.md#theming) lists the properties that theme them all at once.
`;

function tableOf(heading, rows) {
  if (rows.length === 0) return [];
  const lines = rows.map(
    ({ name, description }) => `| ${name ? `\`${name}\`` : 'The default'} | ${description} |\n`,
  );
  return [`| ${heading} | What it is |\n|---|---|\n${lines.sort().join('')}`];
}

test("the manual lists each element's parts and slots", async () => {
  const sections = declarations.flatMap(({ tagName, cssParts, slots }) => [
    `## ${tagName}\n`,
    ...tableOf('Part', cssParts),
    ...tableOf('Slot', slots),
  ]);
  await expect([INTRODUCTION, ...sections].join('\n')).toMatchFileSnapshot('../../../docs/parts.md');
});

test.each(declarations)('<$tagName> documents every property, and only what it has', (declaration) => {
  const { name, tagName, members, slots, events } = declaration;
  const fields = members.filter(({ kind }) => kind === 'field').map((field) => field.name);
  expect([...fields, 'hidden'].sort()).toEqual([...elements[name].elementProperties.keys()].sort());

  const code = sourcesIn([tagName, 'hud', 'overlay', 'prose'], '.ts').replace(/\/\*[\s\S]*?\*\//g, '');
  for (const event of events) expect(code).toContain(`'${event.name}'`);
  const drawn = [...code.matchAll(/<slot(?: name="(\w+)")?>/g)].map(([, slot = '']) => slot);
  expect(slots.map((slot) => slot.name).sort()).toEqual(drawn.sort());
});

test.each(declarations)('<$tagName> documents every part, and only those it has', ({ tagName, cssParts }) => {
  const documented = cssParts.map(({ name }) => name);
  const drawn = partsDrawnBy(tagName);
  expect(drawn.filter((name) => !documented.includes(name))).toEqual([]);
  // A name that is chosen as it draws is a string somewhere in its code.
  const code = sourcesIn([tagName], '.ts');
  expect(
    documented.filter((name) => !drawn.includes(name) && !new RegExp(`'(\\w+ )?${name}'`).test(code)),
  ).toEqual([]);
});
