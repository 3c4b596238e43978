import type { Article } from '@waylore/content';
import type { ArticleFacts } from '../theme/props.ts';

/** Of a locked article, only what its page shows outside the fold. */
export function factsOf({ id, title, locked, category, tags, status, summary, data }: Article): ArticleFacts {
  return { id, title, locked, category, tags, status, ...(locked ? { data: {} } : { summary, data }) };
}
