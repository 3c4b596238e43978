import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '../tooling/src/port.ts';
import { type Bench, medians } from './bench.ts';
import { type Command, launch, REPO, waylore } from './commands.ts';
import { peersFolder } from './peers.ts';
import type { Browser } from './search/boxes.ts';
import { editPage, writeFiles } from './wikis.ts';

export type Tab = Awaited<ReturnType<Browser['newPage']>>;

const PATIENCE = 180_000;
export const LOOPBACK = ['--host', '127.0.0.1', '--port'];

export interface Server {
  readonly command: (port: string) => Command;
  readonly cwd: string;
  /** The address of the page to open. */
  readonly path: string;
}

/** Playwright's own waiting backs off to half a second, which is too coarse here. */
export async function until(what: string, isDone: () => Promise<unknown>): Promise<void> {
  for (const start = Date.now(); Date.now() - start < PATIENCE; await sleep(10)) {
    if (await isDone().catch(() => false)) return;
  }
  throw new Error(`Waited in vain for ${what}.`);
}

/** Starts a server, and gives `work` a tab that shows its page. */
export async function served<Result>(
  browser: Browser,
  { command, cwd, path }: Server,
  work: (tab: Tab, started: number) => Promise<Result>,
): Promise<Result> {
  const [port, tab] = await Promise.all([freePort(), browser.newPage()]);
  const url = `http://127.0.0.1:${port}/${path}`;
  const started = performance.now();
  const server = launch(command(String(port)), cwd);
  try {
    await until(url, async () => (await fetch(url)).ok);
    await tab.goto(url, { timeout: PATIENCE });
    return await work(tab, started);
  } finally {
    await tab.close();
    server.kill();
  }
}

/** From saving a file until an open tab, left to itself, shows the new word. */
export function timeEdit({ runs }: Bench, browser: Browser, server: Server, file: string): Promise<number> {
  return served(browser, server, async (tab) => {
    async function edit(): Promise<number> {
      await sleep(1500);
      const start = performance.now();
      const added = tab.getByText(editPage(file));
      await until(`an edit to ${file}`, () => added.count());
      return performance.now() - start;
    }
    await edit();
    return (await medians(2 * runs + 1, { edit })).edit;
  });
}

export function devServer(wiki: string, path: string): Server {
  return { command: (port) => waylore('dev', '--port', port), cwd: wiki, path };
}

/** Lets a folder import Waylore, and these peers. */
export function withPackages(folder: string, ...peers: string[]): string {
  writeFiles(folder, [['node_modules/.keep', '']]);
  symlinkSync(REPO, join(folder, 'node_modules/waylore'), 'junction');
  for (const name of peers)
    symlinkSync(join(peersFolder(), 'node_modules', name), join(folder, 'node_modules', name), 'junction');
  return folder;
}

/** A game under Vite. `code` runs once it has `lore`. */
export function viteGame(bench: Bench, wiki: string, code: string): Server {
  const tags = ['wiki-panel', 'encounter-panel', 'journal-list'].map((tag) => `<${tag}></${tag}>`);
  const game = writeFiles(bench.folder('vite'), [
    ['index.html', `${tags.join('')}<script type="module" src="main.js"></script>`],
    [
      'main.js',
      `import content from 'virtual:waylore';
import { createRuntime } from 'waylore/runtime';
import { provideRuntime } from 'waylore/widgets';
window.lore = createRuntime({ content });
provideRuntime(lore);
${code}`,
    ],
    [
      'vite.config.mjs',
      `import { waylore } from 'waylore/vite';
export default { plugins: [waylore({ dir: ${JSON.stringify(wiki)} })], server: { fs: { strict: false } } };`,
    ],
  ]);
  const vite = join(peersFolder(), 'node_modules/vite/bin/vite.js');
  return {
    command: (port) => [process.execPath, vite, ...LOOPBACK, port],
    cwd: withPackages(game),
    path: '',
  };
}
