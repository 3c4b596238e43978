import { ACTION_LABELS, labelOf, type World } from '@waylore/runtime';
import { OF_WORLD } from '../game/strings/inline.ts';
import { isRecord } from '../yaml/node.ts';
import type { EntryRef } from './links.ts';

/** Gives the words that take the place of a text, or undefined to leave it. `key` is that of its translation. */
type Replace = (key: string, text: string, from: EntryRef) => string | undefined;

/** Where an entry of each kind has words, besides its sections. `*` is any key. */
const PATHS: Readonly<Record<string, readonly string[]>> = {
  game: ['title', 'description'],
  rooms: ['title', 'descriptions.*', 'lockedExits.*.narration'],
  items: ['title', 'short', 'long'],
  encounters: ['title', 'phases.*.description', 'onFailed.narration', 'defaultWrongVerbNarration'],
  endings: ['title', 'narration'],
};
const OF_OWN_KINDS = ['title', 'body'];

/** A copy of a world, with other words for all that a player reads. */
export function mapWords(original: World, replace: Replace): World {
  const world = structuredClone(original);

  function visit(holder: unknown, [name, ...rest]: readonly string[], key: string, from: EntryRef): void {
    if (!isRecord(holder) || name === undefined) return;
    for (const each of name === '*' ? Object.keys(holder) : [name]) {
      const value = holder[each];
      if (rest.length > 0) visit(value, rest, `${key}${each}.`, from);
      else if (typeof value === 'string' && value !== '')
        holder[each] = replace(key + each, value, from) ?? value;
    }
  }

  function visitEntry(
    entry: unknown,
    from: EntryRef,
    key: string,
    paths = PATHS[from.kind] ?? OF_OWN_KINDS,
  ): void {
    for (const path of [...paths, 'sections.*']) visit(entry, path.split('.'), key, from);
  }

  const game = { kind: 'game', id: 'game' };
  visitEntry(world, game, OF_WORLD);
  const { rooms, items, encounters, endings, kinds } = world;
  for (const [kind, entries] of Object.entries({ rooms, items, encounters, endings, ...kinds })) {
    for (const [id, entry] of Object.entries(entries))
      visitEntry(entry, { kind, id }, `${OF_WORLD}${kind}.${id}.`);
  }
  for (const [id, { phases }] of Object.entries(encounters)) {
    const from = { kind: 'encounters', id };
    for (const [phase, { transitions }] of Object.entries(phases)) {
      const taken = new Set<string>();
      for (const transition of transitions) {
        let key = [`${OF_WORLD}encounters.${id}.phases.${phase}`, transition.verb, transition.target ?? []]
          .flat()
          .join('.');
        while (taken.has(key)) key += '_';
        taken.add(key);
        const label = replace(`${key}.label`, labelOf(transition), from);
        if (label !== undefined)
          Object.assign(transition, { label }, transition.chipLabel && { chipLabel: label });
        visit(transition, ['narration'], `${key}.`, from);
      }
    }
  }
  const actionLabels = { ...ACTION_LABELS, ...world.actionLabels };
  visit(actionLabels, ['*'], `${OF_WORLD}actionLabels.`, game);
  return { ...world, actionLabels };
}
