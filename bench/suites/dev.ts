import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { launchChromium } from '../../tooling/src/chromium.ts';
import { freePort } from '../../tooling/src/port.ts';
import { type Bench, medians, versus } from '../bench.ts';
import { type Command, launch, REPO, waylore } from '../commands.ts';
import { astro, peersFolder, starlightProject } from '../peers.ts';
import { editPage, pagesOf, plainWiki, writeFiles } from '../wikis.ts';

type Browser = Awaited<ReturnType<typeof launchChromium>>;

const PATIENCE = 180_000;

interface Server {
  readonly command: (port: string) => Command;
  readonly cwd: string;
  /** The address of the page, and its source. */
  readonly path: string;
  readonly file: string;
}

async function untilServed(url: string): Promise<void> {
  for (const start = Date.now(); Date.now() - start < PATIENCE; await sleep(200)) {
    if ((await fetch(url).catch(() => undefined))?.ok) return;
  }
  throw new Error(`Nothing answered at ${url}.`);
}

/** From saving a file until an open tab, left to reload by itself, shows the new word. */
async function timeEdit(
  bench: Bench,
  browser: Browser,
  { command, cwd, path, file }: Server,
): Promise<number> {
  const port = await freePort();
  const server = launch(command(String(port)), cwd);
  const tab = await browser.newPage();
  async function edit(): Promise<number> {
    await sleep(2000);
    const start = performance.now();
    const added = tab.getByText(editPage(file));
    // Playwright's own waiting backs off to half a second, which is too coarse here.
    while (!(await added.count().catch(() => 0))) {
      if (performance.now() - start > PATIENCE) throw new Error(`The edit to ${file} never showed.`);
      await sleep(10);
    }
    return performance.now() - start;
  }
  try {
    await untilServed(`http://127.0.0.1:${port}/${path}`);
    await tab.goto(`http://127.0.0.1:${port}/${path}`, { timeout: PATIENCE });
    await edit();
    return (await medians(bench.runs, { edit })).edit;
  } finally {
    await tab.close();
    server.kill();
  }
}

function viteGame(bench: Bench, wiki: string, id: string): string {
  const game = writeFiles(bench.folder('vite'), [
    ['index.html', '<wiki-panel></wiki-panel><script type="module" src="main.js"></script>'],
    [
      'main.js',
      `import content from 'virtual:waylore';
import { createRuntime } from 'waylore/runtime';
import { provideRuntime } from 'waylore/widgets';
const lore = createRuntime({ content });
provideRuntime(lore);
lore.wiki.open(${JSON.stringify(id)});`,
    ],
    [
      'vite.config.mjs',
      `import { waylore } from 'waylore/vite';
export default { plugins: [waylore({ dir: ${JSON.stringify(wiki)} })], server: { fs: { strict: false } } };`,
    ],
    ['node_modules/.keep', ''],
  ]);
  symlinkSync(REPO, join(game, 'node_modules/waylore'), 'junction');
  return game;
}

export async function dev(bench: Bench): Promise<void> {
  const wiki = plainWiki(bench, 1000);
  const page = pagesOf(wiki).findLast((path) => !path.endsWith('index.md')) ?? '';
  const segments = page.replace(/\.md$/, '').split(/[\\/]/);
  const path = `${segments.join('/')}/`;
  const file = join(wiki, page);
  const starlight = bench.folder('starlight');
  const vite = join(peersFolder(), 'node_modules/vite/bin/vite.js');
  const loopback = ['--host', '127.0.0.1', '--port'];

  const browser = await launchChromium();
  try {
    const theirs = await timeEdit(bench, browser, {
      command: (port) => astro('dev', ...loopback, port),
      cwd: starlight,
      path,
      file: join(starlightProject(wiki, starlight), page),
    });
    const site = await timeEdit(bench, browser, {
      command: (port) => waylore('dev', '--port', port),
      cwd: wiki,
      path,
      file,
    });
    versus('An edit shows in waylore dev', site, 'Starlight', theirs, 4);
    const game = await timeEdit(bench, browser, {
      command: (port) => [process.execPath, vite, ...loopback, port],
      cwd: viteGame(bench, wiki, segments.slice(-2).join('.')),
      path: '',
      file,
    });
    versus('An edit shows in a game, through Vite', game, 'Starlight', theirs, 4);
  } finally {
    await browser.close();
  }
}
