import { unsafeCSS } from 'lit';
import { adopt } from '../hud/element.ts';
import { followAnchor } from './anchors.ts';
import blocks from './blocks.css?inline';
import css from './rich.css?inline';

const styles = unsafeCSS(`@layer prose{${blocks}}${css}`);

/** Gives a body what tables, callouts, images, footnotes and the like need. */
export function enrich(host: Element, prose: HTMLElement): void {
  adopt(host.shadowRoot, styles);
  prose.addEventListener('click', followAnchor);
}
