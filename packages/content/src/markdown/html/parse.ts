import { type DefaultTreeAdapterTypes as Dom, defaultTreeAdapter, parse } from 'parse5';
import { LIMITS, tooDeep } from '../limits.ts';
import type { Span } from '../page.ts';

/** Put before markup, so that it is read as the content of a page. Offsets in the result count it. */
export const PREAMBLE = '<!doctype html><body>';

/** The nodes of `html`, which starts with `PREAMBLE`, as a browser would read them. */
export function parseHtml(html: string, originOf?: (element: Dom.Element) => Span): Dom.ChildNode[] {
  let depth = 0;
  const treeAdapter: typeof defaultTreeAdapter = {
    ...defaultTreeAdapter,
    onItemPush(item) {
      if (++depth > 2 * LIMITS.nesting) throw tooDeep(originOf?.(item));
    },
    onItemPop() {
      depth--;
    },
  };
  const document = parse(html, { treeAdapter, sourceCodeLocationInfo: originOf !== undefined });
  const root = document.childNodes.find(defaultTreeAdapter.isElementNode);
  return root?.childNodes.findLast(defaultTreeAdapter.isElementNode)?.childNodes ?? [];
}
