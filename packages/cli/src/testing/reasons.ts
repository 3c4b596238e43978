import type { Runtime } from '@waylore/runtime';
import type { Game } from './game.ts';

export function listed(values: readonly unknown[]): string {
  return values.length > 0 ? values.map((value) => JSON.stringify(value)).join(', ') : 'none';
}

export function describeOpen({ encounters: { active } }: Runtime): string {
  return active ? `"${active.id}" is open, at the node "${active.node}".` : 'No encounter is open.';
}

/** Why the runtime did not take a choice. */
export function describeRefusal(choiceId: string, lore: Runtime, game: Game): string {
  const { active, map = '' } = lore.encounters;
  if (!active) return describeOpen(lore);
  const { encounters, maps } = lore.content.index;
  const choice = [...encounters, ...(Object.hasOwn(maps, map) ? (maps[map] ?? []) : [])]
    .find(({ id }) => id === active.id)
    ?.nodes.find(({ id }) => id === active.node)
    ?.choices.find(({ id }) => id === choiceId);
  if (!choice) return `${describeOpen(lore)} Its choices: ${listed(active.choices.map(({ id }) => id))}.`;
  if (
    choice.once &&
    lore.holds({ chose: `${active.id}/${choiceId}` }) &&
    lore.holds(choice.requires ?? { all: [] })
  )
    return 'It is offered once, and has been chosen.';
  if (choice.requires && !lore.holds(choice.requires))
    return `It requires ${JSON.stringify(choice.requires)}.`;
  return `The game refused the command ${JSON.stringify(game.refused[0])}.`;
}
