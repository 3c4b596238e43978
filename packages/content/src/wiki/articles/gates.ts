import type { ContentRef } from '@waylore/runtime';
import type { Edge } from '../../registry.ts';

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
