import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Bench, duration, growth, report, versus } from '../bench.ts';
import { astro, starlightProject } from '../peers.ts';
import { type Browser, inBrowser } from '../search/boxes.ts';
import { devServer, LOOPBACK, type Server, served, timeEdit, until, viteGame } from '../servers.ts';
import { forgetCache, pagesOf, plainWiki, vault, writeFiles } from '../wikis.ts';

/** A page of a generated wiki. */
function pageIn(wiki: string): { page: string; path: string; id: string } {
  const page = pagesOf(wiki).findLast((path) => !path.endsWith('index.md')) ?? '';
  const segments = page.replace(/\.md$/, '').split(/[\\/]/);
  return { page, path: `${segments.join('/')}/`, id: segments.slice(-2).join('.') };
}

export async function dev(bench: Bench): Promise<void> {
  const wiki = plainWiki(bench, 1000);
  const { page, path, id } = pageIn(wiki);
  const starlight = bench.folder('starlight');
  const peer: Server = { command: (port) => astro('dev', ...LOOPBACK, port), cwd: starlight, path };
  await inBrowser(async (browser) => {
    const theirs = await timeEdit(bench, browser, peer, join(starlightProject(wiki, starlight), page));
    const site = await timeEdit(bench, browser, devServer(wiki, path), join(wiki, page));
    versus('An edit shows in waylore dev', site, 'Starlight', theirs, 4);
    const game = await timeEdit(
      bench,
      browser,
      viteGame(bench, wiki, `lore.wiki.open('${id}')`),
      join(wiki, page),
    );
    versus('An edit shows in a game, through Vite', game, 'Starlight', theirs, 4);
  });
}

async function editsIn(bench: Bench, browser: Browser, pages: number): Promise<Map<string, number>> {
  const wiki = plainWiki(bench, pages);
  const { page, path, id } = pageIn(wiki);
  writeFiles(wiki, [['assets/data/events/met.yaml', `id: met\ncontentId: ${id}\n`]]);
  const servers = {
    'waylore dev': devServer(wiki, path),
    'the preview': devServer(wiki, '_waylore/preview/?encounter=met'),
    'a game under Vite': viteGame(bench, wiki, `lore.wiki.open('${id}')`),
  };
  const times = new Map<string, number>();
  for (const [name, server] of Object.entries(servers))
    times.set(name, await timeEdit(bench, browser, server, join(wiki, page)));
  return times;
}

/** What an edit costs in a large wiki, against a small one. */
export function edits(bench: Bench): Promise<void> {
  return inBrowser(async (browser) => {
    const few = await editsIn(bench, browser, 24);
    for (const [name, many] of await editsIn(bench, browser, 10_000))
      growth(`24, then 10,000 pages, in ${name}`, few.get(name) ?? Number.NaN, many, 2);
  });
}

/** Searches for a page's last words as soon as the first page shows. */
async function timeFirstSearch(browser: Browser, wiki: string, work: string): Promise<void> {
  const { page, path } = pageIn(wiki);
  const query = readFileSync(join(wiki, page), 'utf8').match(/^summary: (.*)/m)?.[1] ?? '';
  await served(browser, devServer(wiki, path), async (tab, started) => {
    const shown = performance.now();
    await tab.keyboard.press('/');
    await tab.keyboard.insertText(query.split(' ').slice(0, 3).join(' '));
    await until('a result', () => tab.locator('dialog li').count());
    const wait = performance.now() - shown;
    report(
      work,
      `${duration(wait)} after the first page, which took ${duration(shown - started)}`,
      wait <= 1000,
    );
  });
}

export function firstSearch(bench: Bench): Promise<void> {
  return inBrowser(async (browser) => {
    for (const [name, make] of Object.entries({ plain: plainWiki, vault })) {
      const wiki = make(bench, 10_000);
      forgetCache(wiki);
      await timeFirstSearch(browser, wiki, `10,000 ${name} pages, cold`);
      await timeFirstSearch(browser, wiki, `10,000 ${name} pages, again`);
    }
  });
}
