import { FILE_START, type Position, type Report } from '../../diagnostics/diagnostic.ts';
import type { Structure } from '../../game/structure.ts';
import { infoboxNode, type PageContext, placeholderNodes } from '../../game/tables/index.ts';
import type { Project } from '../../project/project.ts';
import type { CatalogEntry } from '../identify/catalog.ts';
import type { WikiPage } from '../identify/pages.ts';
import { severityIn } from '../link/check.ts';

/** What `{{…}}` is filled from. */
export interface Values {
  readonly project: Project;
  readonly structure: Structure;
}

/** For filling in values whose faults have been reported already. */
export function quietContext(
  { project, structure }: Values,
  { file }: WikiPage,
  locale: string,
): PageContext {
  return { project, structure, locale, file, report: () => {} };
}

export function checkingContext(
  values: Values,
  page: WikiPage,
  entry: CatalogEntry,
  report: Report,
): PageContext {
  return {
    ...quietContext(values, page, page.locale),
    report: (fault) =>
      report({ ...fault, severity: fault.severity === 'error' ? severityIn(entry) : fault.severity }),
  };
}

/** The value of a page's `infobox` key, and where it stands. */
export function infoboxOf({ facts }: WikiPage): [value: unknown, position: Position] {
  const key = Object.keys(facts.frontmatter).find((each) => each.toLowerCase() === 'infobox');
  return key === undefined
    ? [undefined, FILE_START]
    : [facts.frontmatter[key], facts.keys[key] ?? FILE_START];
}

/** Reports the values of a page's body that cannot be filled in. */
export function checkValues(page: WikiPage, context: PageContext): void {
  for (const placeholder of page.facts.placeholders) placeholderNodes(placeholder, context);
  const [infobox, position] = infoboxOf(page);
  if (infobox !== undefined) infoboxNode(infobox, position, context);
}
