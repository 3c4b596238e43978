import type { Registry } from '../../registry.ts';

export interface Coverage {
  readonly locale: string;
  /** How many articles are written in this language. */
  readonly translated: number;
  readonly total: number;
}

export function coverageOf({ editions }: Registry): Coverage[] {
  return editions.map(({ locale, articles }) => {
    const written = [...articles.values()].filter(({ kind }) => kind !== 'index');
    return { locale, translated: written.filter(({ fallback }) => !fallback).length, total: written.length };
  });
}
