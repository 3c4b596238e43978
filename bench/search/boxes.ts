import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compile } from 'waylore';
import { launchChromium } from '../../tooling/src/chromium.ts';
import type { Bench } from '../bench.ts';
import { type Command, REPO, timeCommand, waylore } from '../commands.ts';
import { materialProject } from '../peers.ts';
import { pagesOf, writeFiles } from '../wikis.ts';

export type Browser = Awaited<ReturnType<typeof launchChromium>>;
export type Tab = Awaited<ReturnType<Browser['newPage']>>;

/** A search box, in a folder that is ready to be served. Its scripts run in the page. */
export interface Box {
  readonly folder: string;
  /** Opens the box, as a reader does before typing. */
  readonly open: string;
  /** A function that puts a query in the box, and gives what `pageOf` takes once the results show. */
  readonly ask: string;
  /** The path of a result's page in the wiki, without `.md`. */
  pageOf(result: string): string | undefined;
}

/** Ends once something that changes below `root` makes `isDone` true. */
const UNTIL = `((root, isDone) => new Promise((resolve) => {
  if (isDone()) return resolve();
  new MutationObserver((_, observer) => isDone() && resolve(observer.disconnect()))
    .observe(root, { subtree: true, childList: true, characterData: true });
}))`;

const PATH = '((link) => decodeURIComponent(link.pathname.slice(1)))';

const GAME = {
  'index.html': '<!doctype html><meta charset="utf-8"><script type="module" src="game.js"></script>',
  'game.js': `import { createRuntime, loadContent, provideRuntime } from './waylore.js';
window.started = loadContent('content/').then((content) => provideRuntime((window.lore = createRuntime({ content }))));`,
};

function withoutExtension(path: string): string {
  return path.replace(/\.md$/, '');
}

/** Builds a wiki as a site and as a game, and gives the titles of its pages too. */
export async function wayloreBoxes(
  bench: Bench,
  wiki: string,
  language: string,
): Promise<{ site: Box; panel: Box; titles: Map<string, string> }> {
  writeFiles(wiki, [['waylore.config.ts', `export default { roots: ['.'], locales: ['${language}'] };`]]);
  const [site, game] = [bench.folder('site'), writeFiles(bench.folder('game'), Object.entries(GAME))];
  await timeCommand(waylore('build', '--out', site), wiki);
  await timeCommand(waylore('bundle', '--out', join(game, 'content')), wiki);
  cpSync(`${REPO}dist/browser/waylore.js`, join(game, 'waylore.js'));
  const pages = [...(await compile(wiki)).editions[0].articles.values()].flatMap(
    ({ file, id, url, title }) => (file ? { path: withoutExtension(file), id, url, title } : []),
  );
  return {
    titles: new Map(pages.map(({ path, title }) => [path, title])),
    site: {
      folder: site,
      open: `document.querySelector('.wl-search-button').click()`,
      ask: `async (query) => {
        const [input, status] = ['input', '[role=status]'].map((part) => document.querySelector('dialog ' + part));
        status.textContent = '';
        input.value = query;
        input.dispatchEvent(new Event('input', { bubbles: true }));
        await ${UNTIL}(status, () => status.textContent);
        return [...document.querySelectorAll('dialog li > a:first-child')].map(${PATH});
      }`,
      pageOf: (result) => pages.find(({ url }) => url === result)?.path,
    },
    panel: {
      folder: game,
      open: `started.then(() => lore.wiki.open(lore.content.index.articles[0]))`,
      // A new panel has none of the last results.
      ask: `async (query) => {
        document.body.replaceChildren(document.createElement('wiki-panel'));
        const root = document.querySelector('wiki-panel').shadowRoot;
        await ${UNTIL}(root, () => root.querySelector('input'));
        root.querySelector('input').value = query;
        root.querySelector('input').dispatchEvent(new Event('input'));
        await ${UNTIL}(root, () => root.querySelector('[part=tally]'));
        return [...root.querySelectorAll('[part=result] a')].map((link) => link.dataset.article);
      }`,
      pageOf: (result) => pages.find(({ id }) => id === result)?.path,
    },
  };
}

/** Builds a wiki with Material for MkDocs, and gives the titles that it gave the pages too. */
export async function materialBox(
  bench: Bench,
  build: Command,
  wiki: string,
  language: string,
): Promise<Box & { titles: Map<string, string> }> {
  const project = materialProject(wiki, bench.folder('material'), {
    language,
    extensions: [
      'admonition',
      'attr_list',
      'md_in_html',
      'pymdownx.details',
      'pymdownx.superfences',
      'pymdownx.tabbed',
    ],
  });
  await timeCommand(build, project);
  const folder = join(project, 'site');
  const { docs } = JSON.parse(readFileSync(join(folder, 'search/search_index.json'), 'utf8'));
  const pages = new Set(pagesOf(wiki).map(withoutExtension));
  const pageOf = (url: string): string | undefined =>
    [url.slice(0, -1), `${url}index`, `${url}README`].find((path) => pages.has(path));
  const titles = (docs as { location: string; title: string }[]).flatMap(({ location, title }) => {
    const path = !location.includes('#') && pageOf(decodeURIComponent(location));
    return path ? [[path, title.replace(/<[^>]*>|\u200b/g, '').replaceAll('&amp;', '&')] as const] : [];
  });
  return {
    folder,
    titles: new Map(titles),
    open: `document.querySelector('.md-search__input').focus()`,
    ask: `async (query) => {
      const [input, status] = ['__input', '-result__meta'].map((part) => document.querySelector('.md-search' + part));
      status.textContent = '';
      input.value = query;
      input.dispatchEvent(new KeyboardEvent('keyup'));
      await ${UNTIL}(status, () => /^\\d|^No |找到/.test(status.textContent));
      await new Promise((resolve) => setTimeout(resolve));
      return [...document.querySelectorAll('.md-search-result__item > a:first-child')].map(${PATH});
    }`,
    pageOf,
  };
}

export async function openBox(tab: Tab, url: string, box: Box): Promise<void> {
  await tab.goto(url);
  await tab.evaluate(box.open);
}

/** The pages that a box shows for a query, best first. */
export async function ask(tab: Tab, box: Box, query: string): Promise<(string | undefined)[]> {
  const results = await tab.evaluate<string[]>(`(${box.ask})(${JSON.stringify(query)})`);
  return results.map(box.pageOf);
}

export async function inBrowser(work: (browser: Browser) => Promise<void>): Promise<void> {
  const browser = await launchChromium();
  await work(browser).finally(() => browser.close());
}
