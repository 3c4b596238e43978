import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createRuntime, createWalker, loadContent, loadWorld } from '@waylore/runtime';
import { expect, onTestFinished, test } from 'vitest';
import { scratchProject } from '../../test/scratch.ts';
import { file } from '../../test/vaults.ts';
import { compile, createBundle, watch } from '../index.ts';
import { formatWalkthroughs } from './reach/walkthroughs.ts';

function sampleProject() {
  const dir = scratchProject({ 'docs/wiki/index.md': '# Home\n' });
  cpSync(new URL('../../../../docs/world', import.meta.url), join(dir, 'docs/world'), { recursive: true });
  return dir;
}

const OPTIONS = { world: 'docs/world', cache: false };

function contentOf(registry) {
  const bundle = createBundle(registry);
  return loadContent('/', { read: async (url) => JSON.parse(await bundle.get(url.slice(1))()) });
}

test('each printed walkthrough of the sample mystery, played from the bundle, reaches its ending', async () => {
  const registry = await compile(sampleProject(), OPTIONS);
  expect(registry.diagnostics).toEqual([]);
  const content = await contentOf(registry);
  const reached = [];
  for (const printed of formatWalkthroughs(registry.world.walkthroughs()).split('\n\n')) {
    const [heading, ...steps] = printed.split('\n');
    const walker = createWalker(createRuntime({ content }), await loadWorld(content));
    for (const step of steps) {
      const label = step.replace(/^ *\d+\. | \(.*\)$/g, '');
      walker.do(walker.scene().actions.find((offered) => offered.label === label).action);
    }
    expect(heading).toContain(`"${walker.scene().ending.id}"`);
    reached.push(walker.scene().ending.id);
  }
  expect(reached).toEqual(['two-lights', 'the-lamp-alone', 'the-report']);
});

test('an edit reaches the bundle of a watched project', async () => {
  const dir = sampleProject();
  const watcher = watch(dir, OPTIONS);
  onTestFinished(() => watcher.close());
  await watcher.current();
  writeFileSync(join(dir, 'docs/world/items/telegram.md'), file('short: a wire'));
  const telegram = async () => (await loadWorld(await contentOf(await watcher.current()))).items.telegram;
  await expect.poll(telegram, { timeout: 20_000 }).toMatchObject({ short: 'a wire' });
});
