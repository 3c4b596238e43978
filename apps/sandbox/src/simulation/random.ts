/** A number in [0, 1) that depends only on its arguments, so a saved game needs no generator state. */
export function chance(seed: number, a: number, b = 0): number {
  let hash = Math.imul(seed + 1, 0x9e3779b1) ^ Math.imul(a, 0x85ebca6b) ^ Math.imul(b, 0xc2b2ae35);
  hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d);
  hash = Math.imul(hash ^ (hash >>> 12), 0x297a2d39);
  return ((hash ^ (hash >>> 15)) >>> 0) / 2 ** 32;
}

/** A repeatable stream of such numbers. */
export function dice(seed: number, a = 0, b = 0): () => number {
  const stream = Math.floor(chance(seed, a, b) * 2 ** 31);
  let rolls = 0;
  return () => chance(stream, rolls++);
}
