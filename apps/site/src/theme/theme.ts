import { createRenderer, type SSRResult } from '@astrojs/runtime';
import { type AstroComponentFactory, createComponent, render, renderToString } from '@astrojs/runtime/server';
import type { PartName } from '@waylore/content';
import Article from './components/Article.astro';
import Footer from './components/Footer.astro';
import Header from './components/Header.astro';
import Listing from './components/Listing.astro';
import type { Theme } from './view.ts';

const PARTS: Partial<Record<PartName, AstroComponentFactory>> = { header: Header, footer: Footer };

/**
 * The context of one render, which serves them all: no component of ours reads the request, or has a style or
 * script of its own. The renderer would wrap each page in a `Response`, which costs a third of the time and stays
 * in memory until a full collection.
 */
const context = new Promise<SSRResult>((resolve, reject) => {
  const Empty = createComponent((result: SSRResult) => {
    resolve(result);
    return render``;
  });
  createRenderer().renderToString(Empty).catch(reject);
});

async function print(component: AstroComponentFactory, props: object, isPage: boolean): Promise<string> {
  return String(await renderToString(await context, component, props, {}, isPage));
}

export const theme: Theme = {
  article: (view) => print(Article, view, true),
  listing: (view) => print(Listing, view, true),
  async part(name, frame) {
    const component = PARTS[name];
    return component ? print(component, { frame }, false) : '';
  },
};
