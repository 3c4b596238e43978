import { defineConfig } from 'waylore';

// Every key is optional, and so is this file.
export default defineConfig({
  site: { name: 'My game' },
});
