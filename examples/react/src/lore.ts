import content from 'virtual:waylore';
import { useSyncExternalStore } from 'react';
import { createRuntime } from 'waylore/runtime';
import { provideRuntime } from 'waylore/widgets';
import { store } from './stall.ts';

export const lore = createRuntime({
  content,
  host: {
    fact: (name) => store.get()[name],
    dispatch: (command) => store.set({ coins: store.get().coins - Number(command.cost), price: 3 }),
  },
});

provideRuntime(lore);
store.subscribe(() => lore.update());

function subscribe(listener: () => void): () => void {
  return lore.subscribe(listener);
}

/** A value of the runtime, as React state. */
export function useLore<Value>(read: () => Value): Value {
  return useSyncExternalStore(subscribe, read);
}
