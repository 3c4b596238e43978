import { html, type TemplateResult } from 'lit';

export const CLOSE = 'M6 6l12 12M18 6 6 18';
export const CHEVRON = 'm9 5 7 7-7 7';

export function icon(path: string): TemplateResult {
  return html`<svg part="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path}></path></svg>`;
}

export function iconButton(
  part: string,
  path: string,
  label: string,
  action: (event: MouseEvent) => unknown,
  enabled = true,
): TemplateResult {
  // Not `disabled`, which would drop the focus of a button that has just been used up.
  return html`<button part="tool ${part}" aria-label=${label} title=${label} aria-disabled=${!enabled} @click=${action}>${icon(path)}</button>`;
}
