import type { Data } from '../yaml/index.ts';
import type { Articles } from './articles.ts';
import type { IdLookup } from './ids.ts';
import type { Strings } from './strings/strings.ts';
import type { TextScope } from './tables/values.ts';

/** All that a definition may refer to. */
export interface Scope extends TextScope {
  readonly articles: Articles;
  readonly strings: Strings;
  readonly encounters: IdLookup;
}

/** What `compile` makes of a definition, or undefined if it reports an error on the way. */
export function unlessFaulty<Result>(data: Data, compile: () => Result): Result | undefined {
  const before = data.source.errors;
  const result = compile();
  return data.source.errors === before ? result : undefined;
}
