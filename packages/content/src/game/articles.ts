import type { ContentRef } from '@waylore/runtime';
import { didYouMean } from '../diagnostics/suggest.ts';
import type { Spot } from './spot.ts';
import type { ArticleIdentity } from './structure.ts';
import { suggest } from './suggestions.ts';

/** The articles that structural files and the game's sources may refer to. */
export class Articles {
  readonly #all: ReadonlyMap<string, ArticleIdentity>;
  /** By present and former IDs. */
  readonly #stable = new Map<string, ArticleIdentity>();

  constructor(articles: ReadonlyMap<string, ArticleIdentity>) {
    this.#all = articles;
    const stable = [...articles.values()].filter((article) => article.stable);
    for (const article of stable) for (const id of article.previousIds) this.#stable.set(id, article);
    for (const article of stable) this.#stable.set(article.id, article);
  }

  /** The article that has or had this ID, if the game can show it. */
  find(id: string, spot: Spot): ArticleIdentity | undefined {
    const article = this.#stable.get(id) ?? this.#all.get(id);
    if (!article) {
      const isPath = /\.mdx?$/i.test(id);
      const hint = isPath ? 'Use the "id" in its frontmatter, not its path.' : suggest(id, this.#stable);
      spot.error('unknown-content', `No article has the ID "${id}".`, hint);
    } else if (!article.stable) {
      const message = `The ID "${id}" is derived from a path, so it would change if the file moved.`;
      spot.error('derived-content', message, `Give ${article.place.file} an "id" in its frontmatter.`);
    } else if (!article.inGame) {
      const message = `The article "${id}" (${article.place.file}) does not ship in the game.`;
      spot.error('content-not-in-game', message, 'Move it in with the articles that do.');
    } else {
      return article;
    }
    return undefined;
  }

  /** Checks `article` or `article#section`, and gives it under the article's present ID. */
  resolve(reference: string, spot: Spot): ContentRef {
    const [id, section] = splitReference(reference);
    const article = this.find(id, spot);
    if (!article) return reference;
    if (section === undefined) return article.id;
    const lacking = [...article.sections].filter(([, sections]) => !sections.includes(section));
    const [first] = lacking;
    if (first) {
      const where = article.sections.size > 1 ? ` in ${lacking.map(([locale]) => locale).join(', ')}` : '';
      const hint = `End its heading with {#${section}}. ${didYouMean(section, first[1]) ?? ''}`.trim();
      spot.error('unknown-section', `"${article.id}" has no heading marked {#${section}}${where}.`, hint);
    }
    return `${article.id}#${section}`;
  }
}

export function splitReference(reference: string): [id: string, section?: string] {
  const mark = reference.indexOf('#');
  return mark === -1 ? [reference] : [reference.slice(0, mark), reference.slice(mark + 1)];
}
