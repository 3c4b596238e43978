import { diffArrays } from 'diff';
import { distance } from 'fastest-levenshtein';
import { groupBy } from '../maps.ts';
import {
  hasWords,
  normal,
  type Origin,
  type Paired,
  type Part,
  type Piece,
  stampOf,
  type Unit,
} from './unit.ts';

interface Made {
  readonly piece: Piece;
  readonly origin: Origin | undefined;
}

/** A name may well be the same in two languages, and a sentence is not. */
const MAX_SHARED_WORDS = 3;

function readsAlike(left: string, right: string): boolean {
  return left === right || normal(left) === normal(right);
}

function unitOf(original: Piece, made?: Made): Unit {
  const weight = Number(hasWords(original));
  if (!made) return { original, state: 'missing', isOutdated: false, weight };
  const { piece, origin } = made;
  const isOutdated = origin !== undefined && !readsAlike(origin.from, original.text);
  const isCopy = origin
    ? origin.copy
    : readsAlike(piece.text, original.text) &&
      (weight === 0 || normal(piece.text).split(' ').length > MAX_SHARED_WORDS);
  const state = isCopy ? 'missing' : isOutdated ? 'stale' : 'translated';
  return { original, translation: piece, origin, state, isOutdated, weight };
}

function isAlike(originals: readonly Piece[], made: readonly Made[]): boolean {
  return (
    originals.length === made.length &&
    made.every(({ piece }, index) => piece.kind === originals[index]?.kind)
  );
}

/** Pairs a stretch in which no piece is known to translate any original as it is now. False if that is a guess. */
function pairGap(originals: readonly Piece[], made: readonly Made[], pairs: Map<Piece, Made>): boolean {
  if (isAlike(originals, made)) {
    for (const [index, original] of originals.entries()) pairs.set(original, made[index] as Made);
    return true;
  }
  if (made.some(({ origin }) => !origin)) return false;
  const candidates = made.flatMap((each) =>
    originals
      .filter(({ kind }) => kind === each.piece.kind)
      .map((original) => {
        const [a, b] = [original.text.slice(0, 500), each.origin?.from.slice(0, 500) ?? ''];
        return { each, original, apart: distance(a, b) / Math.max(a.length, b.length) };
      }),
  );
  const taken = new Set<Made>();
  for (const { each, original } of candidates.sort((a, b) => a.apart - b.apart)) {
    if (taken.has(each) || pairs.has(original)) continue;
    pairs.set(original, each);
    taken.add(each);
  }
  return true;
}

function pairsOf(originals: readonly Piece[], made: readonly Made[]): Map<Piece, Made> | undefined {
  const pairs = new Map<Piece, Made>();
  const sources = made.map(({ piece, origin }) => origin?.from ?? piece.text);
  const texts = originals.map(({ text }) => text);
  const isUnchanged =
    sources.length === texts.length && sources.every((source, index) => source === texts[index]);
  if (isUnchanged) return new Map(originals.map((original, index) => [original, made[index] as Made]));
  const gaps: { originals: Piece[]; made: Made[] }[] = [{ originals: [], made: [] }];
  let [inOriginal, inMade] = [0, 0];
  for (const { added, removed, count } of diffArrays(sources.map(normal), texts.map(normal))) {
    const theirs = removed ? [] : originals.slice(inOriginal, inOriginal + count);
    const ours = added ? [] : made.slice(inMade, inMade + count);
    inOriginal += theirs.length;
    inMade += ours.length;
    if (added || removed) {
      gaps.at(-1)?.originals.push(...theirs);
      gaps.at(-1)?.made.push(...ours);
    } else {
      for (const [index, original] of theirs.entries()) pairs.set(original, ours[index] as Made);
      gaps.push({ originals: [], made: [] });
    }
  }
  // A paragraph that has moved keeps its translation.
  const loose = groupBy(
    gaps.flatMap((gap) => gap.originals),
    ({ text }) => normal(text),
  );
  const moved = new Set<Made>();
  for (const each of gaps.flatMap((gap) => gap.made)) {
    const original = each.origin && loose.get(normal(each.origin.from))?.shift();
    if (original) pairs.set(original, each);
    if (original) moved.add(each);
  }
  const isSure = gaps.every((gap) =>
    pairGap(
      gap.originals.filter((each) => !pairs.has(each)),
      gap.made.filter((each) => !moved.has(each)),
      pairs,
    ),
  );
  return isSure ? pairs : undefined;
}

/**
 * Finds the translation of each original. `origins` are those on record for the part, and `strays` those of parts
 * that have gone, as when a file is moved. A translation with a shape of its own is one unit.
 */
export function pair(
  part: Part,
  origins: readonly Origin[] | undefined,
  strays: ReadonlyMap<string, Origin>,
): Paired {
  const { originals, translations } = part;
  if (translations.length === 0)
    return { ...part, units: originals.map((each) => unitOf(each)), surplus: [] };
  const unclaimed = groupBy(origins ?? [], ({ to }) => to);
  const madeOf = (piece: Piece): Made => {
    const stamp = stampOf(piece.text);
    const origin = origins ? unclaimed.get(stamp)?.[0] : strays.get(stamp);
    if (Boolean(origin?.whole) !== (piece.kind === 'whole')) return { piece, origin: undefined };
    unclaimed.get(stamp)?.shift();
    return { piece, origin };
  };
  const made = translations.map(madeOf);
  const [original, translation] = (made.some(({ origin }) => !origin) && part.whole?.()) || [];
  const whole = translation && madeOf(translation);
  const pairs = whole?.origin ? undefined : pairsOf(originals, made);
  if (!pairs && original && whole) {
    const unit = wholeUnit(part, original, whole, made);
    // Once it is current and has the original's shape, it is followed piece by piece.
    if (unit.state !== 'translated' || !isAlike(originals, made))
      return { ...part, units: [unit], surplus: [] };
    const units = made.map(({ piece }, index) => {
      const own = originals[index] as Piece;
      return unitOf(own, { piece, origin: { from: own.text, to: stampOf(piece.text), by: unit.origin?.by } });
    });
    return { ...part, units, surplus: [] };
  }

  const paired = new Set(pairs?.values());
  return {
    ...part,
    units: originals.map((original) => unitOf(original, pairs?.get(original))),
    surplus: made.flatMap((each) =>
      each.origin && !paired.has(each) ? { ...each, origin: each.origin } : [],
    ),
  };
}

function wholeUnit(
  { originals, translations }: Part,
  original: Piece,
  whole: Made,
  made: readonly Made[],
): Unit {
  const present = new Set(originals.map(({ text }) => normal(text)));
  const known = made.flatMap(({ origin }) => origin?.from ?? []);
  const isOutdated = known.some((from) => !present.has(normal(from)));
  const origin =
    whole.origin ?? (isOutdated ? { from: known.join('\n\n'), to: stampOf(whole.piece.text) } : undefined);
  const unit = unitOf(original, { piece: whole.piece, origin });
  const weight = originals.filter(hasWords).length;
  // Until a translator has passed it, a shorter translation may well lack something.
  const isShort = !origin?.by && translations.filter(hasWords).length < weight;
  return { ...unit, weight, state: isShort ? 'stale' : unit.state };
}
