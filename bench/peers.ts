import { execFileSync, execSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Command } from './commands.ts';

const VERSIONS = {
  '@astrojs/starlight': '0.43',
  astro: '7.5',
  inkjs: '2.4',
  'json-rules-engine': '7.3',
  'remark-gfm': '4',
  'remark-parse': '11',
  unified: '11',
};

const MKDOCS = process.env.MKDOCS ?? 'mkdocs';

/** The npm peers' folder. It is outside the workspace, so that no install or CI run pays for them. */
export function peersFolder(): string {
  const folder = join(tmpdir(), 'waylore-peers');
  const manifest = JSON.stringify({ type: 'module', dependencies: VERSIONS });
  const installed = join(folder, 'installed.json');
  if (existsSync(installed) && readFileSync(installed, 'utf8') === manifest) return folder;
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), manifest);
  execSync('npm install --no-audit --no-fund', { cwd: folder, stdio: 'ignore' });
  writeFileSync(installed, manifest);
  return folder;
}

export function requirePeer<Exports>(name: string): Exports {
  return createRequire(join(peersFolder(), 'package.json'))(name);
}

/** Makes `folder` a Starlight project of a wiki, and gives the folder of its pages. */
export function starlightProject(wiki: string, folder: string): string {
  const pages = join(folder, 'src/content/docs');
  cpSync(wiki, pages, { recursive: true, filter: (path) => !path.includes('.waylore') });
  symlinkSync(join(peersFolder(), 'node_modules'), join(folder, 'node_modules'), 'junction');
  cpSync(join(peersFolder(), 'package.json'), join(folder, 'package.json'));
  writeFileSync(
    join(folder, 'astro.config.mjs'),
    `import starlight from '@astrojs/starlight';
export default { cacheDir: '.cache', vite: { cacheDir: '.cache/vite' }, integrations: [starlight({ title: 'Wiki' })] };`,
  );
  writeFileSync(
    join(folder, 'src/content.config.ts'),
    `import { defineCollection } from 'astro:content';
import { docsLoader } from '@astrojs/starlight/loaders';
import { docsSchema } from '@astrojs/starlight/schema';
export const collections = { docs: defineCollection({ loader: docsLoader(), schema: docsSchema() }) };`,
  );
  return pages;
}

export function astro(...args: string[]): Command {
  return [process.execPath, join(peersFolder(), 'node_modules/astro/bin/astro.mjs'), ...args];
}

/** The command that builds a project with Material for MkDocs, or nothing where that is not installed. */
export function materialBuild(): Command | undefined {
  try {
    execFileSync(MKDOCS, ['--version'], { stdio: 'ignore' });
    return [MKDOCS, 'build', '--quiet'];
  } catch {
    console.log('  Material for MkDocs is left out: install mkdocs-material, or set MKDOCS to its command.');
    return undefined;
  }
}

/** Makes `folder` a Material for MkDocs project of a wiki, with pruned navigation. */
export function materialProject(
  wiki: string,
  folder: string,
  { language = 'en', extensions = [] as string[] } = {},
): string {
  const theme = `{ name: material, language: ${language}, font: false, features: [navigation.prune, navigation.indexes] }`;
  writeFileSync(
    join(folder, 'mkdocs.yml'),
    `site_name: Wiki\ndocs_dir: ${JSON.stringify(wiki)}\ntheme: ${theme}\nmarkdown_extensions: [${extensions}]\n`,
  );
  return folder;
}
