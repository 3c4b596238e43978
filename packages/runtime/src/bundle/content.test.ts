import { createServer } from 'node:http';
import * as fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { mangled } from '../../test/mangle.ts';
import { bundle, load, start } from '../../test/play.ts';
import { SAMPLE } from '../../test/sample.ts';
import { createRuntime, loadContent, WayloreError } from '../index.ts';

async function serve(files) {
  const requests = [];
  const server = createServer((request, response) => {
    const file = files[request.url.replace('/content/', '')];
    requests.push(request.url);
    response.writeHead(file ? 200 : 404).end(JSON.stringify(file));
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void server.close());
  return { origin: `http://127.0.0.1:${server.address().port}`, requests };
}

test.each(['/content', '/content/', '/content/index.json'])(
  '%s loads one language and no body',
  async (path) => {
    const { origin, requests } = await serve(bundle());
    const content = await loadContent(new URL(path, origin), { locale: 'de-CH' });
    expect(content.title('water')).toBe('water (de)');
    expect(requests).toEqual(['/content/index.json', '/content/de/text.json']);
  },
);

test('a chunk that fails names its address, is asked for again, and then is kept', async () => {
  const { 'en/bodies-1.json': chunk, ...files } = bundle();
  const { origin, requests } = await serve(files);
  const content = await loadContent(`${origin}/content/`);
  await expect(content.body('water')).rejects.toThrow(
    `${origin}/content/en/bodies-1.json could not be loaded: the server answered 404`,
  );
  files['en/bodies-1.json'] = chunk;
  expect(await content.body('water')).toEqual({ tree: ['Drink.'] });
  await content.body('water');
  expect(requests.filter((url) => url.includes('bodies'))).toHaveLength(2);
});

test('a bundle of another format is refused by name', async () => {
  await expect(load(bundle({ format: 1 }))).rejects.toThrow(
    'its format is 1, and this runtime reads format 2',
  );
});

test('a forgotten await is named', () => {
  expect(() => createRuntime({ content: load(bundle()) })).toThrow('once awaited');
});

test('a mangled bundle is refused with a clear error, or plays', async () => {
  const property = fc.asyncProperty(mangled(bundle(SAMPLE)), async (files) => {
    try {
      const { lore } = start(await load(files));
      lore.encounters.setMap('wood');
      lore.tutorial.startStage();
      lore.tutorial.completeStage();
      for (const id of lore.encounters.ids) {
        lore.trigger(id);
        lore.encounters.open(id);
        lore.encounters.explain(id);
        for (const choice of ['ask', 'again', 'leave']) lore.encounters.choose(choice);
        lore.encounters.close();
      }
      expect(lore.restore(lore.save()).ok).toBe(true);
      await Promise.all([lore.wiki.load('home'), lore.wiki.summary('travel'), lore.wiki.contents()]);
    } catch (error) {
      if (!(error instanceof WayloreError)) throw error;
    }
  });
  await fc.assert(property, { seed: 7, numRuns: 1500 });
}, 60_000);
