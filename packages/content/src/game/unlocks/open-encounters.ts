import type { ContentRef, Encounter } from '@waylore/runtime';
import { append } from '../../maps.ts';
import type { Editions } from '../../wiki/article.ts';
import { gatesAt } from '../../wiki/publish/gates.ts';
import { outcomesOf, type Structure } from '../structure.ts';

function contentOf(encounter: Encounter): ContentRef[] {
  const journaled = outcomesOf(encounter).filter((outcome) => outcome.type === 'journal/add');
  return [encounter, ...encounter.nodes, ...journaled].flatMap(({ contentId }) => contentId ?? []);
}

/** The global encounters that show no script and nothing which an unlock withholds, and lead to none that does. */
export function openEncounters(compiled: { structure: Structure; editions: Editions }): Encounter[] {
  const { structure, editions } = compiled;
  const gates = new Set(structure.unlocks.map(({ target }) => target));
  const isWithheld = (content: ContentRef): boolean => {
    const [id = '', section] = content.split('#');
    return editions.some(({ articles, scripts }) => {
      if (scripts.has(id)) return true;
      const heading = articles.get(id)?.headings.find((each) => each.id === section);
      return gatesAt(gates, id, heading?.sections ?? []).length > 0;
    });
  };

  const openers = new Map<string, string[]>();
  const shut = new Set<string>();
  for (const encounter of structure.encounters) {
    if (contentOf(encounter).some(isWithheld)) shut.add(encounter.id);
    for (const outcome of outcomesOf(encounter)) {
      if (outcome.type === 'event/open') append(openers, outcome.id, encounter.id);
    }
  }
  // A set's iterator also visits what is added meanwhile.
  for (const id of shut) for (const opener of openers.get(id) ?? []) shut.add(opener);
  return structure.encounters.filter(({ id }) => !shut.has(id));
}
