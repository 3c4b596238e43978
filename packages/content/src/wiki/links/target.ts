import type { Source } from '../articles/sources.ts';

/** A generated index has no source. */
export interface ArticleTarget {
  readonly kind: 'article';
  readonly id: string;
  readonly source?: Source;
}

/** `private` is what is not published: a draft, or a file outside the wiki. */
export interface FileTarget {
  readonly kind: 'file' | 'private';
  readonly file: string;
}

export type Target = ArticleTarget | FileTarget;

export function fileOf(target: Target): string | undefined {
  return target.kind === 'article' ? target.source?.file : target.file;
}
