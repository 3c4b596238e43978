import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  type Article,
  type Diagnostic,
  didYouMean,
  type Edition,
  mapTree,
  type Registry,
  type TreeNode,
} from '@waylore/content';
import type { CompiledMdx } from './compile.ts';
import { namesArticle, splitLink, targetOf } from './links.ts';

/** The output keeps no positions, so a name is placed where the source first has it. */
function faultAt(
  dir: string,
  file: string,
  name: string,
  fault: Pick<Diagnostic, 'code' | 'message' | 'hint'>,
): Diagnostic {
  const source = readFileSync(join(dir, file), 'utf8');
  const lines = source.slice(0, Math.max(0, source.indexOf(name))).split('\n');
  return { ...fault, severity: 'error', file, line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}

function checkPage(
  article: Article,
  tree: readonly TreeNode[],
  edition: Edition,
  registry: Registry,
): Diagnostic[] {
  const faults: Diagnostic[] = [];
  const encounters = registry.structure.encounters.map(({ id }) => id);
  const unknown = (kind: string, name: string, known: Iterable<string>): void => {
    const fault = {
      code: 'mdx-unknown-id',
      message: `There is no ${kind} "${name}".`,
      hint: didYouMean(name, known),
    };
    faults.push(faultAt(registry.project.dir, article.file ?? '', name, fault));
  };
  mapTree(tree, ([tag, { href = '', 'data-encounter': encounter }]) => {
    const { path } = splitLink(href);
    if (tag === 'a' && namesArticle(path) && !targetOf(path, article, edition, registry))
      unknown('article', path, edition.articles.keys());
    if (encounter !== undefined && !encounters.includes(encounter))
      unknown('global encounter', encounter, encounters);
    return undefined;
  });
  return faults;
}

/** Why Astro failed, or else each name in an `.mdx` page that the project lacks. */
export function mdxDiagnostics(registry: Registry, { faults, bodies }: CompiledMdx): readonly Diagnostic[] {
  if (bodies.size === 0) return faults;
  return registry.editions.flatMap((edition) =>
    [...edition.articles.values()].flatMap((article) => {
      const tree = article.fallback ? undefined : bodies.get(article.file ?? '');
      return tree ? checkPage(article, tree, edition, registry) : [];
    }),
  );
}
