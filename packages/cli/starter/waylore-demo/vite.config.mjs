import { waylore } from 'waylore/vite';

export default {
  plugins: [waylore({ dir: '..' })],
};
