import { type CSSResult, unsafeCSS } from 'lit';
import shared from './view.css?inline';

/** A view's own styles, after those that all views share and no frame needs. */
export function viewStyles(css: string): CSSResult {
  return unsafeCSS(shared + css);
}
