import { isBuiltin } from 'node:module';
import { posix } from 'node:path';
import { parseSync } from 'oxc-parser';

interface Rule {
  /** The parts of Waylore that it may import. */
  readonly parts: readonly string[];
  readonly node?: false;
  readonly libraries?: false;
}

/** Data flows one way: content, registry, bundle, runtime, widgets. */
const RULES: Readonly<Record<string, Rule>> = {
  'packages/runtime': { parts: [], node: false, libraries: false },
  'packages/content': { parts: ['@waylore/runtime'] },
  'packages/widgets': { parts: ['@waylore/runtime'], node: false },
  'apps/site': { parts: ['@waylore/content', '@waylore/runtime/search', '@waylore/widgets'] },
  'packages/cli/src/testing': { parts: ['@waylore/content', '@waylore/runtime'] },
  'packages/cli': { parts: ['@waylore/content', '@waylore/site'] },
  'apps/vscode': { parts: [] },
  'apps/sandbox': { parts: ['waylore/runtime', 'waylore/widgets'], node: false },
};

const COMPILER = 'packages/content/src/';

/** The compiler's rooms, from the ground up. Each imports only from itself and from those before it. */
const ROOMS = [
  ['maps.ts'],
  ['diagnostics'],
  ['references'],
  ['files'],
  ['yaml'],
  ['markdown'],
  ['project'],
  ['wiki'],
  ['game'],
  ['world'],
  ['translation'],
  ['compile.ts', 'coverage.ts', 'registry.ts', 'watch.ts'],
  ['bundle'],
  ['edit'],
  ['editor'],
  ['index.ts'],
];

/** What reads or writes the disk. In the compiler only `files/` may, so that an overlay hides nothing. */
const DISK = /^((node:)?fs(\/.*)?|tinyglobby|write-file-atomic)$/;

const ASTRO_CODE = /^---\n(.*?)\n---|<script[^>]*>(.*?)<\/script>/gs;

function importsOf(file: string, text: string): string[] {
  const code = file.endsWith('.astro')
    ? [...text.matchAll(ASTRO_CODE)].map(([, frontmatter, script]) => frontmatter ?? script).join('\n')
    : text;
  const { staticImports, staticExports, dynamicImports } = parseSync(`${file}.ts`, code).module;
  return [
    ...staticImports.map(({ moduleRequest }) => moduleRequest.value),
    ...staticExports.flatMap(({ entries }) =>
      entries.flatMap(({ moduleRequest }) => moduleRequest?.value ?? []),
    ),
    ...dynamicImports.flatMap(
      ({ moduleRequest: { start, end } }) => /^'(.+)'$/.exec(code.slice(start, end))?.[1] ?? [],
    ),
  ];
}

function packageOf(file: string): string {
  return file.split('/').slice(0, 2).join('/');
}

function targetOf(file: string, specifier: string): string {
  return posix.join(posix.dirname(file), specifier);
}

/** The place of a file's room in `ROOMS`. Outside the compiler, all files share one. */
function roomOf(file: string): number {
  if (!file.startsWith(COMPILER)) return 0;
  const [name = ''] = file.slice(COMPILER.length).split('/');
  const room = ROOMS.findIndex((names) => names.includes(name));
  if (room < 0) throw new Error(`${file} is in none of the compiler's rooms.`);
  return room;
}

function isAllowed(file: string, specifier: string, rule: Rule): boolean {
  if (specifier.startsWith('.')) {
    const target = targetOf(file, specifier);
    const isCode = /\.(ts|js|astro)$/.test(target);
    if (!isCode) return true;
    return target.startsWith(`${packageOf(file)}/src/`) && roomOf(target) <= roomOf(file);
  }
  if (DISK.test(specifier) && file.startsWith(COMPILER)) return file.startsWith(`${COMPILER}files/`);
  if (/^(@waylore|waylore)(\/|$)/.test(specifier)) {
    return rule.parts.some((part) => specifier === part || specifier.startsWith(`${part}/`));
  }
  return (isBuiltin(specifier) ? rule.node : rule.libraries) !== false;
}

/** The imports that a source file, named from the repository's root, may not have. */
export function wrongImports(file: string, text: string): string[] {
  const rule = Object.entries(RULES).find(([folder]) => file.startsWith(`${folder}/`))?.[1];
  if (!rule) throw new Error(`No rule says what ${file} may import.`);
  return [...new Set(importsOf(file, text))].filter((specifier) => !isAllowed(file, specifier, rule));
}

/** The files that import themselves through others, given the text of each file. */
export function filesInCycles(texts: ReadonlyMap<string, string>): string[] {
  const imports = new Map(
    [...texts].map(([file, text]) => [file, importsOf(file, text).map((each) => targetOf(file, each))]),
  );
  return [...imports.keys()].filter((file) => {
    const reached = new Set(imports.get(file));
    for (const each of reached) for (const next of imports.get(each) ?? []) reached.add(next);
    return reached.has(file);
  });
}
