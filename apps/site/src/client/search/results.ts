import { withCount } from '../../strings/count.ts';
import { element, required } from '../page.ts';
import type { Hit, Result } from './engine.ts';

const RESULTS_AT_ONCE = 8;

type Found = readonly (() => Promise<Result>)[];

function hitLink({ title, href, excerpt }: Hit): HTMLAnchorElement {
  const pieces = excerpt.map((piece, index) =>
    index % 2 === 1 && piece ? element('mark', {}, piece) : piece,
  );
  return element('a', { href, dir: 'auto' }, element('strong', {}, title), ' ', ...pieces);
}

async function itemsOf(found: Found): Promise<HTMLElement[]> {
  const results = await Promise.all(found.slice(0, RESULTS_AT_ONCE).map((load) => load()));
  return results.map((result) => element('li', {}, hitLink(result), ...result.sections.map(hitLink)));
}

/** Gives the function that shows a search's results, or none. Of searches that overlap, the last wins. */
export function createResultList(): (searching: Promise<Found | undefined>) => Promise<void> {
  const list = required('.wl-search-results ol');
  const more = required('.wl-search-results button');
  const status = required('.wl-search-filters [role="status"]');
  const { results = '', none = '', failed = '' } = status.dataset;
  let latest: unknown;

  const draw = (items: readonly Element[], message: string, total: number): void => {
    list.replaceChildren(...items);
    status.textContent = message;
    more.hidden = items.length >= total;
  };

  const show = async (
    searching: Promise<Found | undefined>,
    kept: readonly Element[] = [],
  ): Promise<void> => {
    latest = searching;
    try {
      const found = await searching;
      const items = await itemsOf(found?.slice(kept.length) ?? []);
      if (latest !== searching) return;
      if (!found) return draw([], '', 0);
      draw([...kept, ...items], found.length > 0 ? withCount(results, found.length) : none, found.length);
      more.onclick = () => show(searching, [...list.children]);
      if (kept.length > 0) items[0]?.querySelector('a')?.focus();
      else list.parentElement?.scrollTo(0, 0);
    } catch {
      if (latest === searching) draw([], failed, 0);
    }
  };
  return show;
}
