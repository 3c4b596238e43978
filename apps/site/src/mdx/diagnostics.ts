import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  type Article,
  type Diagnostic,
  mapTree,
  positionOf,
  type Registry,
  type TreeNode,
} from '@waylore/content';
import type { CompiledMdx } from './compile.ts';

/** The output keeps no positions, so a name is placed where the source first has it. */
function checkOutput(page: Article, tree: readonly TreeNode[], registry: Registry): Diagnostic[] {
  const file = page.file ?? '';
  const faults: Diagnostic[] = [];
  mapTree(tree, ([tag, attributes]) => {
    for (const { name, ...fault } of registry.mdx.faultsOf(tag, attributes, page)) {
      const source = readFileSync(join(registry.project.dir, file), 'utf8');
      faults.push({ ...fault, file, ...positionOf(source, name) });
    }
    return undefined;
  });
  return faults;
}

/** What only running the pages could show: why Astro failed, or else the faulty names that their code made. */
export function mdxDiagnostics(registry: Registry, { faults, bodies }: CompiledMdx): readonly Diagnostic[] {
  if (bodies.size === 0 && faults.length === 0) return [];
  const inOutput = registry.editions.flatMap(({ articles }) =>
    [...articles.values()].flatMap((article) => {
      const tree = article.fallback ? undefined : bodies.get(article.file ?? '');
      return tree ? checkOutput(article, tree, registry) : [];
    }),
  );
  const keyOf = ({ file, code }: Diagnostic): string => `${code} ${file}`;
  const reported = new Set(registry.diagnostics.map(keyOf));
  return [...faults, ...inOutput].filter((fault) => !reported.has(keyOf(fault)));
}
