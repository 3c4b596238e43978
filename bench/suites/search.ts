import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { serveFolder } from '../../tooling/src/serve.ts';
import { type Bench, medians, report, versus } from '../bench.ts';
import type { Command } from '../commands.ts';
import { materialBuild } from '../peers.ts';
import {
  ask,
  type Box,
  type Browser,
  inBrowser,
  materialBox,
  openBox,
  type Tab,
  wayloreBoxes,
} from '../search/boxes.ts';
import { CORPORA, type Corpus } from '../search/corpora.ts';
import { KINDS, type Query, queriesFor } from '../search/queries.ts';
import { pagesOf, plainWiki, writeFiles } from '../wikis.ts';

const MOST_KILOBYTES = 500;
const GENERATED = { language: 'en', questions: {} } as const;
const LANGUAGES = { en: 'English', zh: 'Chinese' };

/** A query, and the boxes that missed its page. */
interface Outcome extends Query {
  readonly language: Corpus['language'];
  readonly missed: string[];
}

/** Opens a box in a tab that has nothing cached. */
async function inBox<Result>(
  browser: Browser,
  box: Box,
  work: (tab: Tab, open: () => Promise<void>) => Promise<Result>,
): Promise<Result> {
  const [server, tab] = await Promise.all([serveFolder(box.folder), browser.newPage()]);
  try {
    // A corpus may show pictures from other sites.
    await tab.route(
      ({ origin }) => origin !== new URL(server.url).origin,
      (route) => route.abort(),
    );
    return await work(tab, () => openBox(tab, server.url, box));
  } finally {
    await tab.close();
    await server.close();
  }
}

/** A wiki as Material can build it: with a front page, and without the templates that its own theme had. */
function copyOf(bench: Bench, wiki: string): string {
  const copy = writeFiles(bench.folder('corpus'), [['index.md', 'Home']]);
  cpSync(wiki, copy, { recursive: true });
  const read = (page: string): string => readFileSync(join(wiki, page), 'utf8');
  return writeFiles(
    copy,
    pagesOf(wiki).map((page) => [page, read(page).replace(/^template: .*\n/m, '')]),
  );
}

async function outcomesIn(
  bench: Bench,
  browser: Browser,
  material: Command | undefined,
  wiki: string,
  corpus: Omit<Corpus, 'folder'>,
): Promise<Outcome[]> {
  const { language } = corpus;
  const peer = material && (await materialBox(bench, material, wiki, language));
  const { titles, ...ours } = await wayloreBoxes(bench, wiki, language);
  // A page is asked for by its title only where both tools show that title.
  const agreed = new Map([...titles].filter(([page, title]) => !peer || peer.titles.get(page) === title));
  const outcomes = queriesFor(corpus, agreed, bench.seed).map(
    (query): Outcome => ({ ...query, language, missed: [] }),
  );
  for (const [name, box] of Object.entries({ ...ours, ...(peer && { Material: peer }) })) {
    await inBox(browser, box, async (tab, open) => {
      await open();
      for (const { kind, text, answers, missed } of outcomes) {
        const shown = (await ask(tab, box, text)).slice(0, KINDS[kind].among);
        if (!answers.some((page) => shown.includes(page))) missed.push(name);
      }
    });
  }
  return outcomes;
}

function reportKind(
  work: string,
  outcomes: readonly Outcome[],
  target: number | undefined,
  hasPeer: boolean,
): void {
  const misses = (box: string): Outcome[] => outcomes.filter(({ missed }) => missed.includes(box));
  const theirs = misses('Material').length;
  for (const box of ['site', 'panel']) {
    const ours = misses(box);
    const share = 1 - ours.length / outcomes.length;
    const figures = `${(share * 100).toFixed(1)}% of ${outcomes.length}: ${ours.length} misses`;
    const met = share >= (target ?? 0) && (!hasPeer || ours.length <= theirs / 2);
    report(`${work}, ${box}`, hasPeer ? `${figures}, Material ${theirs}` : figures, met);
    for (const { text } of ours) report('', `  ${text}`);
  }
}

/** How often the search boxes of the site, the panel and Material show the right page. */
export async function search(bench: Bench): Promise<void> {
  const { corpora } = bench;
  const material = materialBuild();
  if (!corpora) console.log('  Real wikis are left out: give their folder as --corpora.');
  const outcomes: Outcome[] = [];
  await inBrowser(async (browser) => {
    outcomes.push(...(await outcomesIn(bench, browser, material, plainWiki(bench, 300), GENERATED)));
    for (const corpus of corpora ? CORPORA : []) {
      const wiki = copyOf(bench, join(corpora ?? '', corpus.folder));
      outcomes.push(...(await outcomesIn(bench, browser, material, wiki, corpus)));
    }
  });
  for (const [code, language] of Object.entries(LANGUAGES)) {
    for (const [kind, { name, target }] of Object.entries(KINDS)) {
      const own = outcomes.filter((outcome) => outcome.kind === kind && outcome.language === code);
      if (own.length > 0) reportKind(`${language}: ${name}`, own, target, material !== undefined);
    }
  }
}

/** From asking for the page until a query's results show, which must have its page. */
function timeToAnswer(browser: Browser, box: Box, { text, answers }: Query): Promise<number> {
  return inBox(browser, box, async (tab, open) => {
    const start = performance.now();
    await open();
    const shown = await ask(tab, box, text);
    if (!answers.some((page) => shown.includes(page))) throw new Error(`"${text}" was not answered.`);
    return performance.now() - start;
  });
}

/** Of all that search loads for a first answer, as gzip. */
function kilobytesToAnswer(browser: Browser, box: Box, { text }: Query): Promise<number> {
  return inBox(browser, box, async (tab, open) => {
    const bodies: Promise<Buffer>[] = [];
    tab.context().on('response', (response) => {
      if (/\/pagefind\/|\/_waylore\/search\/|\/(terms|postings-\d+|passages-\d+)\.json/.test(response.url()))
        bodies.push(response.body());
    });
    await open();
    await ask(tab, box, text);
    return (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
  });
}

/** How soon a reader with nothing cached has a first answer at 1,000 pages. */
export async function answer(bench: Bench): Promise<void> {
  const material = materialBuild();
  if (!material) return;
  const wiki = plainWiki(bench, 1000);
  const peer = await materialBox(bench, material, wiki, 'en');
  const { site, panel, titles } = await wayloreBoxes(bench, wiki, 'en');
  const [query] = queriesFor(GENERATED, titles, bench.seed);
  await inBrowser(async (browser) => {
    if (!query) return;
    const times = await medians(bench.runs, {
      site: () => timeToAnswer(browser, site, query),
      panel: () => timeToAnswer(browser, panel, query),
      peer: () => timeToAnswer(browser, peer, query),
    });
    versus('A first answer, 1,000 pages, site', times.site, 'Material', times.peer, 2);
    versus('A first answer, 1,000 pages, panel', times.panel, 'Material', times.peer, 2);
  });
}

/** What a first answer downloads at 10,000 pages: for five titles, each also with a typo and in a question. */
export async function download(bench: Bench): Promise<void> {
  const { titles, ...boxes } = await wayloreBoxes(bench, plainWiki(bench, 10_000), 'en');
  await inBrowser(async (browser) => {
    for (const [name, box] of Object.entries(boxes)) {
      const sizes: number[] = [];
      for (const query of queriesFor(GENERATED, titles, bench.seed).slice(0, 15)) {
        sizes.push(Math.round(await kilobytesToAnswer(browser, box, query)));
      }
      const [least, most] = [Math.min(...sizes), Math.max(...sizes)];
      const figures = `${least} to ${most} kB gzip (limit ${MOST_KILOBYTES} kB)`;
      report(`A first answer, 10,000 pages, ${name}`, figures, most <= MOST_KILOBYTES);
    }
  });
}
