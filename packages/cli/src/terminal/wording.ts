import { isAbsolute, relative } from 'node:path';

/** `1 article`, `2 articles`. */
export function counted(count: number, plural: string): string {
  return `${count} ${count === 1 ? plural.replace(/s$/, '') : plural}`;
}

/** A path as short as it can be from the current folder. */
export function shown(path: string): string {
  const near = relative(process.cwd(), path) || '.';
  return near.startsWith('..') || isAbsolute(near) ? path : near;
}

/** The time since the command started. */
export function elapsed(): string {
  return `${process.uptime().toFixed(1)} s`;
}
