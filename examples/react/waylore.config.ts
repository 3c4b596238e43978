import { defineConfig } from 'waylore';

// Declared names are checked in the content, and typed in the game.
export default defineConfig({
  triggers: ['stall_opened', 'cup_sold'],
  facts: ['coins'],
  commands: ['leaves/buy'],
  sources: ['src/**/*.tsx'],
});
