import { unsafeCSS } from 'lit';
import type { View } from '../hud/lazy-element.ts';
import { drawProse } from '../prose/body.ts';
import css from './wiki-prose.css?inline';
import type { WikiProse } from './wiki-prose.ts';

const styles = unsafeCSS(css);

export function createProseView(host: WikiProse): View {
  return { styles, draw: (hud) => drawProse(host, hud, '', host.tree ?? []) };
}
