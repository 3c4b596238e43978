import { readdirSync, renameSync, watch as watchFolder } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { scratchProject, writeFiles } from '../test/scratch.ts';
import { withId } from '../test/wiki.ts';
import { compile, watch, writeOutput } from './index.ts';

// The calls are real, but for those in which a test plays the part of Windows.
vi.mock('node:fs', { spy: true });
afterEach(() => vi.resetAllMocks());

const compiled = (files) => compile(scratchProject(files), { cache: false });
const config = (settings) => ({ 'waylore.config.mjs': `export default ${JSON.stringify(settings)};` });
const faultsOf = ({ diagnostics }) => diagnostics.map(({ code, file }) => `${code} ${file}`);
const urlsOf = ({ editions }) => [...editions[0].articles.values()].map(({ url }) => url).sort();

describe('names that differ only in letter case', () => {
  test.each([
    [['Items.md', 'items/index.md'], ['', 'Items/', 'items~/'], 'items/index.md'],
    [['Beasts.md', 'beasts/wolf.md'], ['', 'beasts/', 'beasts/wolf/'], 'Beasts.md'],
  ])('%j are published apart', async (files, urls, moved) => {
    const registry = await compiled(Object.fromEntries(files.map((file) => [file, 'Words.'])));
    expect(urlsOf(registry)).toEqual(urls);
    expect(faultsOf(registry)).toEqual([`url-case ${moved}`]);
  });

  test("a file keeps out of a page's folder", async () => {
    const { assets } = await compiled({ 'maps.md': '![](Maps/fen.png)', 'Maps/fen.png': '' });
    expect([...assets.values()]).toEqual(['Maps~/fen.png']);
  });
});

describe('the places of a project', () => {
  const gameIn = (wiki, data) => ({
    [`${wiki}/wolf.md`]: withId('wolf', 'It has {{data.beasts.teeth}} teeth.'),
    [`${data}/events/wolf.yaml`]: 'id: howl\ncontentId: wolf\ntrigger: { type: night }',
    [`${data}/strings/en.yaml`]: 'run: Run',
    [`${data}/tables/beasts.yaml`]: 'teeth: 42',
  });
  const paths = (data, slash) => ({
    encounters: [[data, 'events', '**', '*.yaml'].join(slash)],
    strings: [data, 'strings'].join(slash),
    tables: [data, 'tables'].join(slash),
  });
  const resultOf = (registry) => ({
    urls: urlsOf(registry),
    codes: registry.diagnostics.map(({ code }) => code),
    encounters: registry.structure.encounters.map(({ id }) => id),
    strings: registry.structure.strings,
  });

  test.each([
    ['capitals', gameIn('Docs/Wiki', 'Assets/Data')],
    [
      'backslashes',
      { ...gameIn('my/lore', 'my/data'), ...config({ roots: ['my\\lore'], paths: paths('my\\data', '\\') }) },
    ],
    [
      'a config in other capitals',
      { ...gameIn('lore', 'Data'), ...config({ roots: ['Lore'], paths: paths('data', '/') }) },
    ],
  ])('are found with %s', async (_, files) => {
    const plain = resultOf(await compiled(gameIn('docs/wiki', 'assets/data')));
    expect(plain.encounters).toEqual(['howl']);
    expect(resultOf(await compiled(files))).toEqual(plain);
  });

  test('are watched under other capitals', async () => {
    const dir = scratchProject(gameIn('Docs/Wiki', 'Assets/Data'));
    const watcher = watch(dir);
    onTestFinished(() => watcher.close());
    await watcher.current();
    writeFiles(dir, { 'Assets/Data/events/more.yaml': 'id: bite\ncontentId: wolf' });
    await expect.poll(async () => (await watcher.current()).counts.encounters, { timeout: 30_000 }).toBe(2);
  });

  test('are reported where the config names one that matches nothing', async () => {
    const { diagnostics } = await compiled({ 'a.md': '', ...config({ paths: paths('data', '/') }) });
    expect(diagnostics.map(({ message }) => message).sort()).toEqual(
      ['events/**/*.yaml', 'strings', 'tables'].map((path) => `Nothing matches "data/${path}".`),
    );
  });
});

test('the `change` that Windows reports on the folder of a new file compiles nothing', async () => {
  const dir = scratchProject({ 'docs/wiki/a.md': '', 'dist/index.html': '' });
  const watcher = watch(dir);
  onTestFinished(() => watcher.close());
  const first = await watcher.current();
  const [, , report] = vi.mocked(watchFolder).mock.calls.find(([folder]) => folder === dir);
  report('change', 'dist');
  expect(await watcher.current()).toBe(first);
  report('change', 'docs\\wiki\\a.md');
  expect(await watcher.current()).not.toBe(first);
});

describe('an output in which a file is held open', () => {
  const write = (out, name) => writeOutput(out, async (folder) => writeFiles(folder, { [name]: '' }));
  function refuse() {
    throw Object.assign(new Error('operation not permitted'), { code: 'EPERM' });
  }

  test('is replaced once the file is let go', async () => {
    const out = join(scratchProject({}), 'site');
    await write(out, 'old.html');
    vi.mocked(renameSync).mockImplementationOnce(refuse).mockImplementationOnce(refuse);
    await write(out, 'new.html');
    expect(readdirSync(out)).toContain('new.html');
  });

  test('otherwise stays, and the message names the cause', async () => {
    const out = join(scratchProject({}), 'site');
    await write(out, 'old.html');
    vi.mocked(renameSync).mockImplementation(refuse);
    await expect(write(out, 'new.html')).rejects.toThrow('a file in it, open');
    expect(readdirSync(out)).toContain('old.html');
  });
});
