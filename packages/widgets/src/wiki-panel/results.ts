import { type Hit, passagesOf, searchBundle } from '@waylore/runtime/search';
import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import type { Hud } from '../hud/hud.ts';
import { drawPlaceholder } from '../hud/placeholder.ts';
import { say } from '../hud/strings.ts';
import { scrollIntoBody } from '../prose/anchors.ts';
import { markSection } from '../search/marks.ts';
import { pauseForTyping } from '../search/pause.ts';
import type { Page } from './pages.ts';

/** Each result loads a file of passages. */
const RESULTS_AT_ONCE = 8;

/** Marks the found words in the article that a result led to, and gives the marks. */
export type Marker = (body: HTMLElement) => readonly HTMLElement[];

/** The last search that each panel has asked for. An earlier one is never drawn. */
const latest = new WeakMap<ReactiveControllerHost, Promise<void>>();

interface Result extends Hit {
  readonly untranslated: boolean;
}

function markerOf({ passage, terms }: Hit): Marker {
  return (body) => {
    const prose = body.querySelector('.prose');
    const marks = prose ? markSection(prose, passage.anchor, terms) : [];
    if (marks[0]) scrollIntoBody(body, marks[0]);
    return marks;
  };
}

function drawResult(hud: Hud, result: Result, onOpen: (marker: Marker) => void): TemplateResult {
  const { id, anchor, heading } = result.passage;
  const title = hud.lore.wiki.title(id);
  const section = heading && heading !== title ? html`<span part="section"> › ${heading}</span>` : nothing;
  const excerpt = result.excerpt.map((text, index) =>
    index % 2 ? html`<mark part="match">${text}</mark>` : text,
  );
  return html`<li part="result">
    <a part="link" href="#" data-article=${id} data-anchor=${anchor ?? nothing} data-no-tooltip @click=${() => onOpen(markerOf(result))}>${title}${section}</a>
    ${result.untranslated ? html`<span part="tag">${say(hud, 'notTranslated')}</span>` : nothing}
    <p part="excerpt" dir="auto">${excerpt}</p>
  </li>`;
}

export async function loadResults(
  host: ReactiveControllerHost,
  hud: Hud,
  query: string,
  onOpen: (marker: Marker) => void,
): Promise<Page> {
  const { content, wiki } = hud.lore;
  const pause = pauseForTyping(content.index.articles.length);
  latest.set(host, pause);
  await pause;
  if (latest.get(host) !== pause) return () => nothing;
  const revision = wiki.revision;
  const { pages, corrected, hits } = await searchBundle(content, query, wiki.shows);
  let [results, loaded, failed]: [Result[], number, boolean] = [[], 0, false];

  async function resultOf(id: string): Promise<Result[]> {
    const [[hit], [opening]] = await Promise.all([hits(id), passagesOf(content, id)]);
    return hit ? [{ ...hit, untranslated: opening?.fallback !== undefined }] : [];
  }

  async function load(): Promise<void> {
    const wanted = pages.slice(0, loaded + RESULTS_AT_ONCE);
    results = (await Promise.all(wanted.map(resultOf))).flat();
    [loaded, failed] = [wanted.length, false];
  }

  async function showMore(): Promise<void> {
    await load().catch(() => {
      failed = true;
    });
    host.requestUpdate();
  }

  function draw(): TemplateResult {
    // These stay up while the next are loading, and a new game may lock them meanwhile.
    const shown = results.filter(({ passage }) => wiki.shows(passage));
    const count = pages.length - loaded + shown.length;
    const correction =
      corrected && wiki.revision === revision ? say(hud, 'corrected', { query: corrected }) : '';
    const more = html`<button part="more" @click=${showMore}>${say(hud, 'more', { count: pages.length - loaded })}</button>`;
    return html`<p part="tally" role="status">${correction} ${say(hud, count > 0 ? 'results' : 'noResults', { count })}</p>
      <ul part="results">${shown.map((result) => drawResult(hud, result, onOpen))}</ul>
      ${failed ? drawPlaceholder(hud, showMore) : loaded < pages.length ? more : nothing}`;
  }

  await load();
  return draw;
}
