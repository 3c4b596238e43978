import { html, type TemplateResult } from 'lit';
import { say } from './frame-strings.ts';
import type { Hud } from './hud.ts';

/** Says that something is loading or, given a way to retry, that it has failed to. */
export function drawPlaceholder(hud: Hud, retry: (() => void) | undefined): TemplateResult {
  if (!retry) return html`<p part="loading" role="status">${say(hud, 'loading')}</p>`;
  return html`<div part="error" role="alert">${say(hud, 'loadFailed')} <button @click=${retry}>${say(hud, 'retry')}</button></div>`;
}
