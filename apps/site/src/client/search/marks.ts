import { markSection } from '@waylore/widgets/search';
import { decodePath } from '../../pages/urls.ts';
import { uncover } from '../anchors.ts';

const PARAMETER = 'mark';

/** The query string that has a page mark these terms. */
export function markingQuery(terms: readonly string[]): string {
  return terms.length > 0 ? `?${new URLSearchParams({ [PARAMETER]: terms.join(' ') })}` : '';
}

/** On a page that a search led to, marks the words that it found, and brings the first into view. */
export function markFoundWords(): void {
  const url = new URL(location.href);
  const terms = url.searchParams.get(PARAMETER)?.split(' ');
  if (!terms) return;
  url.searchParams.delete(PARAMETER);
  history.replaceState(history.state, '', url);
  const anchor = decodePath(url.hash.slice(1));
  const bodies = document.querySelectorAll(anchor ? 'article' : '.wl-lede, article');
  const [first] = [...bodies].flatMap((body) => markSection(body, anchor, terms));
  if (!first) return;
  uncover(first);
  // By then the browser has scrolled to the anchor, which may be far above the words.
  addEventListener('load', () =>
    requestAnimationFrame(() => {
      if (first.getBoundingClientRect().bottom > innerHeight) first.scrollIntoView({ block: 'center' });
    }),
  );
}
