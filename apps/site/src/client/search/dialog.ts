import { search } from '@waylore/runtime/search';
import { pauseForTyping } from '@waylore/widgets/search';
import type { FilterName } from '../../search/format.ts';
import { lang, offline, required } from '../page.ts';
import type { Engine } from './engine.ts';
import { loadHostedEngine } from './hosted.ts';
import { loadOfflineEngine } from './offline-index.ts';
import { type Found, ResultList } from './results.ts';

/** A search that a result was opened from. The history keeps it, so that Back returns to it. */
interface Kept {
  readonly query: string;
  readonly filters: readonly string[];
  readonly count: number;
}

function isShortcut(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey) return event.key.toLowerCase() === 'k';
  const [target] = event.composedPath();
  const typing =
    target instanceof HTMLElement && (target.isContentEditable || target.matches('input, textarea'));
  return event.key === '/' && !typing;
}

/** The arrow keys walk from the field through the results, and typing returns to the field. */
function moveFocus(event: KeyboardEvent, dialog: HTMLElement, input: HTMLElement): void {
  const stops = [
    input,
    ...dialog.querySelectorAll<HTMLElement>('.wl-search-results :is(a, button:not([hidden]))'),
  ];
  const at = event.target instanceof HTMLElement ? stops.indexOf(event.target) : -1;
  if (at < 0) return;
  if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
    event.preventDefault();
    stops.at((at + (event.key === 'ArrowDown' ? 1 : -1)) % stops.length)?.focus();
  } else if (/^(\S|Backspace)$/u.test(event.key)) {
    input.focus();
  }
}

/** The pages that hold the query's words, or with no query all, within the filters that were chosen. */
async function find(engine: Engine, query: string, chosen: readonly HTMLSelectElement[]): Promise<Found> {
  const lists = await Promise.all(chosen.map(({ name, value }) => engine.pagesIn(name as FilterName, value)));
  const [first, ...others] = lists.map((pages) => new Set(pages));
  const within = first && new Set([...first].filter((page) => others.every((other) => other.has(page))));
  const answer = await search(engine, query, within);
  return { engine, answer: query ? answer : { ...answer, pages: [...(within ?? [])] } };
}

function offerFilter(select: HTMLSelectElement, values: readonly string[], chosen: string): void {
  const options = values.toSorted(new Intl.Collator(lang).compare).map((value) => new Option(value, value));
  select.length = 1;
  select.append(...options);
  select.value = values.includes(chosen) ? chosen : '';
  select.hidden = values.length === 0;
}

export function setUpSearch(): void {
  const dialog = required<HTMLDialogElement>('dialog.wl-search');
  const input = required<HTMLInputElement>('dialog.wl-search input');
  const selects = [...dialog.querySelectorAll('select')];
  let engine: Promise<Engine> | undefined;
  // The site may have been published anew, so the next search starts afresh.
  const results = new ResultList(() => {
    engine = undefined;
  });
  let shown = Promise.resolve();

  const load = async (chosen: readonly string[]): Promise<Engine> => {
    const loaded = await (offline ? loadOfflineEngine() : loadHostedEngine());
    for (const [index, select] of selects.entries()) {
      offerFilter(select, loaded.filters[select.name as FilterName], chosen[index] ?? '');
    }
    return loaded;
  };

  const update = (kept?: Kept): void => {
    const [query, typed] = [input.value.trim(), performance.now()];
    engine ??= load(kept?.filters ?? selects.map(({ value }) => value));
    const searching = engine.then(async (loaded) => {
      await pauseForTyping(loaded.size, performance.now() - typed);
      const chosen = selects.filter(({ value }) => value);
      const isCurrent = query === input.value.trim();
      return isCurrent && (query || chosen.length > 0) ? find(loaded, query, chosen) : undefined;
    });
    shown = results.show(searching, kept?.count);
  };

  const open = (kept?: Kept): void => {
    if (!dialog.open) dialog.showModal();
    if (kept) input.value = kept.query;
    input.focus();
    input.select();
    update(kept);
  };

  const keep = (): void => {
    const kept: Kept = {
      query: input.value,
      filters: selects.map(({ value }) => value),
      count: results.length,
    };
    history.replaceState({ search: kept }, '');
  };

  if (history.state?.search) open(history.state.search);
  document.querySelector('.wl-search-button')?.addEventListener('click', () => open());
  addEventListener('keydown', (event) => {
    if (!isShortcut(event)) return;
    event.preventDefault();
    open();
  });
  dialog.addEventListener('input', () => update());
  dialog.addEventListener('close', () => history.state?.search && history.replaceState(null, ''));
  dialog.addEventListener('click', ({ target }) => {
    // A click on the backdrop reports the dialog itself.
    if (target === dialog) dialog.close();
    else if (target instanceof Element && target.closest('a')) keep();
  });
  dialog.addEventListener('keydown', async (event) => {
    if (event.isComposing) return;
    if (event.key === 'Escape') {
      // A search field would take the first press to empty itself.
      event.preventDefault();
      dialog.close();
    } else if (event.key === 'Enter' && event.target === input) {
      event.preventDefault();
      await shown;
      dialog.querySelector('a')?.click();
    } else {
      moveFocus(event, dialog, input);
    }
  });
}
