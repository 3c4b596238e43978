import type { Encounter } from '@waylore/runtime';

function openedBy({ outcomes }: Encounter): string[] {
  return outcomes.flatMap((outcome) => (outcome.type === 'event/open' ? outcome.id : []));
}

/**
 * An encounter's own outcomes run however it ends, so a ring of them that open each other never
 * ends. Gives one encounter of each ring.
 */
export function findLoops(encounters: readonly Encounter[]): string[] {
  const unvisited = new Map(encounters.map((encounter) => [encounter.id, openedBy(encounter)]));
  const loops = new Set<string>();
  for (const [start, opened] of unvisited) {
    const trail = [{ id: start, opened }];
    const onTrail = new Set([start]);
    for (let here = trail.at(-1); here; here = trail.at(-1)) {
      const id = here.opened.pop();
      if (id === undefined) {
        trail.pop();
        onTrail.delete(here.id);
        unvisited.delete(here.id);
      } else if (onTrail.has(id)) {
        loops.add(id);
      } else {
        onTrail.add(id);
        trail.push({ id, opened: unvisited.get(id) ?? [] });
      }
    }
  }
  return [...loops];
}
