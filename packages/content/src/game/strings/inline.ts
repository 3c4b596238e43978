import { isRecord } from '../../yaml/node.ts';
import type { Structure } from '../structure.ts';

export type Definitions = Pick<Structure, 'encounters' | 'maps' | 'objectives' | 'stages'>;

/** Stands for words that are typed into a definition, until its place gives them a key. */
export interface InlineText {
  key: string;
}

/** A translation of words that are typed elsewhere than in a string file has a key that starts with this. */
export const INLINE = 'inline.';
/** Of those, a world's. They ship with the world, not with the strings. */
export const OF_WORLD = `${INLINE}world.`;

/** Gives each text the key of the first place where it stands, made of the IDs that lead there. */
export function nameTexts(
  { maps, ...definitions }: Definitions,
  texts: { has(text: object): boolean },
): void {
  const taken = new Set<string>();
  function visit(value: unknown, path: string): void {
    if (Array.isArray(value)) {
      for (const [index, item] of value.entries())
        if (isRecord(item)) visit(item, `${path}.${item.id ?? index + 1}`);
    } else if (isRecord(value) && texts.has(value)) {
      let key = path;
      while (taken.has(key)) key += '_';
      value.key ||= key;
      taken.add(key);
    } else if (isRecord(value)) {
      for (const [name, child] of Object.entries(value)) {
        visit(child, /^(?:nodes|choices|steps)$/.test(name) ? path : `${path}.${name}`);
      }
    }
  }
  const { encounters, objectives, stages } = definitions;
  visit({ encounters, maps: Object.fromEntries(maps), objectives, stages }, INLINE.slice(0, -1));
}
