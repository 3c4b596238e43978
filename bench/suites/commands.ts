import { appendFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Editor } from '../../tooling/src/editor.ts';
import { type Bench, timeOnce } from '../bench.ts';
import { REPO, timeCommand, waylore } from '../commands.ts';
import { astro } from '../peers.ts';
import { withPackages } from '../servers.ts';
import { atTwoSizes, type Story, story, type Times } from '../story.ts';
import { writeFiles } from '../wikis.ts';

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

async function* inEditor({ dir }: Story): Times {
  const editor = await Editor.start(dir);
  const file = 'people/p0.md';
  const atId = editor.type(file, editor.textOf(file).replace('id: people', '$&‸'));
  try {
    await editor.checked(file);
    const context = { includeDeclaration: true };
    yield [
      'lsp: references',
      await timeOnce(() => editor.ask('textDocument/references', { ...atId, context })),
    ];
    yield [
      'lsp: rename',
      await timeOnce(() => editor.ask('textDocument/rename', { ...atId, newName: 'people.new' })),
    ];
  } finally {
    await editor.stop();
  }
}

async function* withAstro(bench: Bench, { dir }: Story): Times {
  const site = bench.folder('astro');
  for (const path of ['astro.config.js', 'src'])
    cpSync(join(REPO, 'examples/astro', path), join(site, path), { recursive: true });
  const config = join(site, 'src/content.config.js');
  writeFileSync(
    config,
    readFileSync(config, 'utf8').replace('wayloreLoader({', `$& dir: ${JSON.stringify(dir)},`),
  );
  yield ['astro sync, with the loader', await timeCommand(astro('sync'), withPackages(site, 'astro'))];

  const building = (): Promise<number> => timeCommand(waylore('build', '--out', bench.folder('site')), dir);
  yield ['build', await building()];
  const settings = { site: { ...SETTINGS.site, components: { header: 'Header.astro' } } };
  writeFiles(withPackages(dir, 'astro'), [
    ['Header.astro', '<p>{Astro.props.title}</p><slot />'],
    ['waylore.config.mjs', `export default ${JSON.stringify(settings)};`],
  ]);
  yield ['build, with a component', await building()];
}

/** One project's life, in order. Each step finds the cache that the last one left. */
async function* timesOf(bench: Bench, pages: number): Times {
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
  yield* withAstro(bench, game);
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

export function commands(bench: Bench): Promise<void> {
  return atTwoSizes((pages) => timesOf(bench, pages));
}
