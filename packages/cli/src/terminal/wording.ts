import { isAbsolute, relative } from 'node:path';
import type { Coverage } from '@waylore/content';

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

export function shareOf({ translated, stale, missing, total }: Coverage['units']): string {
  const percent = total === 0 ? 100 : Math.floor((100 * translated) / total);
  return `${translated}/${total} (${percent}%) translated, ${stale} stale, ${missing} missing`;
}
