import type { Diagnostic } from '@waylore/runtime';
import { html, nothing, type TemplateResult } from 'lit';

const MAX_ROWS = 50;

function drawDiagnostic({ severity, code, file, line, column, message, hint }: Diagnostic): TemplateResult {
  return html`<li><b class="tag" data-kind=${severity}>${severity}</b>
    <span><code class="place">${file}:${line}:${column}</code> ${message} ${hint} <small>${code}</small></span></li>`;
}

function counted({ length }: readonly unknown[], noun: string): string[] {
  return length > 0 ? [`${length} ${noun}${length > 1 ? 's' : ''}`] : [];
}

/** Errors show at once, and warnings on request. */
export function drawFaults(diagnostics: readonly Diagnostic[] = [], isStale: boolean): unknown {
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  const warnings = diagnostics.filter(({ severity }) => severity === 'warning');
  if (errors.length + warnings.length === 0) return nothing;
  return html`<details class="faults" ?open=${errors.length > 0} ?data-failed=${errors.length > 0}>
    <summary><span role="status"><b>${[...counted(errors, 'error'), ...counted(warnings, 'warning')].join(', ')}.</b>
      ${isStale ? 'You are playing the last version that worked.' : nothing}</span></summary>
    <ul class="uses" tabindex="0" aria-label="Diagnostics">${[...errors, ...warnings].slice(0, MAX_ROWS).map(drawDiagnostic)}</ul>
  </details>`;
}
