import { defineConfig } from 'vite';
import { waylore } from 'waylore/vite';

export default defineConfig({
  base: './',
  plugins: [waylore()],
  build: { chunkSizeWarningLimit: 2000 },
});
