import { lastAtMost } from '../diagnostics/position.ts';
import { type DraftElement, headingDepth } from './draft.ts';
import { TITLE_SOURCES } from './page.ts';

function visit(
  parent: DraftElement,
  outer: readonly string[],
  meet: (element: DraftElement, sections: readonly string[]) => void,
): void {
  for (const child of parent.children) {
    if (typeof child === 'string') continue;
    const section = child.attributes['data-section'];
    const sections = section ? [...outer, section] : outer;
    meet(child, sections);
    visit(child, sections, meet);
  }
}

/**
 * An abbreviation or a link may take its title from elsewhere in the page. This notes from where, so that the
 * title can be withheld with that section. What is appended at `end`, the page's length, is in no section.
 */
export function traceTitles(root: DraftElement, end: number): void {
  const headings: { readonly start: number; readonly sections: readonly string[] }[] = [];
  const uses: [DraftElement, number, readonly string[]][] = [];
  visit(root, [], (element, sections) => {
    if (element.at && headingDepth(element)) headings.push({ start: element.at[0], sections });
    if (element.titleAt !== undefined && element.titleAt < end)
      uses.push([element, element.titleAt, sections]);
  });
  // A footnote's headings are listed away from where they were typed.
  const starts = headings.sort((a, b) => a.start - b.start).map(({ start }) => start);
  for (const [{ attributes }, at, own] of uses) {
    // All of a snippet stands at one offset, so a definition in it may be under any of its headings.
    const holders = headings.slice(Math.max(0, lastAtMost(starts, at - 1)), lastAtMost(starts, at) + 1);
    const others = holders.flatMap(({ sections }) => sections).filter((section) => !own.includes(section));
    if (others.length > 0) attributes[TITLE_SOURCES] = [...new Set(others)].join(' ');
  }
}
