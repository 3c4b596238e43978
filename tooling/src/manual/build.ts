import { execFileSync } from 'node:child_process';
import { cp, mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, dirname, join, posix } from 'node:path';
import { compile, type Diagnostic, writeBundle } from '@waylore/content';
import { COMMAND, REPO } from '../repo.ts';
import { type ManualPage, projectsOf, readManual } from './fences.ts';

const BASE = '/manual/';
const CONFIG = {
  site: { base: BASE, files: ['images/'], head: `<script type="module" src="${BASE}live/live.js"></script>` },
};
const PLAYABLE = /^assets\/data\/(events|objectives|tutorial)\//;

/** A link to a file of the repository, after any code before it. Code is matched only to be passed over. */
const CODE_OR_REPOSITORY_LINK = /(`+)[\s\S]*?\1|\[([^\]]+)\]\(((?:\.\.\/|world\b)[^)]*)\)/g;

/** The site has only the manual, so a link into the rest of the repository becomes its path. */
function withoutRepositoryLinks(markdown: string): string {
  return markdown.replace(CODE_OR_REPOSITORY_LINK, (code, _ticks, label?: string, target?: string) => {
    if (target === undefined) return code;
    const path = posix.join('docs', target);
    return label?.includes(path) ? `\`${path}\`` : `${label} (\`${path}\`)`;
  });
}

/** A snippet's line is read even in a fence, unless `;` escapes it. The manual only shows such lines. */
function forTheSite(markdown: string): string {
  return withoutRepositoryLinks(markdown).replace(/^(?=--8<--)/gm, ';');
}

/** The sidebar has the sections and the order of the contents page. */
function navigationOf(contents: string): unknown[] {
  const sections = contents.split(/^## /m).slice(1);
  return sections.map((section) => ({
    [section.slice(0, section.indexOf('\n')).trim()]: [...section.matchAll(/^- \[(.+?)\]\((.+?)\)/gm)].map(
      ([, title = '', file]) => ({ [title]: file }),
    ),
  }));
}

async function writeProject(dir: string, files: Record<string, string>): Promise<void> {
  for (const [path, text] of Object.entries(files)) {
    await mkdir(dirname(join(dir, path)), { recursive: true });
    await writeFile(join(dir, path), text);
  }
}

async function buildPages(
  pages: readonly ManualPage[],
  dir: string,
  out: string,
): Promise<readonly Diagnostic[]> {
  const files: Record<string, string> = {};
  for (const { file } of pages) files[file] = forTheSite(await readFile(join(REPO, file), 'utf8'));
  const nav = ['index.md', ...navigationOf(files['docs/index.md'] ?? '')];
  await writeProject(dir, {
    ...files,
    'mkdocs.yml': JSON.stringify({ site_name: 'Waylore', nav }),
    'waylore.config.mjs': `export default ${JSON.stringify(CONFIG)};`,
  });
  await cp(join(REPO, 'docs', 'images'), join(dir, 'docs', 'images'), { recursive: true });
  execFileSync(process.execPath, [COMMAND, 'build', dir, '--out', out], {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  return (await compile(dir)).diagnostics;
}

/** Bundles the files that each page shows, for live.js to play. */
async function buildExamples(pages: readonly ManualPage[], dir: string, out: string): Promise<void> {
  await cp(join(REPO, 'dist', 'browser'), out, { recursive: true });
  await cp(join(import.meta.dirname, 'live.js'), join(out, 'live.js'));
  for (const page of pages.filter(({ fences }) => fences.some(({ path = '' }) => PLAYABLE.test(path)))) {
    const name = basename(page.file, '.md');
    await writeProject(join(dir, name), projectsOf(page).at(-1) ?? {});
    await writeBundle(await compile(join(dir, name), { cache: false }), join(out, name));
  }
}

/** Builds docs/*.md with Waylore, as a site to serve at `/manual/`. It gives the warnings and notes. */
export async function buildManual(out: string): Promise<readonly Diagnostic[]> {
  const pages = readManual().filter(({ file }) => file.startsWith('docs/'));
  const scratch = await mkdtemp(join(tmpdir(), 'waylore-manual-'));
  try {
    const diagnostics = await buildPages(pages, join(scratch, 'pages'), out);
    await buildExamples(pages, join(scratch, 'examples'), join(out, 'live'));
    return diagnostics;
  } finally {
    await rm(scratch, { recursive: true });
  }
}
