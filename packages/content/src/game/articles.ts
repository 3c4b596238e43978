import type { ContentRef, Text } from '@waylore/runtime';
import { type Report, reporterAt } from '../diagnostics/diagnostic.ts';
import { didYouMean, suggest } from '../diagnostics/suggest.ts';
import type { Heading } from '../markdown/page.ts';
import type { Recorder } from '../references/references.ts';
import type { ArticleIdentity, Identities } from '../wiki/identify/catalog.ts';
import { type Data, DataSource } from '../yaml/data.ts';
import { record } from './ids.ts';
import type { StructureInput } from './structure.ts';

/** The articles that structural files and the game's sources may refer to. */
export class Articles {
  readonly #all: Identities;
  readonly #recorder: Recorder | undefined;
  /** The articles and sections that definitions name. */
  readonly #used = new Set<ContentRef>();
  readonly #labels = new Set<ContentRef>();

  constructor(articles: Identities, recorder?: Recorder) {
    this.#recorder = recorder;
    this.#all = articles;
  }

  get used(): ReadonlySet<ContentRef> {
    return this.#used;
  }

  /** The article that `article` or `article#section` names, by a present or former ID, if the game can show it. */
  find(reference: string, at: Data): ArticleIdentity | undefined {
    const [id, section] = splitReference(reference);
    const article = this.#all.get(id);
    const present = article?.id ?? id;
    record(this.#recorder, 'use', { kind: 'article', id: present }, at, id);
    if (section)
      record(this.#recorder, 'use', { kind: 'section', id: `${present}#${section}` }, at, section, '#');
    if (!article) {
      const isPath = /\.mdx?$/i.test(id);
      const hint = isPath ? 'Use the "id" in its frontmatter, not its path.' : suggest(id, this.#all);
      at.error('unknown-content', `No article has the ID "${id}".`, hint);
    } else if (!article.stable) {
      const message = `The ID "${id}" is derived from a path, so it would change if the file moved.`;
      at.error('derived-content', message, `Give ${article.place.file} an "id" in its frontmatter.`);
    } else if (!article.inGame) {
      const message = `The article "${id}" (${article.place.file}) does not ship in the game.`;
      at.error('content-not-in-game', message, 'Move it in with the articles that do.');
    } else {
      return article;
    }
    return undefined;
  }

  /** Checks `article` or `article#section`, and gives it under the article's present ID. */
  resolve(reference: string, at: Data): ContentRef {
    const [, section] = splitReference(reference);
    const article = this.find(reference, at);
    if (!article) return reference;
    if (section !== undefined) return this.implied(article, section, at);
    this.#used.add(article.id);
    return article.id;
  }

  /** The article of a reference that has been resolved. */
  named(reference: ContentRef | undefined): ArticleIdentity | undefined {
    const article = this.#all.get(splitReference(reference ?? '')[0]);
    return article?.stable ? article : undefined;
  }

  scriptOf(reference: ContentRef | undefined): ArticleIdentity | undefined {
    const article = this.named(reference);
    return article?.isScript ? article : undefined;
  }

  /** In the order of the original: all, or those right inside one. */
  sectionsOf(article: ArticleIdentity, outer?: string): string[] {
    const headings = [...headingsOf(article).values()];
    return headings.filter(({ sections }) => !outer || sections.at(-2) === outer).map(({ id }) => id);
  }

  hasSection(article: ArticleIdentity, id: string): boolean {
    return headingsOf(article).has(id);
  }

  /** Checks a section that is named by its ID alone. */
  section(article: ArticleIdentity, id: string, at: Data): ContentRef {
    const name = { kind: 'section', id: `${article.id}#${id}` } as const;
    record(this.#recorder, 'use', name, at, id);
    return this.implied(article, id, at);
  }

  /** A section's heading, as words for the player. */
  label(section: ContentRef): Text {
    this.#labels.add(section);
    return { key: section };
  }

  labelsIn(locale: string, fill: (text: string) => string): Map<ContentRef, string> {
    const labels = new Map<ContentRef, string>();
    for (const reference of this.#labels) {
      const article = this.named(reference);
      const [, section = ''] = splitReference(reference);
      const heading =
        article && (article.sections.get(locale)?.get(section) ?? headingsOf(article).get(section));
      if (heading) labels.set(reference, fill(heading.text));
    }
    return labels;
  }

  /** A script is on no site, so what no definition names of it, nobody ever reads. */
  reportUnused(report: Report): void {
    for (const script of this.#all.scripts) {
      if (!script.stable) continue;
      if (!this.#used.has(script.id)) {
        const hint =
          'Name it as the "contentId" of an encounter. Without "speakers", it would be an article.';
        reporterAt(script.place, report).warn(
          'unused-section',
          `Nothing shows the script "${script.id}".`,
          hint,
        );
        continue;
      }
      for (const [id, heading] of headingsOf(script)) {
        if (this.#used.has(`${script.id}#${id}`)) continue;
        const at = reporterAt({ ...heading, file: script.place.file }, report);
        at.warn('unused-section', `Nothing shows the section "${id}".`, 'Name it as a topic or in a "next".');
      }
    }
  }

  /** Checks a section whose ID is not typed at `at`. */
  implied(article: ArticleIdentity, section: string, at: Data): ContentRef {
    const reference = `${article.id}#${section}`;
    if (!this.hasSection(article, section)) {
      const similar = didYouMean(section, headingsOf(article).keys()) ?? '';
      const hint = `End its heading with {#${section}}. ${similar}`.trim();
      at.error('unknown-section', `"${article.id}" has no heading marked {#${section}}.`, hint);
    }
    this.#used.add(article.id).add(reference);
    return reference;
  }
}

/** Of the original. A translation borrows the sections that it lacks. */
function headingsOf({ sections }: ArticleIdentity): ReadonlyMap<string, Heading> {
  return sections.values().next().value ?? new Map();
}

function splitReference(reference: string): [id: string, section?: string] {
  const mark = reference.indexOf('#');
  return mark === -1 ? [reference] : [reference.slice(0, mark), reference.slice(mark + 1)];
}

const QUOTED = String.raw`(?<quote>["'\x60])(?<id>[^"'\x60\n{}<>]+)\k<quote>(?!\s*\+)`;

/** The ways of giving an element a literal ID. One that the game computes cannot be checked. */
const FORMS = [
  String.raw`(?<![\w:.[-])data-wiki-id\s*=\s*(?:\{\s*)?${QUOTED}`,
  String.raw`(?<![\w:.[-])data-wiki-id=(?<id>[\p{L}\p{N}_.#-]+)(?=[\s/>])`,
  String.raw`(?:setAttribute\(\s*["']data-wiki-id["']\s*,|["']data-wiki-id["']\s*:)\s*${QUOTED}`,
  String.raw`\bdataset\.wikiId\s*=\s*${QUOTED}`,
].map((form) => new RegExp(form, 'dgu'));

/** Checks that each `data-wiki-id` in the game's sources names an article of the game. */
export function checkWikiIds({ project, report, recorder, articles: identities }: StructureInput): void {
  const articles = new Articles(identities, recorder);
  for (const file of project.files.glob(project.sources)) {
    const text = project.files.text(file);
    const source = new DataSource(text, file, report);
    for (const match of FORMS.flatMap((form) => [...text.matchAll(form)])) {
      const [start, end] = match.indices?.groups?.id ?? [0, 0];
      const article = articles.find(text.slice(start, end), source.at(start, end));
      if (article?.isScript) {
        source
          .at(start, end)
          .error('misused-script', `"${article.id}" is a script, which the wiki does not show.`);
      }
    }
  }
}
