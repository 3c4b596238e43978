import type { Answer, Hit } from '@waylore/runtime/search';
import { withCount } from '../../strings/count.ts';
import { element, required, root } from '../page.ts';
import type { Engine } from './engine.ts';
import { markingQuery } from './marks.ts';

const RESULTS_AT_ONCE = 8;
const SECTIONS_PER_RESULT = 3;

export interface Found {
  readonly engine: Engine;
  readonly answer: Answer;
}

function hitLink(url: string, { passage: { anchor }, excerpt, terms }: Hit, ...heading: Node[]): Node {
  const href = root + url + markingQuery(terms) + (anchor ? `#${encodeURIComponent(anchor)}` : '');
  const pieces = excerpt.map((piece, index) => (index % 2 === 1 ? element('mark', {}, piece) : piece));
  return element('a', { href, dir: 'auto' }, ...heading, ' ', element('p', {}, ...pieces));
}

/** The title leads to the section that answers best. Other sections follow. */
async function itemOf({ engine, answer }: Found, page: string, untranslated: string): Promise<HTMLElement> {
  const [url, [opening], hits] = await Promise.all([
    engine.urlOf(page),
    engine.passages(page),
    answer.hits(page),
  ]);
  const links = hits.slice(0, SECTIONS_PER_RESULT).map((hit, index) => {
    const { anchor, heading } = hit.passage;
    if (index > 0) return anchor ? hitLink(url, hit, element('strong', {}, heading)) : '';
    return hitLink(
      url,
      hit,
      element('strong', {}, opening?.heading ?? ''),
      ...(anchor ? [element('span', {}, ` › ${heading}`)] : []),
      ...(opening?.fallback ? [element('small', { className: 'wl-badge' }, untranslated)] : []),
    );
  });
  return element('li', {}, ...links);
}

/** The results in the dialog. Of searches that overlap, the last wins. */
export class ResultList {
  readonly #list = required('.wl-search-results ol');
  readonly #more = required('.wl-search-results button');
  readonly #status = required('.wl-search-filters [role="status"]');
  readonly #onFailure: () => void;
  #latest: unknown;

  constructor(onFailure: () => void) {
    this.#onFailure = onFailure;
  }

  get length(): number {
    return this.#list.children.length;
  }

  /** Shows so many of a search's results, or nothing where nothing was asked. */
  async show(searching: Promise<Found | undefined>, count = RESULTS_AT_ONCE): Promise<void> {
    const { results = '', none = '', failed = '', corrected = '', untranslated = '' } = this.#status.dataset;
    const isNew = this.#latest !== searching;
    this.#latest = searching;
    try {
      const found = await searching;
      // The reader has typed on, so these pages need not be loaded.
      if (this.#latest !== searching) return;
      if (!found) return this.#draw([], 0);
      const { pages, corrected: query } = found.answer;
      const items = await Promise.all(pages.slice(0, count).map((page) => itemOf(found, page, untranslated)));
      if (this.#latest !== searching) return;
      const firstAdded = items[this.length];
      const correction = query ? element('span', {}, `${corrected.replace('{query}', () => query)} `) : '';
      this.#draw(items, pages.length, correction, pages.length > 0 ? withCount(results, pages.length) : none);
      this.#more.onclick = () => this.show(searching, count + RESULTS_AT_ONCE);
      if (isNew) this.#list.parentElement?.scrollTo(0, 0);
      else firstAdded?.querySelector('a')?.focus();
    } catch {
      this.#onFailure();
      if (this.#latest === searching) this.#draw([], 0, failed);
    }
  }

  #draw(items: readonly Element[], total: number, ...status: (Node | string)[]): void {
    this.#list.replaceChildren(...items);
    this.#status.replaceChildren(...status);
    this.#more.hidden = items.length >= total;
  }
}
