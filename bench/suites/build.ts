import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { findPagefind } from '../../apps/site/src/search/pagefind.ts';
import { type Bench, growth, medians, report, versus } from '../bench.ts';
import { type Command, timeCommand, waylore } from '../commands.ts';
import { astro, materialBuild, materialProject, starlightProject } from '../peers.ts';
import { editPage, forgetCache, pagesOf, plainWiki, vault } from '../wikis.ts';

function coldBuild(bench: Bench, project: string, out = bench.folder('site')): Promise<number> {
  forgetCache(project);
  return timeCommand(waylore('build', '--out', out), project);
}

function filesOf(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(folder, join(parentPath, name)));
}

function haveSameBytes(left: string, right: string): boolean {
  const files = filesOf(left);
  const isSame = (file: string): boolean =>
    readFileSync(join(left, file)).equals(readFileSync(join(right, file)));
  return files.sort().join() === filesOf(right).sort().join() && files.every(isSame);
}

async function againstStarlight(bench: Bench, wiki: string): Promise<void> {
  const starlight = bench.folder('starlight');
  const pages = starlightProject(wiki, starlight);
  const page = pagesOf(wiki)[500] ?? '';
  const out = bench.folder('site');
  const times = await medians(bench.runs, {
    cold: () => coldBuild(bench, wiki),
    async again() {
      await timeCommand(waylore('build', '--out', out), wiki);
      editPage(join(wiki, page));
      return timeCommand(waylore('build', '--out', out), wiki);
    },
    starlightCold() {
      forgetCache(starlight);
      return timeCommand(astro('build'), starlight);
    },
    starlightAgain() {
      editPage(join(pages, page));
      return timeCommand(astro('build'), starlight);
    },
  });
  versus('Cold build, 1,000 plain pages', times.cold, 'Starlight', times.starlightCold, 7.5);
  versus('Build after one edit', times.again, 'Starlight', times.starlightAgain, 6);

  const cold = bench.folder('site');
  await coldBuild(bench, wiki, cold);
  report('That build has a cold build’s bytes', '', haveSameBytes(out, cold));
}

async function againstMaterial(bench: Bench, wiki: string, material: Command): Promise<void> {
  const generated = Object.entries({
    '1,000 plain pages': wiki,
    '1,000 vault pages': vault(bench, 1000),
  }).map(([name, ours]) => ({
    name,
    ours,
    theirs: materialProject(ours, bench.folder('material')),
    target: 2.5,
  }));
  const real = bench.sites.map((site) => {
    const copy = bench.folder('real');
    cpSync(site, copy, { recursive: true });
    return { name: basename(site), ours: copy, theirs: copy, target: 1 };
  });
  for (const { name, ours, theirs, target } of [...generated, ...real]) {
    const times = await medians(bench.runs, {
      ours: () => coldBuild(bench, ours),
      theirs: () => timeCommand([...material, '--site-dir', bench.folder('site')], theirs),
    });
    versus(`Cold build, ${name}`, times.ours, 'Material', times.theirs, target);
  }
}

/** Pagefind's own time is that of its binary on the articles of the built site. */
export async function rebuild(bench: Bench): Promise<void> {
  const wiki = plainWiki(bench, 1000);
  const out = bench.folder('site');
  const building = (): Promise<number> => timeCommand(waylore('build', '--out', out), wiki);
  const pagefind = [await findPagefind(), '--site', out, '--root-selector', 'article'] as const;
  await building();
  const times = await medians(bench.runs, {
    edited() {
      editPage(join(wiki, pagesOf(wiki)[500] ?? ''));
      return building();
    },
    pagefind: () => timeCommand([...pagefind, '--output-path', bench.folder('index')], wiki),
    same: building,
    check: () => timeCommand(waylore('check'), wiki),
  });
  growth('Pagefind alone, then a build after one edit', times.pagefind, times.edited, 1.25);
  growth('A warm check, then a build after no edit', times.check, times.same, 2);
}

export async function build(bench: Bench): Promise<void> {
  const wiki = plainWiki(bench, 1000);
  const material = materialBuild();
  if (material) await againstMaterial(bench, wiki, material);
  await againstStarlight(bench, wiki);
}
