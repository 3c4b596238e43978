import { type ReactNode, StrictMode, useSyncExternalStore } from 'react';
import { createRoot } from 'react-dom/client';
import { lore, useLore } from './lore.ts';
import { store } from './stall.ts';

function TeaStall(): ReactNode {
  const { coins, price } = useSyncExternalStore(store.subscribe, store.get);
  const notes = useLore(() => lore.journal.entries.length);

  function sell(): void {
    store.set({ coins: coins + price });
    lore.trigger('cup_sold');
  }

  return (
    <main>
      <h1>The Tea Stall</h1>
      <p data-wiki-id="stall">
        Coins: {coins}. Notes: {notes}.
      </p>
      <button type="button" data-wiki-id="tea" onClick={sell}>
        Sell a cup for {price}
      </button>
      <button type="button" onClick={() => lore.wiki.open('tea')}>
        About tea
      </button>

      <wiki-panel />
      <encounter-panel />
      <journal-list />
      <help-mode />
    </main>
  );
}

createRoot(document.querySelector('#root') as HTMLElement).render(
  <StrictMode>
    <TeaStall />
  </StrictMode>,
);
lore.trigger('stall_opened');
