import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFiles } from '@waylore/content/scratch';
import { build, createServer } from 'vite';
import { describe, expect, onTestFinished, test } from 'vitest';
import byDefault, { waylore } from 'waylore/vite';
import { hosted, newPage } from '../browser.ts';
import { gameProject, typeCheck } from '../installation.ts';

const WELL = 'docs/wiki/well.md';
const well = (body) => `---\nid: well\ntitle: The Well\n---\n\n${body}\n`;
const BROKEN = { [WELL]: well('See the [rope](rope.md).') };
const GAME = {
  [WELL]: well('It is deep.\n\n![Bucket](<old bucket.svg>)'),
  'docs/wiki/old bucket.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="12" height="12"/>',
  'index.html': '<wiki-panel></wiki-panel><script type="module" src="/main.ts"></script>',
  'main.ts': `
    import content, { content as named } from 'virtual:waylore';
    import { createRuntime } from 'waylore/runtime';
    import { provideRuntime } from 'waylore/widgets';
    const lore = createRuntime({ content });
    provideRuntime(lore);
    if (named === content) lore.wiki.open('well');`,
};

const settings = (root, { base, ...options } = {}) => ({
  root,
  base,
  configFile: false,
  logLevel: 'silent',
  plugins: [waylore(options)],
});

async function serve(root, options) {
  const server = await createServer({ ...settings(root, options), server: { host: '127.0.0.1', port: 0 } });
  onTestFinished(() => server.close());
  return server.listen();
}

async function develop(root, options) {
  const server = await serve(root, options);
  const page = await newPage();
  await page.goto(server.resolvedUrls.local[0]);
  return page;
}

async function expectArticle(page) {
  await page.getByText('It is deep.').waitFor();
  await expect.poll(() => page.getByAltText('Bucket').evaluate((image) => image.naturalWidth)).toBe(12);
}

test('the plugin is the default export too', () => {
  expect(byDefault).toBe(waylore);
});

describe('in development', () => {
  test.each(['/', '/game/', './'])('lazy chunks and images are served under the base %s', async (base) => {
    await expectArticle(await develop(gameProject(GAME), { base }));
  });

  test('an edit reloads the game, and an error shows in the overlay until it is mended', async () => {
    const dir = gameProject(GAME);
    const page = await develop(dir);
    await expectArticle(page);

    writeFiles(dir, BROKEN);
    await page.locator('vite-error-overlay').getByText('docs/wiki/well.md:6').first().waitFor();

    writeFiles(dir, { [WELL]: well('It is dry.') });
    await page.getByText('It is dry.').waitFor();
    expect(await page.locator('vite-error-overlay').count()).toBe(0);
  });

  test('the overlay stays above encounters, whenever they open, and takes Escape first', async () => {
    const page = await develop(
      gameProject({
        ...GAME,
        ...BROKEN,
        'assets/data/events/drop.yaml': '{ id: drop, contentId: well, trigger: { type: drop, once: false } }',
        'index.html': `<encounter-panel></encounter-panel>${GAME['index.html']}`,
        'main.ts': GAME['main.ts'].replace(/if \(named.*/, "window.lore = lore; lore.trigger('drop');"),
      }),
    );
    const overlay = page.locator('vite-error-overlay');
    const text = page.locator('encounter-panel').getByText('See the');
    const onTop = () => page.evaluate('document.elementFromPoint(innerWidth / 2, innerHeight / 2).localName');
    await text.waitFor();
    await expect.poll(onTop).toBe('vite-error-overlay');

    await page.evaluate('lore.encounters.close()');
    await page.evaluate(`lore.encounters.open('drop')`);
    await text.waitFor();
    expect(await onTop()).toBe('vite-error-overlay');

    await page.keyboard.press('Escape');
    await overlay.waitFor({ state: 'detached' });
    expect(await onTop()).toBe('encounter-panel');
  });

  test('a game starts despite errors, and can take them over from the overlay', async () => {
    const page = await develop(
      gameProject({
        ...GAME,
        ...BROKEN,
        'index.html': `<content-health></content-health>${GAME['index.html']}`,
      }),
      {
        overlay: false,
      },
    );
    await page.locator('content-health').getByText('rope.md').first().waitFor({ state: 'attached' });
    await page.locator('wiki-panel').getByText('See the').waitFor();
    expect(await page.locator('vite-error-overlay').count()).toBe(0);
  });

  test('a page that was loading as edits came still gets its files', async () => {
    const dir = gameProject(GAME);
    const server = await serve(dir);
    const url = `${server.resolvedUrls.local[0]}@waylore/`;
    const folder = async () => (await (await fetch(`${url}index.json`)).json()).locales[0].folder;
    const before = await folder();
    for (const body of ['It is dry.', 'It is damp.', 'It is full.']) {
      const last = await folder();
      writeFiles(dir, { [WELL]: well(body) });
      await expect.poll(folder).not.toBe(last);
    }
    expect((await fetch(`${url}${before}/text.json`)).status).toBe(200);
  });

  test('code that runs in Node, as unit tests do, gets the content too', async () => {
    const { content } = await (await serve(gameProject(GAME))).ssrLoadModule('virtual:waylore');
    expect(JSON.stringify(await content.body('well'))).toContain('It is deep.');
  });

  test('`virtual:waylore/url` gives the address and loads nothing', async () => {
    const main = `import url from 'virtual:waylore/url'; document.title = url;`;
    const page = await develop(gameProject({ ...GAME, 'main.ts': main }));
    await expect.poll(() => page.title()).not.toBe('');
    const url = await page.title();
    expect(await page.evaluate((url) => performance.getEntriesByName(`${url}index.json`).length, url)).toBe(
      0,
    );
    expect((await (await fetch(`${url}index.json`)).json()).articles).toContain('well');
    expect((await fetch(`${url}docs/wiki/well.md`)).status).toBe(404);
  });
});

describe('a production build', () => {
  test.each([
    ['/', '/'],
    ['/game/', '/game/'],
    ['./', '/any/where/'],
  ])('with the base %s plays at %s', async (base, path) => {
    const dir = gameProject(GAME);
    await build(settings(dir, { base }));
    const page = await newPage();
    await page.goto(await hosted(join(dir, 'dist'), path));
    await expectArticle(page);
  });

  test('with --watch, follows edits and new articles, through an error', async () => {
    const dir = gameProject(GAME);
    const watcher = await build({ ...settings(dir), build: { watch: {} } });
    onTestFinished(() => watcher.close());
    const events = [];
    watcher.on('event', ({ code }) => events.push(code));
    const articles = () => JSON.parse(readFileSync(join(dir, 'dist/waylore/index.json'), 'utf8')).articles;
    await expect.poll(() => events).toContain('END');

    writeFiles(dir, BROKEN);
    await expect.poll(() => events).toContain('ERROR');
    writeFiles(dir, { 'docs/wiki/rope.md': '---\nid: rope\n---\nIt is frayed.' });
    await expect.poll(articles).toContain('rope');
  });

  test('needs no top-level await', async () => {
    const built = build({
      ...settings(gameProject(GAME)),
      build: { rolldownOptions: { output: { format: 'iife' } } },
    });
    await expect(built).resolves.toHaveProperty('output');
  });

  test('keeps bodies out of the scripts', async () => {
    const { output } = await build(settings(gameProject(GAME)));
    const holders = output.filter((file) => String(file.code ?? file.source).includes('It is deep.'));
    expect(new Set(holders.map(({ fileName }) => fileName.split('.').at(-1)))).toEqual(new Set(['json']));
  });

  test('fails on errors, and names the file and line', async () => {
    await expect(build(settings(gameProject({ ...GAME, ...BROKEN })))).rejects.toThrow('docs/wiki/well.md:6');
  });

  test('writes types under which a misspelt ID does not compile', async () => {
    const compilerOptions = { module: 'preserve', strict: true, noEmit: true, types: [] };
    const dir = gameProject({
      ...GAME,
      'tsconfig.json': JSON.stringify({ compilerOptions, files: ['main.ts', '.waylore/types.d.ts'] }),
    });
    await build(settings(dir));
    expect(await typeCheck(dir)).toMatchObject({ status: 0, stdout: '' });

    writeFiles(dir, { 'main.ts': readFileSync(join(dir, 'main.ts'), 'utf8').replace("'well'", "'wel'") });
    expect((await typeCheck(dir)).stdout).toMatch(/^main\.ts.*"wel"/);
  });
});

describe('a world', () => {
  const HALL = 'world/rooms/hall.md';
  const hall = (prose, keys = '') => `---\n${keys}\n---\n## first-visit\n${prose}\n## revisit\n## examined\n`;
  const WORLD_GAME = {
    ...GAME,
    'waylore.config.ts': "export default { world: 'world' };",
    'world/game.md': '---\nstarting_room: hall\n---\n',
    [HALL]: hall('It is cold.'),
    'main.ts': `
      import content from 'virtual:waylore';
      import { createRuntime, createWalker, loadWorld } from 'waylore/runtime';
      document.body.append(createWalker(createRuntime({ content }), await loadWorld(content)).scene().description);`,
  };

  test('reloads on an edit, and shows its errors in the overlay', async () => {
    const dir = gameProject(WORLD_GAME);
    const page = await develop(dir);
    await page.getByText('It is cold.').waitFor();
    writeFiles(dir, { [HALL]: hall('It is odd.', 'exit_n: "[[hal]]"') });
    await page.getByText('It is odd.').waitFor();
    await page.locator('vite-error-overlay').getByText(`${HALL}:2`).first().waitFor();
    writeFiles(dir, { [HALL]: hall('It is warm.') });
    await page.getByText('It is warm.').waitFor();
  });

  test('is a module of its own, typed, which follows edits', async () => {
    const compilerOptions = { module: 'preserve', strict: true, noEmit: true, types: ['waylore/client'] };
    const dir = gameProject({
      ...WORLD_GAME,
      'tsconfig.json': JSON.stringify({ compilerOptions, files: ['main.ts'] }),
      'main.ts': `
        import { world } from 'virtual:waylore/world';
        document.body.append(world.rooms.hall.descriptions.firstVisit);`,
    });
    const page = await develop(dir);
    await page.getByText('It is cold.').waitFor();
    writeFiles(dir, { [HALL]: hall('It is warm.') });
    await page.getByText('It is warm.').waitFor();
    expect(await typeCheck(dir)).toMatchObject({ status: 0, stdout: '' });

    const { output } = await build(settings(dir));
    expect(output.map(({ fileName }) => fileName.split('.').at(-1)).sort()).toEqual(['html', 'js']);
    expect(output[0].code).toContain('It is warm.');
  });

  test('is asked for in vain in a project without one', async () => {
    const dir = gameProject({ ...GAME, 'main.ts': "import 'virtual:waylore/world';" });
    await expect(build(settings(dir))).rejects.toThrow('needs a world');
  });

  test('has its walker only in a game that imports it', async () => {
    const hasWalker = async (files) => {
      const { output } = await build(settings(gameProject(files)));
      return output.some(({ code }) => /lockedExits|whenFlags|startingRoom/.test(code ?? ''));
    };
    expect([await hasWalker(WORLD_GAME), await hasWalker(GAME)]).toEqual([true, false]);
  });
});
