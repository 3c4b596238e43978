import { execFileSync } from 'node:child_process';
import { appendFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Bench } from './bench.ts';
import { REPO } from './commands.ts';

const LINK = /\[([^\]]+)\]\(([^)#]+)\.md(#[^)]+)?\)/g;

export function pagesOf(wiki: string): string[] {
  return readdirSync(wiki, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.md'))
    .sort();
}

export function writeFiles(folder: string, files: Iterable<readonly [path: string, text: string]>): string {
  for (const [path, text] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

/** Frontmatter, CommonMark and tables, about 5.5 kB a page. */
export function plainWiki({ folder, seed }: Bench, pages: number): string {
  const wiki = folder('plain');
  execFileSync(process.execPath, [`${REPO}bench/generate-wiki.mjs`, wiki, String(pages), String(seed)]);
  return wiki;
}

function rewrite(
  bench: Bench,
  pages: number,
  change: (path: string, text: string) => readonly [string, string],
): string {
  const plain = plainWiki(bench, pages);
  const files = pagesOf(plain).map((path) => change(path, readFileSync(join(plain, path), 'utf8')));
  rmSync(plain, { recursive: true });
  return writeFiles(bench.folder('wiki'), files);
}

/** The same words as an Obsidian vault: no IDs, and wikilinks, callouts, marks and code on every page. */
export function vault(bench: Bench, pages: number): string {
  return rewrite(bench, pages, (path, text) => {
    const blocks = text
      .replace(/^(id|related): .*\n/gm, '')
      .replace(LINK, (link, label, target, anchor = '') =>
        target.endsWith('index') ? link : `[[${basename(target)}${anchor}|${label}]]`,
      )
      .replace(/ `(\w+)` /g, ' ==$1== ')
      .split('\n\n')
      .map((block, index) =>
        index % 5 === 1 && /^\w+ /.test(block) ? `> [!tip] Field note\n> ${block}` : block,
      );
    const name = basename(path, '.md');
    const code = `const ${name} = spawn('${name}', { level: ${text.length % 60} });\nif (${name}.hostile) flee();`;
    return [path, `${blocks.join('\n\n')}\n\`\`\`js\n${code}\n\`\`\`\n\n%%Check the numbers.%%\n`];
  });
}

/** Every page in one folder, one category and one tag. */
export function flatWiki(bench: Bench, pages: number): string {
  const flat = (path: string): string => path.replace(/[\\/]/g, '-');
  return rewrite(bench, pages, (path, text) => [
    flat(path),
    text
      .replace(/^tags: .*/m, 'tags: [lore]')
      .replace(/^category: .*/m, 'category: lore')
      .replace(
        LINK,
        (_, label, target, anchor = '') => `[${label}](${flat(join(dirname(path), target))}.md${anchor})`,
      ),
  ]);
}

/** A glossary with a section for each other page, which embeds it. Each section links to the next. */
export function glossaryWiki(bench: Bench, pages: number): string {
  const numbers = Array.from({ length: pages }, (_, number) => number);
  const sections = numbers.map(
    (n) => `## Term ${n}\n\nIt means *thing ${n}*. See [[page-${(n + 1) % pages}]].\n`,
  );
  return writeFiles(bench.folder('glossary'), [
    ['glossary.md', `# Glossary\n\n${sections.join('\n')}`],
    ...numbers.map(
      (n) => [`pages/page-${n}.md`, `# Page ${n}\n\nAs it says:\n\n![[glossary#Term ${n}]]\n`] as const,
    ),
  ]);
}

/** Adds a paragraph to a page, and gives a word that only it holds. */
export function editPage(file: string): string {
  const word = `edit${Math.random().toString(36).slice(2)}`;
  appendFileSync(file, `\n${word}\n`);
  return word;
}

export function forgetCache(project: string): void {
  for (const name of ['.waylore', '.cache', '.astro'])
    rmSync(join(project, name), { recursive: true, force: true });
}
