import type { Diagnostic } from '@waylore/runtime';
import { html, nothing, type TemplateResult } from 'lit';
import type { Hud } from '../hud/hud.ts';
import type { View } from '../hud/lazy-element.ts';
import { say, type UiStrings } from '../hud/strings.ts';
import { viewStyles } from '../hud/view-styles.ts';
import { receivePresses } from '../input/presses.ts';
import css from './content-health.css?inline';
import type { ContentHealth } from './content-health.ts';

const MAX_ROWS = 100;
/** A trigger that fires nothing changes no state, so no listener hears why. */
const REFRESH_MILLISECONDS = 400;
const SEVERITIES = ['error', 'warning', 'note'];

const styles = viewStyles(css);

function drawError(error: unknown): unknown {
  if (!error) return nothing;
  return html`<p part="error" role="alert">${error instanceof Error ? error.message : String(error)}</p>`;
}

function drawDiagnostic({ severity, code, file, line, column, message, hint }: Diagnostic): TemplateResult {
  return html`<li part="row">
    <span part="status" data-status=${severity}>${severity}</span> <code>${file}:${line}:${column}</code>
    <p part="message">${message} <code part="detail">${code}</code></p>
    ${hint && html`<p part="detail">${hint}</p>`}
  </li>`;
}

function drawList<Item>(
  hud: Hud,
  label: string,
  items: readonly Item[],
  draw: (item: Item) => unknown,
): unknown {
  if (items.length === 0) return nothing;
  const count = items.length - MAX_ROWS;
  return html`<ul part="list" dir="ltr" tabindex="0" aria-label=${label}>
    ${items.slice(0, MAX_ROWS).map(draw)}
    ${count > 0 ? html`<li part="row">${say(hud, 'more', { count })}</li>` : nothing}
  </ul>`;
}

function drawCounts(hud: Hud, diagnostics: readonly Diagnostic[]): TemplateResult {
  const { articles, encounters, maps, stages } = hud.lore.content.index;
  const countOf = (wanted: string): number =>
    diagnostics.filter(({ severity }) => severity === wanted).length;
  const counts: [keyof UiStrings, number][] = [
    ['articles', articles.length],
    ['encounters', encounters.length + Object.values(maps).flat().length],
    ['stages', stages.length],
    ['errors', countOf('error')],
    ['warnings', countOf('warning')],
  ];
  return html`<ul part="counts">
    ${counts.map(([name, count]) => html`<li part="count"><b>${count}</b> ${say(hud, name)}</li>`)}
  </ul>`;
}

export function createView(host: ContentHealth): View {
  let filter = '';
  let timer: ReturnType<typeof setTimeout> | undefined;

  function onFilter(event: Event): void {
    filter = (event.target as HTMLInputElement).value.trim().toLowerCase();
    host.requestUpdate();
  }

  function drawEncounters(hud: Hud): TemplateResult {
    const { active, queue, ids, map, explain } = hud.lore.encounters;
    const waiting = [...(active ? [active.id] : []), ...queue];
    function drawExplanation(id: string): TemplateResult {
      const { status, message } = explain(id);
      return html`<li part="row"><span part="status" data-status=${status}>${status}</span> <code>${id}</code>
        <p part="detail">${message}</p></li>`;
    }
    return html`<p part="queue"><span part="label">${say(hud, 'queue')}</span> <code>${waiting.join(' → ') || '–'}</code></p>
      <div part="header">
        <span part="label">${say(hud, 'encounters')}${map && ` · ${map}`}</span>
        <input part="field" type="search" aria-label=${say(hud, 'filter')} placeholder=${say(hud, 'filter')} @input=${onFilter}>
      </div>
      ${drawList(
        hud,
        say(hud, 'encounters'),
        ids.filter((id) => id.toLowerCase().includes(filter)),
        drawExplanation,
      )}`;
  }

  function drawReport(hud: Hud | undefined, isHealthy: boolean, content?: unknown): TemplateResult {
    return html`<section part="panel" aria-label=${say(hud, 'health')}>
      <div part="header">
        <span part="title">${say(hud, 'health')}</span>
        ${isHealthy ? html`<span part="status" data-status="healthy">${say(hud, 'healthy')}</span>` : nothing}
      </div>
      ${drawError(host.error)} ${content}
    </section>`;
  }

  function draw(hud: Hud): TemplateResult {
    const problem = hud.lore.autosave?.problem;
    const diagnostics = (hud.lore.content.index.diagnostics ?? []).toSorted(
      (left, right) => SEVERITIES.indexOf(left.severity) - SEVERITIES.indexOf(right.severity),
    );
    const isHealthy = !host.error && !problem && diagnostics.every(({ severity }) => severity === 'note');
    return drawReport(hud, isHealthy, [
      drawError(problem),
      drawCounts(hud, diagnostics),
      drawList(hud, say(hud, 'health'), diagnostics, drawDiagnostic),
      host.compact ? nothing : drawEncounters(hud),
    ]);
  }

  receivePresses(host, {});
  host.addController({
    hostUpdated() {
      clearTimeout(timer);
      if (host.hud && !host.compact) timer = setTimeout(() => host.requestUpdate(), REFRESH_MILLISECONDS);
    },
  });

  return { styles, draw, drawAlone: () => (host.error ? drawReport(undefined, false) : nothing) };
}
