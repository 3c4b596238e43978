import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Editor } from '../../tooling/src/editor.ts';
import { type Bench, growth } from '../bench.ts';
import { timeCommand, waylore } from '../commands.ts';
import { type Story, story } from '../story.ts';

const PAGES = 300;
const SETTINGS = { site: { spoilers: 'omit' } };
const GERMAN = ['--locales', 'en,de'];

/** As a translator would, who leaves every word as it is but the first. */
function translate(file: string): void {
  const filled = readFileSync(file, 'utf8').replace(
    /^("[^"]*"),"((?:[^"]|"")*)",""/gm,
    (_, context, source: string) => `${context},"${source}","${source.replace(/(?<=^[A-Z][a-z]+) /, 'e ')}"`,
  );
  writeFileSync(file, filled);
}

async function timeCall(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function* inEditor({ dir }: Story): AsyncGenerator<[string, number]> {
  const editor = await Editor.start(dir);
  const file = 'people/p0.md';
  const atId = editor.type(file, editor.textOf(file).replace('id: people', '$&‸'));
  try {
    await editor.checked(file);
    const context = { includeDeclaration: true };
    yield [
      'lsp: references',
      await timeCall(() => editor.ask('textDocument/references', { ...atId, context })),
    ];
    yield [
      'lsp: rename',
      await timeCall(() => editor.ask('textDocument/rename', { ...atId, newName: 'people.new' })),
    ];
  } finally {
    await editor.stop();
  }
}

/** One project's life, in order. Each step finds the cache that the last one left. */
async function* timesOf(bench: Bench, pages: number): AsyncGenerator<[string, number]> {
  const game = story(bench, pages, SETTINGS);
  const { dir, articles } = game;
  const time = (...args: string[]): Promise<number> => timeCommand(waylore(...args), dir);
  const [po = '', csv = ''] = ['de.po', 'de.csv'].map((name) => join(bench.folder('text'), name));
  const moved = articles.at(-1)?.file ?? '';

  yield ['check, cold', await time('check', '--strict')];
  yield ['check', await time('check')];
  yield ['release', await time('release')];
  yield ['bundle', await time('bundle', '--out', bench.folder('bundle'))];
  yield ['build --offline', await time('build', '--offline', '--out', bench.folder('site'))];
  yield ['mv', await time('mv', moved, 'moved.md')];
  appendFileSync(join(dir, 'moved.md'), '\n[[p0]]\n');
  yield ['check --fix', await time('check', '--fix')];
  yield* inEditor(game);
  yield ['export-text, PO', await time('export-text', 'de', '--out', po, ...GERMAN)];
  yield ['export-text, CSV', await time('export-text', 'de', '--out', csv, ...GERMAN)];
  translate(csv);
  yield ['import-text', await time('import-text', csv, ...GERMAN)];
  await time('check', ...GERMAN);
  yield ['check, translated', await time('check', ...GERMAN)];
  yield ['export-text, translated', await time('export-text', 'de', '--out', po, ...GERMAN)];
  yield ['import-text, with nothing new', await time('import-text', po, ...GERMAN)];
  yield ['bundle, translated', await time('bundle', '--out', bench.folder('bundle'), ...GERMAN)];
}

/** Each command on a game of a usual size, and of ten times that. */
export async function commands(bench: Bench): Promise<void> {
  const usual = new Map<string, number>();
  for await (const [name, time] of timesOf(bench, PAGES)) usual.set(name, time);
  for await (const [name, time] of timesOf(bench, 10 * PAGES))
    growth(name, usual.get(name) ?? Number.NaN, time, 12);
}
