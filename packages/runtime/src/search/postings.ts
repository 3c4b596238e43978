/** An article that holds a term. */
export interface Posting {
  /** In `BundleIndex.articles`. */
  readonly position: number;
  /** 1 for a mention, 2 for several, 3 for a heading and 4 for the title. */
  readonly weight: number;
}

const WEIGHTS = 4;

/** One small number for a posting: its weight, and its distance from the position before it, or from 0. */
export function encodePosting({ position, weight }: Posting, previous: number): number {
  return (position - previous) * WEIGHTS + weight - 1;
}

export function decodePostings(numbers: readonly number[]): Posting[] {
  let position = 0;
  return numbers.map((number) => {
    position += Math.floor(number / WEIGHTS);
    return { position, weight: (number % WEIGHTS) + 1 };
  });
}
