/** Prints what the elements cost at 100 and at 10,000, and a search beside bare minisearch. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createScratch } from '@waylore/content/scratch';
import { loadContent } from '@waylore/runtime';
import { passagesOf, searchBundle } from '@waylore/runtime/search';
import { launchChromium } from '@waylore/tooling/chromium';
import { serveFolder } from '@waylore/tooling/serve';
import MiniSearch from 'minisearch';
import { buildBundle, buildGame } from './build.ts';
import { largeProject } from './project.ts';

const [SMALL, LARGE] = [100, 10_000];
const ROUNDS = 15;
const CALLS = 10;

/** Each runs in the page, with `call` counting up, and is timed until its layout is done. */
const WORK = {
  'Opening an article': `lore.wiki.open('a' + (call + 1)); await shown(wiki, lore.wiki.title('a' + (call + 1)))`,
  'Opening the contents, then an article': `lore.wiki.open(); await shown(wiki, 'Contents'); lore.wiki.open('a1'); await shown(wiki, 'Entry 00001')`,
  'Adding a journal entry': `lore.journal.addEntry({ contentId: 'a' + call }); await journal.updateComplete`,
  'Scrolling the journal': `const body = journal.shadowRoot.querySelector('[part=body]');
    body.scrollTop = 600 * (call + 1); body.dispatchEvent(new Event('scroll')); await journal.updateComplete`,
};

const timed = (work: string): string => `(async () => {
  const [wiki, journal] = ['wiki-panel', 'journal-list'].map((tag) => document.querySelector(tag));
  async function shown({ shadowRoot }, title) {
    while (shadowRoot.querySelector('h1')?.textContent !== title) {
      await new Promise((resolve) => new MutationObserver((_, self) => resolve(self.disconnect()))
        .observe(shadowRoot, { subtree: true, childList: true, characterData: true }));
    }
  }
  lore.restore(saved);
  await journal.updateComplete;
  journal.shadowRoot.querySelector('[part=body]').scrollTop = 0;
  await new Promise(requestAnimationFrame);
  const start = performance.now();
  for (let call = 0; call < ${CALLS}; call++) { ${work}; document.body.offsetHeight; }
  return (performance.now() - start) / ${CALLS};
})()`;

/** Takes the two in turn, so that a noisy moment hits both, and prints their medians. */
async function compare(name: string, base: () => unknown, other: () => unknown): Promise<void> {
  const samples: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    samples[0].push(Number(await base()));
    samples[1].push(Number(await other()));
  }
  const [first = 0, second = 0] = samples.map(
    (times) => times.sort((left, right) => left - right)[ROUNDS >> 1],
  );
  console.log(
    `${name.padEnd(56)} ${(second / first).toFixed(2)}x: ${first.toFixed(2)} ms, then ${second.toFixed(2)} ms`,
  );
}

async function measureElements(dir: string): Promise<void> {
  const [server, browser] = await Promise.all([serveFolder(dir), launchChromium()]);
  async function openWith(count: number) {
    const page = await browser.newPage();
    await page.goto(server.url);
    await page.evaluate(`start('${count}').then(() => lore.batch(() => {
      for (let entry = 0; entry < ${count}; entry++) lore.journal.addEntry({ contentId: 'a' + entry });
    })).then(() => { window.saved = lore.save(); })`);
    return page;
  }
  try {
    const [small, large] = [await openWith(SMALL), await openWith(LARGE)];
    for (const [name, work] of Object.entries(WORK)) {
      await compare(
        `${name}, 100 then 10,000`,
        () => small.evaluate(timed(work)),
        () => large.evaluate(timed(work)),
      );
    }
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}

async function measureSearch(bundle: string): Promise<void> {
  const content = await loadContent(bundle, { read: (path) => JSON.parse(readFileSync(path, 'utf8')) });
  const passages = (await Promise.all(content.index.articles.map((id) => passagesOf(content, id)))).flat();
  const bare = new MiniSearch({ fields: ['heading', 'text'] });
  bare.addAll(passages.map((passage, id) => ({ ...passage, id })));
  const words = passages[1]?.text.split(' ').slice(0, CALLS) ?? [];
  const time =
    (queries: readonly string[], find: (query: string) => unknown) => async (): Promise<number> => {
      const start = performance.now();
      for (const query of queries) await find(query);
      return (performance.now() - start) / queries.length;
    };
  const kinds = [
    ['A word', words, { prefix: true }],
    ['Two words', words.map((word, index) => `${word} ${words.at(index - 1)}`), { prefix: true }],
    ['A typo', words.map((word) => `v${word.slice(1)}`), { prefix: true, fuzzy: 1 }],
  ] as const;
  for (const [name, queries, options] of kinds) {
    const peer = time(queries, (query) => bare.search(query, options));
    const inPanel = time(queries, async (query) => {
      const { pages, hits } = await searchBundle(content, query, () => true);
      return Promise.all(pages.slice(0, 8).map(async (page) => (await hits(page))[0]?.excerpt));
    });
    await compare(`${name}, minisearch then the panel's`, peer, inPanel);
  }
}

const { dir, remove } = createScratch({});
try {
  await buildGame(dir);
  for (const count of [SMALL, LARGE]) await buildBundle(largeProject(count), join(dir, `${count}`));
  await measureElements(dir);
  await measureSearch(join(dir, `${LARGE}`));
} finally {
  remove();
}
