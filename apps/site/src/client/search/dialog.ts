import { lazy, locale, offline, required } from '../page.ts';
import type { FilterName } from './engine.ts';
import { loadOfflineEngine } from './offline-index.ts';
import { loadPagefind } from './pagefind.ts';
import { createResultList } from './results.ts';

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

export function setUpSearch(): void {
  const dialog = required<HTMLDialogElement>('dialog.wl-search');
  const input = required<HTMLInputElement>('dialog.wl-search input');
  const selects = [...dialog.querySelectorAll('select')];
  const showResults = createResultList();
  let shown = Promise.resolve();

  const engine = lazy(async () => {
    const loaded = await (offline ? loadOfflineEngine() : loadPagefind());
    for (const select of selects) {
      const values = loaded.filters[select.name as FilterName].toSorted(new Intl.Collator(locale).compare);
      select.append(...values.map((value) => new Option(value, value)));
      select.hidden = values.length === 0;
    }
    return loaded;
  });

  const search = (): void => {
    const query = input.value.trim();
    const chosen = selects.filter(({ value }) => value).map(({ name, value }) => [name, value]);
    const asked = query !== '' || chosen.length > 0;
    shown = showResults(
      engine().then((loaded) => (asked ? loaded.search(query, Object.fromEntries(chosen)) : undefined)),
    );
  };

  const open = (): void => {
    if (!dialog.open) dialog.showModal();
    input.focus();
    input.select();
    search();
  };

  required('.wl-search-button').addEventListener('click', open);
  addEventListener('keydown', (event) => {
    if (!isShortcut(event)) return;
    event.preventDefault();
    open();
  });
  dialog.addEventListener('input', search);
  dialog.addEventListener('click', ({ target }) => {
    // A click on the backdrop reports the dialog itself.
    if (target === dialog || (target instanceof Element && target.closest('a'))) dialog.close();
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
