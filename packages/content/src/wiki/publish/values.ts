import type { TreeElement, TreeNode } from '@waylore/runtime';
import { FILE_START, type Place, type Range, type Report } from '../../diagnostics/diagnostic.ts';
import type { Placeholder } from '../../markdown/page.ts';
import type { CatalogEntry } from '../identify/catalog.ts';
import type { WikiPage } from '../identify/pages.ts';
import { severityIn } from '../link/check.ts';

/** Where a value stands, and for the readers of which language. */
export interface ValueContext {
  readonly place: Place;
  readonly locale: string;
  readonly report: Report;
}

/** Fills in `{{…}}`. The game provides it, from its tables, strings, facts and keys. */
export interface PageValues {
  /** In a paragraph of its own, many rows are a table and one is an infobox. */
  placeholder(placeholder: Placeholder, context: ValueContext): TreeNode[];
  /** The `infobox` of a page's frontmatter: a mapping of labels to text, or the path of a row. */
  infobox(value: unknown, context: ValueContext): TreeElement | undefined;
  /** A title or summary. Live values show their defaults. */
  text(text: string, context: ValueContext): string;
}

/** For filling in values whose faults have been reported already. */
export function quietContext({ file }: WikiPage, locale: string): ValueContext {
  return { place: { file, ...FILE_START }, locale, report: () => {} };
}

export function checkingContext(
  { file, locale }: WikiPage,
  entry: CatalogEntry,
  at: Range,
  report: Report,
): ValueContext {
  return {
    place: { ...at, file },
    locale,
    report: (fault) =>
      report({ ...fault, severity: fault.severity === 'error' ? severityIn(entry) : fault.severity }),
  };
}

/** The value of a page's `infobox` key, and where it stands. */
export function infoboxOf({ facts }: WikiPage): { value: unknown; at: Range } | undefined {
  const key = Object.keys(facts.frontmatter).find((each) => each.toLowerCase() === 'infobox');
  return key === undefined ? undefined : { value: facts.frontmatter[key], at: facts.keys[key] ?? FILE_START };
}

/** Whether anything in a page may be filled in. */
export function hasValues(page: WikiPage): boolean {
  const { facts, metadata, path } = page;
  const texts = [metadata.title ?? facts.opening?.text ?? path, metadata.summary ?? metadata.description];
  return (
    facts.placeholders.length > 0 ||
    infoboxOf(page) !== undefined ||
    texts.some((text) => text?.includes('{{'))
  );
}

/** Reports the values of a page's body that cannot be filled in. */
export function checkValues(page: WikiPage, entry: CatalogEntry, values: PageValues, report: Report): void {
  for (const placeholder of page.facts.placeholders)
    values.placeholder(placeholder, checkingContext(page, entry, placeholder, report));
  const infobox = infoboxOf(page);
  if (infobox) values.infobox(infobox.value, checkingContext(page, entry, infobox.at, report));
}
