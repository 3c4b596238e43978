import { createRuntime, createWalker, loadContent, loadWorld, loadWorldProse } from '@waylore/runtime';
import { expect, test } from 'vitest';
import { scratchProject } from '../../test/scratch.ts';
import { file, lever, room, SECTIONS, start } from '../../test/vaults.ts';
import { compile, createBundle, printHtml } from '../index.ts';

async function play(opening, more = {}) {
  const dir = scratchProject({
    'waylore.config.ts': "export default { world: 'world', exclude: ['private/'] };",
    'docs/wiki/index.md': '# Home',
    'docs/wiki/wolf.md': file('id: wolf', '# Wolf\n\n## The den {#den}\nDark.'),
    'world/game.md': start('hall'),
    'world/rooms/hall.md': room('items: [key]', SECTIONS.replace('New.', opening)),
    'world/items/key.md': file('short: a key', 'Iron.'),
    ...more,
  });
  const registry = await compile(dir, { cache: false });
  expect(registry.diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  const bundle = createBundle(registry);
  const read = async (url) => JSON.parse(await bundle.get(url.slice(1))());
  const lore = createRuntime({ content: await loadContent('/', { read }) });
  const walker = createWalker(lore, await loadWorld(lore.content));
  const treeOf = await loadWorldProse(lore);
  const shown = (text = walker.scene().description) => printHtml(treeOf(text)).trim();
  return { registry, bundle, lore, walker, shown };
}

test('prose stays Markdown in the world, and has a tree with its emphasis and links', async () => {
  const typed = 'A *cold* [den](../../docs/wiki/wolf.md#den), a [[key]]<img onerror="go()">.';
  const { walker, shown } = await play(typed);
  expect(walker.scene().description).toContain('*cold*');
  expect(shown()).toContain('A <em>cold</em> <a data-article="wolf" data-anchor="den">den</a>, a key');
  expect(shown()).not.toContain('onerror');
  expect(shown('<b>__proto__</b>')).toBe('<p>&lt;b&gt;__proto__&lt;/b&gt;</p>');
});

test('every kind of text has a tree', async () => {
  const { shown } = await play('New.', {
    'world/game.md': `${start('hall')}## opening\n*a*`,
    'world/rooms/hall.md': room('exit_n: hall\nexit_n_requires: won\nexit_n_locked_text: "*b*"'),
    'world/items/key.md': file('short: a key', '*c*\n\n## read\n*d*'),
    'world/encounters/lever.md': lever({ pull: 'won' }).replace('A lever.', '*e*'),
    'world/endings/end.md': file('when_flags: [won]', '*f*'),
  });
  for (const letter of 'abcdef') expect(shown(`*${letter}*`)).toBe(`<p><em>${letter}</em></p>`);
});

test('a link to a locked article is its words until that unlocks', async () => {
  const { lore, shown } = await play('A [[wolf]].', {
    'assets/data/unlocks.yaml': '- { contentId: wolf, when: { flag: met } }',
  });
  expect(shown()).toBe('<p>A wolf.</p>');
  lore.flags.set('met', true);
  expect(shown()).toBe('<p>A <a data-article="wolf">wolf</a>.</p>');
});

test("an unpublished world's image ships in the game alone, and an excluded one nowhere", async () => {
  const { registry, bundle, shown } = await play('![[old map.png]] ![](../../docs/wiki/private/plan.png)', {
    'world/art/old map.png': 'map',
    'world/art/unused.png': 'unused',
    'docs/wiki/private/plan.png': 'plan',
  });
  expect(shown()).toContain('src="/assets/_files/world/art/old%20map.png"');
  expect([...bundle.keys()].filter((path) => path.endsWith('.png'))).toEqual([
    'assets/_files/world/art/old map.png',
  ]);
  expect([...registry.assets.keys()]).toEqual([]);
});
