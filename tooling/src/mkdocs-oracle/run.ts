/**
 * Builds MkDocs projects with Material for MkDocs and with Waylore, and compares what each page shows: its words,
 * headings, emphasis, images and links. It fails on any difference that `known.ts` does not list.
 * Usage: node tooling/src/mkdocs-oracle/run.ts [PROJECT…] [--random COUNT] [--seed FIRST], with MKDOCS set to the
 * command unless that is `mkdocs`.
 */
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { unescape as percentDecode } from 'node:querystring';
import { parseArgs } from 'node:util';
import { type Addresses, type Article, compile, printHtml, type Registry } from '@waylore/content';
import { type Difference, differencesOf } from './compare.ts';
import { KNOWN } from './known.ts';
import { buildWithMaterial, WORK_FOLDER } from './material.ts';
import { writeRandomProject } from './random-pages.ts';
import { type Resolve, type Word, wordsOf } from './reading.ts';

const SHOWN_PER_PAGE = 2;
const ORIGIN = 'https://site.invalid';

function fileAt(site: string, url: string): string | undefined {
  const paths = /\.\w+$/.test(url) ? [url, `${url}/index.html`] : [`${url}/index.html`];
  return paths.map((path) => join(site, path)).find((path) => existsSync(path));
}

/** An address inside the site is its path from the top, or `broken` where MkDocs built nothing there. An anchor may be `absent`. */
function resolver(site: string, { url }: Article): Resolve {
  return (address) => {
    const target = address === undefined ? undefined : URL.parse(address, `${ORIGIN}/${url}`);
    if (!target) return 'broken';
    if (target.origin !== ORIGIN) return percentDecode(target.href.replace(/#only-\w+$/, ''));
    const path = percentDecode(target.pathname).replace(/\/$/, '');
    const file = fileAt(site, path);
    const anchor = percentDecode(target.hash.slice(1));
    if (!file) return 'broken';
    if (!anchor || !file.endsWith('.html')) return `${path}/`;
    return `${path}/#${anchor}${readFileSync(file, 'utf8').includes(` id="${anchor}"`) ? '' : ' absent'}`;
  };
}

async function wayloreHtml(article: Article, registry: Registry): Promise<string> {
  const addresses: Addresses = {
    article: ({ url }, anchor) => ({ href: `/${url}${anchor ? `#${anchor}` : ''}` }),
    asset: (file, attribute) => ({ [attribute]: `/${registry.assets.get(file)}` }),
  };
  const { titleId, heading, title } = article;
  const body = (await registry.body(article, addresses)).filter(
    (node) => typeof node === 'string' || node[1].class !== 'subtitle',
  );
  return printHtml(titleId === undefined ? body : [['h1', { id: titleId }, heading ?? title], ...body]);
}

/** Waylore shows the title above the body, wherever its heading stands. */
function titleFirst(words: Word[], { titleId }: Article): Word[] {
  const title = words.find(({ looks }) => looks.some((look) => look.startsWith('h1')))?.block;
  const isTitle = ({ block, text }: Word): boolean => block === title && !text.startsWith('<image');
  return titleId === undefined
    ? words
    : [...words.filter(isTitle), ...words.filter((word) => !isTitle(word))];
}

function describe({ material, waylore, looks }: Difference): string {
  const side = (words: readonly Word[], own: readonly string[] = []): string =>
    `${words
      .map(({ text }) => text)
      .join(' ')
      .slice(0, 100)} [${own}] in ${JSON.stringify(words[0]?.block.text.slice(0, 100) ?? '')}`;
  return `    MkDocs:  ${side(material, looks?.material)}\n    Waylore: ${side(waylore, looks?.waylore)}`;
}

/** Prints the first unlisted differences of each page, and gives the number of such pages. */
async function compareProject(project: string): Promise<number> {
  const registry = await compile(project, { cache: false });
  const site = buildWithMaterial(project, registry.project.roots[0] ?? '');
  const settings = readFileSync(join(project, 'mkdocs.yml'), 'utf8');
  const pagesByKind = new Map<string, number>();
  let [compared, alike, failed] = [0, 0, 0];
  for (const article of registry.editions[0].articles.values()) {
    if (article.file === undefined) continue;
    const built = fileAt(site, article.url);
    const addressOf = resolver(site, article);
    const differences = differencesOf(
      titleFirst(wordsOf(built ? readFileSync(built, 'utf8') : '', addressOf), article),
      wordsOf(await wayloreHtml(article, registry), addressOf),
    );
    const page = {
      source: readFileSync(join(project, article.file), 'utf8'),
      settings,
      article,
      differences,
    };
    const kinds = differences.map(
      (difference) => KNOWN.find(({ explains }) => explains(difference, page))?.reason,
    );
    for (const kind of new Set(kinds)) if (kind) pagesByKind.set(kind, (pagesByKind.get(kind) ?? 0) + 1);
    const unlisted = differences.filter((_, index) => !kinds[index]);
    compared++;
    if (differences.length === 0) alike++;
    if (unlisted.length === 0) continue;
    failed++;
    console.log(
      `  ${article.file}: ${unlisted.length} unlisted\n${unlisted
        .slice(0, SHOWN_PER_PAGE)
        .map(describe)
        .join('\n')}`,
    );
  }
  console.log(`${project}: ${compared} pages, ${alike} alike, ${failed} with unlisted differences`);
  for (const [reason, pages] of pagesByKind) console.log(`  ${String(pages).padStart(5)}  ${reason}`);
  return failed;
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { random: { type: 'string' }, seed: { type: 'string', default: '0' } },
});
const projects = positionals.map((folder) => resolve(folder));
if (values.random) {
  projects.push(join(WORK_FOLDER, 'random'));
  writeRandomProject(join(WORK_FOLDER, 'random'), Number(values.seed), Number(values.random));
}
if (projects.length === 0) {
  console.error('Usage: node tooling/src/mkdocs-oracle/run.ts [PROJECT…] [--random COUNT] [--seed FIRST]');
  process.exitCode = 2;
}
for (const project of projects) if ((await compareProject(project)) > 0) process.exitCode = 1;
