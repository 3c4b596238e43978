import { expect, test } from 'vitest';
import { compiled, withId } from '../../../test/wiki.ts';
import { createBundle } from '../../index.ts';

const FILES = {
  'docs/wiki/camp.md': withId('camp', 'Open ground.'),
  'docs/wiki/hermit.md': withId('hermit', 'SECRET [camp](camp.md) [nobody](#top)'),
  'docs/wiki/wolf.md': withId(
    'wolf',
    '## Weakness {#weakness}\n\nSECRET [camp](camp.md)\n\n### SECRET fire\n\n#SECRET\n\nSECRET ^fire\n\n## Habits\n\nIt hunts.',
  ),
  'docs/wiki/notes.md': withId(
    'notes',
    '![](hermit.md)\n\n![](wolf.md#secret-fire)\n\n![](wolf.md#^fire)\n\n![](wolf.md#weakness)\n\n![](wolf.md)\n\nThe end.',
  ),
  'assets/data/unlocks.yaml':
    '- { contentId: hermit, when: { flag: met } }\n- { contentId: "wolf#weakness", when: { flag: met } }',
};

async function read(wiki, name) {
  const [, make] = [...createBundle(wiki)].find(([path]) => path.endsWith(`/${name}`));
  return JSON.parse(await make());
}

function withoutGated(nodes) {
  return nodes.flatMap((node) => {
    if (typeof node === 'string') return [node];
    return 'data-gate' in node[1] ? [] : [[node[0], node[1], ...withoutGated(node.slice(2))]];
  });
}

test('withheld text is under a gate wherever it is shown', async () => {
  const wiki = await compiled(FILES);
  expect(wiki.faults).toEqual([]);
  const [, , , notes, wolf] = await read(wiki, 'bodies-0.json');
  for (const { tree } of [notes, wolf]) {
    expect(JSON.stringify(tree)).toContain('SECRET');
    expect(JSON.stringify(withoutGated(tree))).not.toContain('SECRET');
    expect(JSON.stringify(withoutGated(tree))).toContain('It hunts.');
  }
  expect(await wiki.html('index')).toContain('<li data-gate="hermit">');
});

test('backlinks and passages from withheld text carry its gates', async () => {
  const wiki = await compiled(FILES);
  expect(wiki.article('camp').backlinks).toEqual([
    { id: 'hermit', gates: ['hermit'] },
    { id: 'wolf', gates: ['wolf#weakness'] },
  ]);
  const passages = (await read(wiki, 'passages-0.json')).flat();
  const open = passages.filter(({ gates }) => !gates);
  expect(JSON.stringify(open)).not.toMatch(/SECRET|Weakness/);
  expect(open).toContainEqual({ id: 'wolf', anchor: 'habits', heading: 'Habits', text: 'It hunts.' });
  expect(passages).toContainEqual({
    id: 'wolf',
    anchor: 'weakness',
    heading: 'Weakness',
    text: 'SECRET camp',
    gates: ['wolf#weakness'],
  });
});

test('neither a summary nor a tag is taken from withheld text', async () => {
  const wiki = await compiled(FILES);
  expect(wiki.article('wolf').tags).toEqual([]);
  const [, , , notes, wolf] = await read(wiki, 'summaries-0.json');
  expect(wolf).toEqual({ text: 'It hunts.', lead: ['It hunts.'] });
  expect(notes.text).toBe('It hunts.');
});

test('the game does not name a folder in which everything is locked', async () => {
  const { 'docs/wiki/hermit.md': _, 'docs/wiki/notes.md': __, ...others } = FILES;
  const wiki = await compiled({ ...others, 'docs/wiki/hidden-hut/hermit.md': withId('hermit') });
  expect(wiki.faults).toEqual([]);
  expect(JSON.stringify(await read(wiki, 'bodies-0.json'))).not.toMatch(/hidden.hut/i);
  expect((await read(wiki, 'text.json')).titles).toEqual(['camp', 'hermit', 'Wiki', 'wolf']);
});
