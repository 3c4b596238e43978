import { diffArrays } from 'diff';
import type { Word } from './reading.ts';

/** Words that only one site has, or that both have with other looks. */
export interface Difference {
  readonly material: readonly Word[];
  readonly waylore: readonly Word[];
  /** For the same words: the looks that only one site gives them. */
  readonly looks?: { readonly material: readonly string[]; readonly waylore: readonly string[] };
}

function restyled(material: readonly Word[], waylore: readonly Word[]): Difference[] {
  return material.flatMap((theirs, index) => {
    const ours = waylore[index] ?? theirs;
    const only = (own: Word, other: Word): string[] =>
      own.looks.filter((look) => !other.looks.includes(look));
    const looks = { material: only(theirs, ours), waylore: only(ours, theirs) };
    return looks.material.length + looks.waylore.length > 0
      ? { material: [theirs], waylore: [ours], looks }
      : [];
  });
}

export function differencesOf(material: Word[], waylore: Word[]): Difference[] {
  const differences: Difference[] = [];
  const texts = (words: Word[]): string[] => words.map(({ text }) => text);
  let [theirs, ours] = [0, 0];
  let open: { material: Word[]; waylore: Word[] } | undefined;
  for (const { added, removed, count } of diffArrays(texts(material), texts(waylore))) {
    const lost = added ? [] : material.slice(theirs, theirs + count);
    const gained = removed ? [] : waylore.slice(ours, ours + count);
    theirs += lost.length;
    ours += gained.length;
    if (!added && !removed) {
      differences.push(...restyled(lost, gained));
      open = undefined;
    } else if (open) {
      open.material.push(...lost);
      open.waylore.push(...gained);
    } else {
      open = { material: lost, waylore: gained };
      differences.push(open);
    }
  }
  return differences;
}
