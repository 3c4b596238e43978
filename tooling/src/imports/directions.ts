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
  'apps/sandbox': { parts: ['waylore/runtime', 'waylore/widgets'], node: false },
};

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

function isAllowed(file: string, specifier: string, rule: Rule): boolean {
  if (specifier.startsWith('.')) {
    const target = posix.join(posix.dirname(file), specifier);
    const isCode = /\.(ts|js|astro)$/.test(target);
    return !isCode || packageOf(target) === packageOf(file);
  }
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
