import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroFault, AstroJob } from './job.ts';

/** The oldest version of each package that will do. Another major version will not. */
const ASTRO = { astro: '7.5' };
const NEEDS = {
  pages: { subject: '.mdx pages need', packages: { ...ASTRO, '@astrojs/mdx': '8.2' } },
  parts: { subject: 'site.components needs', packages: ASTRO },
};
const OLDEST_NODE = '22.23.4';
const NODE_PACKAGE = 'node@24';

export interface Installation {
  /** A file from which the packages resolve. */
  readonly from: string;
  /** The program to run them with. */
  readonly node: string;
}

interface Manifest {
  readonly folder: string;
  readonly version: string;
  readonly bin?: { readonly node?: string };
}

function manifestOf(name: string, from: string): Manifest | undefined {
  const require = createRequire(from);
  try {
    const file = require.resolve(`${name}/package.json`);
    return { ...require(file), folder: dirname(file) };
  } catch {
    return undefined;
  }
}

const majorOf = (version: string): number => Number.parseInt(version, 10);

function isAtLeast(version: string, oldest: string): boolean {
  return version.localeCompare(oldest, 'en', { numeric: true }) >= 0;
}

function isInstalled([name, oldest]: [string, string], from: string): boolean {
  const { version = '' } = manifestOf(name, from) ?? {};
  return majorOf(version) === majorOf(oldest) && isAtLeast(version, oldest);
}

/** This Node, or where it is too old, that of an installed `node` package. */
function findNode(places: readonly string[]): string | undefined {
  if (isAtLeast(process.versions.node, OLDEST_NODE)) return process.execPath;
  const found = places.map((from) => manifestOf('node', from));
  const { folder, bin } = found.find((each) => each && isAtLeast(each.version, OLDEST_NODE)) ?? {};
  return folder && bin?.node && join(folder, bin.node);
}

function installCommand(packages: readonly string[]): string {
  const manager = /^(pnpm|yarn|bun)\//.exec(process.env.npm_config_user_agent ?? '')?.[1];
  const command = `${manager ? `${manager} add` : 'npm install'} -D ${packages.join(' ')}`;
  // To pnpm, the bare name means a runtime of its own, and it runs no package's install script unasked.
  return manager === 'pnpm' ? command.replace(NODE_PACKAGE, 'node@npm:$& --allow-build=node') : command;
}

/** Finds Astro in the project, else beside Waylore. Nothing is ever downloaded: a fault says what to install. */
export function findAstro(dir: string, kind: AstroJob['task']['kind']): Installation | AstroFault {
  const { subject, packages } = NEEDS[kind];
  const needed = Object.entries(packages);
  const places = [join(dir, 'package.json'), fileURLToPath(import.meta.url)];
  const from = places.find((place) => needed.every((each) => isInstalled(each, place)));
  const node = findNode(places);
  if (from && node) return { from, node };

  const missing = from ? [] : needed;
  const lacks = missing.map(([name, oldest]) => `${name} ^${oldest}`);
  const toInstall = missing.map(([name, oldest]) => `${name}@${majorOf(oldest)}`);
  if (!node) {
    lacks.push(`Node ${OLDEST_NODE} or later (this is ${process.versions.node})`);
    toInstall.push(NODE_PACKAGE);
  }
  return {
    message: `${subject} ${new Intl.ListFormat('en').format(lacks)}, which the project does not have.`,
    hint: `Run: ${installCommand(toInstall)}`,
  };
}
