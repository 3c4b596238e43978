import { createRenderer } from '@astrojs/runtime';
import type { AstroComponentFactory } from '@astrojs/runtime/server';
import type { PartName } from '@waylore/content';
import Article from './components/Article.astro';
import Footer from './components/Footer.astro';
import Header from './components/Header.astro';
import Listing from './components/Listing.astro';
import type { Theme } from './view.ts';

const PARTS: Partial<Record<PartName, AstroComponentFactory>> = { header: Header, footer: Footer };

const renderer = createRenderer();
/** No component reads the request, so one serves them all. */
const request = new Request('http://localhost/');

async function print(component: AstroComponentFactory, props: object): Promise<Uint8Array> {
  const response = await renderer.renderToResponse(component, { props, request });
  return new Uint8Array(await response.arrayBuffer());
}

export const theme: Theme = {
  article: (view) => print(Article, view),
  listing: (view) => print(Listing, view),
  async part(name, frame) {
    const component = PARTS[name];
    return component ? renderer.renderToString(component, { props: { frame }, request, partial: true }) : '';
  },
};
