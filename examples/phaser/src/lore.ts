import content from 'virtual:waylore';
import { createRuntime } from 'waylore/runtime';
import { provideRuntime } from 'waylore/widgets';
import { state } from './state.ts';

// There is no `store`: the game keeps Waylore's save inside its own slots.
export const lore = createRuntime({
  content,
  host: {
    dispatch(command) {
      if (command.type === 'pearl/take') state.pearls += 1;
    },
  },
});

provideRuntime(lore);
