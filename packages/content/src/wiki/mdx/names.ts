import type { Attributes } from '@waylore/runtime';
import type { Diagnostic } from '../../diagnostics/diagnostic.ts';
import { didYouMean } from '../../diagnostics/suggest.ts';
import { openEncounters } from '../../game/unlocks/open-encounters.ts';
import type { Article, Registry } from '../../registry.ts';
import { linkedArticle, namesArticle, splitLink } from './links.ts';

/** What an element of an `.mdx` page leads to: an article's page, an article in the panel, or an encounter. */
export interface Name {
  readonly kind: 'link' | 'article' | 'encounter';
  readonly text: string;
}

export type Known = Pick<Registry, 'project' | 'editions' | 'structure'>;

type Fault = Pick<Diagnostic, 'code' | 'severity' | 'message' | 'hint'>;

export function namesIn(tag: string, attributes: Attributes): Name[] {
  const { href = '', 'data-open-article': article, 'data-encounter': encounter } = attributes;
  const { path } = splitLink(href);
  const names: Name[] = [];
  if (tag === 'a' && namesArticle(path)) names.push({ kind: 'link', text: path });
  if (article !== undefined) names.push({ kind: 'article', text: article });
  if (encounter !== undefined) names.push({ kind: 'encounter', text: encounter });
  return names;
}

function unknown(noun: string, name: string, candidates: Iterable<string>): Fault {
  const message = `There is no ${noun} "${name}".`;
  return { code: 'mdx-unknown-id', severity: 'error', message, hint: didYouMean(name, candidates) };
}

function withheld(noun: string, name: string): Fault {
  const message = `The ${noun} "${name}" shows text that an unlock withholds, and the site omits spoilers.`;
  return { code: 'mdx-withheld', severity: 'error', message, hint: 'Open another, or remove the unlock.' };
}

export function faultOfName({ kind, text }: Name, page: Article, known: Known): Fault | undefined {
  const { project, editions, structure } = known;
  const omits = project.site.spoilers === 'omit';
  if (kind === 'encounter') {
    const ids = structure.encounters.map(({ id }) => id);
    if (!ids.includes(text)) return unknown('global encounter', text, ids);
    const isKeptBack = omits && !openEncounters(known).some(({ id }) => id === text);
    return isKeptBack ? withheld('encounter', text) : undefined;
  }
  const article = linkedArticle(text, page, editions);
  if (!article) return unknown('article', text, editions[0].articles.keys());
  return kind === 'article' && omits && article.locked ? withheld('article', text) : undefined;
}
