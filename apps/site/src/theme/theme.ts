import { createRenderer } from '@astrojs/runtime';
import Article from './components/Article.astro';
import Listing from './components/Listing.astro';
import Redirect from './components/Redirect.astro';
import type { Theme } from './view.ts';

const renderer = createRenderer();
/** No component reads the request, so one serves them all. */
const request = new Request('http://localhost/');

export const theme: Theme = {
  article: (props) => renderer.renderToString(Article, { props, request }),
  listing: (props) => renderer.renderToString(Listing, { props, request }),
  redirect: (props) => renderer.renderToString(Redirect, { props, request }),
};
