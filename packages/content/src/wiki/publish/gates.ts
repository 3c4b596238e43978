import type { ContentRef } from '@waylore/runtime';
import type { Report } from '../../diagnostics/diagnostic.ts';
import type { Edge } from '../article.ts';
import { pagesOf } from '../identify/catalog.ts';
import type { Wiki } from '../wiki.ts';

/** The targets of the project's unlocks. */
export type Gates = ReadonlySet<ContentRef>;

/** The unlocks that withhold any of these sections of an article. */
export function sectionGates(gates: Gates, id: string, sections: readonly string[]): ContentRef[] {
  return sections.map((section) => `${id}#${section}`).filter((target) => gates.has(target));
}

/** The unlocks that withhold a place in an article: the article's own, and those of its sections. */
export function gatesAt(gates: Gates, id: string, sections: readonly string[]): ContentRef[] {
  return [...(gates.has(id) ? [id] : []), ...sectionGates(gates, id, sections)];
}

/** One edge for each article. Of several links to it, the one that shows soonest counts. */
export function distinctEdges(edges: readonly Edge[]): Edge[] {
  const byId = new Map<string, Edge>();
  for (const edge of edges) {
    if (edge.gates.length < (byId.get(edge.id)?.gates.length ?? Number.POSITIVE_INFINITY))
      byId.set(edge.id, edge);
  }
  return [...byId.values()];
}

/**
 * The snippets that would show a script, or what an unlock withholds, to everyone. A snippet is pasted in before
 * anything knows of unlocks, so its text would lose its gate.
 */
export function withheldSnippets(wiki: Wiki, gates: Gates, report: Report): Set<string> {
  const { catalog, snippets } = wiki;
  const withheld = new Set<string>();
  if (wiki.included.size === 0) return withheld;
  const gated = [...gates].flatMap((target) => catalog.entries.get(target.replace(/#.*/, '')) ?? []);
  const files = new Set([...gated, ...catalog.scripts.values()].flatMap(pagesOf).map(([{ file }]) => file));
  if (![...files].some((file) => wiki.included.has(file))) return withheld;
  for (const { file, facts } of catalog.entryOf.keys()) {
    for (const { path, span: _, ...range } of facts.includes) {
      const included = snippets.fileOf(path);
      if (included === undefined || included === file || !files.has(included)) continue;
      withheld.add(included);
      const isScript = [...catalog.scriptOf.keys()].some((page) => page.file === included);
      report({
        code: 'withheld-snippet',
        severity: 'error',
        file,
        ...range,
        message: `${isScript ? `${included} is a script` : `An unlock withholds text of ${included}`}, which a snippet would show to everyone.`,
        hint: isScript
          ? undefined
          : 'Embed the page instead, as in ![](page.md). An embed is withheld with its source.',
      });
    }
  }
  return withheld;
}
