import { defineConfig } from 'vite';
import { waylore } from 'waylore/vite';

export default defineConfig({
  base: './',
  // The title screen shows content errors itself, in <content-health>.
  plugins: [waylore({ dir: '../..', overlay: false })],
});
