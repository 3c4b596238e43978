import type { Content, Release } from '@waylore/runtime';
import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import { emit, findPart } from '../hud/element.ts';
import type { View } from '../hud/lazy-element.ts';
import { provideRuntime } from '../hud/provide.ts';
import { viewStyles } from '../hud/view-styles.ts';
import { receivePresses } from '../input/presses.ts';
import { ControlsPane } from './controls.ts';
import type { EncounterLab } from './encounter-lab.ts';
import { drawFaults } from './faults.ts';
import graphCss from './graph.css?inline';
import { GraphPane } from './graph.ts';
import { MAP } from './inputs.ts';
import labCss from './lab.css?inline';
import { ListPane } from './list.ts';
import { drawLog } from './log.ts';
import { articlesOf, type Name } from './mentions.ts';
import panesCss from './panes.css?inline';
import type { Play } from './play.ts';
import { drawScreen } from './screen.ts';
import { Session } from './session.ts';
import { type Address, findSubject, SUBJECT_KINDS, type Subject, subjectsOf } from './subjects.ts';
import { drawToolbar } from './toolbar.ts';
import { TriggersPane } from './triggers.ts';
import { UsesPane } from './uses.ts';

const TABS = ['Graph', 'Uses', 'Save'] as const;
/** Of a trigger that more encounters than this wait for, only those in play get controls. */
const MAX_LISTENERS = 12;

const styles = viewStyles(labCss + panesCss + graphCss);

function loadArticles(content: Content, subject: Subject | undefined): Promise<unknown> {
  // One that fails is met again, and shown, by the element that needs it.
  return Promise.allSettled(subject ? articlesOf(content, subject).map(content.body) : []);
}

/** The panel takes a new runtime for a new node, and scrolls to its top. This undoes that before it is painted. */
function keepScroll(screen: Element): void {
  const panel = screen.querySelector('encounter-panel');
  const text = panel && findPart(panel, 'body');
  const top = text?.scrollTop;
  if (top) requestAnimationFrame(() => text.scrollTo({ top }));
}

/** Whether an error has cost the content something. */
function hasLost({ index }: Content, address: Address | undefined): boolean {
  return (
    !!address &&
    !findSubject(index, address) &&
    !!index.diagnostics?.some(({ severity }) => severity === 'error')
  );
}

/** What `<encounter-lab>` holds. It follows the element's properties, and the writer's picks set those. */
export class Lab implements View, ReactiveController {
  readonly styles = styles;
  readonly #host: EncounterLab;
  readonly #redraw = (): void => this.#host.requestUpdate();
  readonly #graph = new GraphPane();
  readonly #triggers = new TriggersPane(this.#redraw);
  readonly #controls = new ControlsPane((name) => this.#showUses(name));
  readonly #list = new ListPane(
    (target) => ('id' in target ? this.#pick(target) : this.#showUses(target)),
    this.#redraw,
  );
  readonly #uses = new UsesPane({
    play: (subject, node) => this.#pick(subject, node),
    showUses: (name) => this.#showUses(name),
    redraw: this.#redraw,
  });
  #session: Session | undefined;
  #tab: (typeof TABS)[number] = 'Graph';
  /** What the properties last asked for, and the part of that which has been started. */
  #wanted: { readonly content: Content; readonly locale?: string; readonly start: string } | undefined;
  #started: string | undefined;
  #picks = 0;
  #isStale = false;
  #failure: string | undefined;
  #provided: { readonly play: Play; readonly screen: Element; readonly release: Release } | undefined;
  #fetched: Subject | undefined;
  #loads = 0;

  constructor(host: EncounterLab) {
    this.#host = host;
    host.addController(this);
    receivePresses(host, { inside: () => false });
  }

  get #latest(): Content | undefined {
    return this.#host.content ?? this.#host.hud?.lore.content;
  }

  #pick({ kind, id, map }: Address, node?: string): void {
    const host = this.#host;
    for (const each of SUBJECT_KINDS) host[each] = each === kind ? id : undefined;
    host.map = map ?? this.#session?.play.lore.encounters.map;
    host.node = node;
    this.#picks++;
    this.#redraw();
    emit(host, 'waylore-select');
  }

  #showUses(name: Name | undefined): void {
    this.#uses.name = name;
    this.#tab = 'Uses';
    this.#redraw();
    this.#host.renderRoot.querySelector('.inspector')?.scrollIntoView({ block: 'nearest' });
  }

  readonly #actions = {
    setLocale: (code: string): void => {
      this.#host.locale = code;
      emit(this.#host, 'waylore-select');
    },
    setMap: (map: string | undefined): void => {
      const session = this.#session;
      const subject = session?.subject;
      const twin = session && subject?.map && findSubject(session.content.index, { ...subject, map });
      if (twin && twin.map === map) this.#pick(twin);
      else session?.set(MAP, map);
    },
  };

  hostUpdate(): void {
    const content = this.#latest;
    const { encounter, objective, stage, map, node, locale } = this.#host;
    const start = JSON.stringify([encounter, objective, stage, map, node, this.#picks]);
    const last = this.#wanted;
    if (!content || (last?.content === content && last.locale === locale && last.start === start)) return;
    const wanted = { content, locale, start };
    this.#wanted = wanted;
    this.#follow(wanted).catch((error: unknown) => {
      this.#failure = error instanceof Error ? error.message : String(error);
      this.#redraw();
    });
  }

  #addressIn({ index }: Content): Address | undefined {
    const host = this.#host;
    const kind = SUBJECT_KINDS.find((each) => host[each]);
    const { kind: firstKind, id = '' } = subjectsOf(index)[0] ?? {};
    const map = host.map || undefined;
    return kind ? { kind, id: host[kind] ?? '', map } : firstKind && { kind: firstKind, id, map };
  }

  /** Nothing changes until the words have loaded, so an edit replaces them in one frame. */
  async #follow(wanted: { content: Content; locale?: string; start: string }): Promise<void> {
    const old = this.#session;
    const isNew = wanted.start !== this.#started || !old?.address;
    const address = isNew ? this.#addressIn(wanted.content) : old.address;
    const needed = isNew ? [address] : [address, old.play.recording.place];
    const isStale =
      !!old && needed.some((each) => hasLost(wanted.content, each) && !hasLost(old.content, each));
    const source = isStale ? old.content : wanted.content;
    const { code } =
      source.index.locales.find((each) => each.code === wanted.locale) ?? wanted.content.locale;
    const content = source.locale.code === code ? source : await source.inLocale(code);
    await Promise.all(needed.map((each) => loadArticles(content, each && findSubject(content.index, each))));
    if (wanted !== this.#wanted) return;

    this.#isStale = isStale;
    this.#failure = undefined;
    this.#started = wanted.start;
    const session = old ?? new Session(content, this.#redraw);
    this.#session = session;
    if (isNew && address) {
      this.#triggers.type = undefined;
      this.#uses.name = undefined;
      session.start(address, this.#host.node || undefined, content);
    } else if (content !== session.content) session.replay(content);
    this.#redraw();
  }

  hostUpdated(): void {
    const root = this.#host.renderRoot;
    const { play, active } = this.#session ?? {};
    const screen = root.querySelector('.screen');
    if (!play || !screen) return;
    if (this.#provided?.play !== play || this.#provided.screen !== screen) this.#provide(play, screen);
    if (active && active !== this.#fetched) {
      this.#fetched = active;
      loadArticles(play.content, active).then(() => {
        this.#loads++;
        this.#redraw();
      });
    }
    this.#graph.follow(root);
    this.#list.follow(root);
  }

  /** The new runtime comes before the old one goes, so the elements never see none, and keep their line. */
  #provide(play: Play, screen: Element): void {
    const old = this.#provided;
    const visit = old?.play.lore.wiki.current;
    if (visit && old.play !== play && play.lore.wiki.has(visit.id ?? '')) play.lore.wiki.open(visit.id);
    if (old && JSON.stringify(old.play.place) === JSON.stringify(play.place)) keepScroll(screen);
    const releases = [provideRuntime(play.lore, screen, this.#host.hud), play.lore.subscribe(this.#redraw)];
    old?.release();
    const release = (): void => {
      for (const each of releases) each();
    };
    this.#provided = { play, screen, release };
  }

  hostDisconnected(): void {
    this.#provided?.release();
    this.#provided = undefined;
  }

  #drawTab(session: Session): unknown {
    const { content, subject, active, play } = session;
    if (this.#tab === 'Save')
      return html`<pre class="scroll" tabindex="0" role="region" aria-label="Save">${JSON.stringify(play.lore.save(), null, 2)}</pre>`;
    if (this.#tab === 'Uses')
      return html`<div class="scroll" tabindex="0" role="region" aria-label="Uses">${this.#uses.draw(content, subject, this.#host.findUses)}</div>`;
    const shown = active ?? subject;
    return shown && this.#graph.draw(session, shown, this.#loads);
  }

  #drawInspector(session: Session): TemplateResult {
    const show = (tab: (typeof TABS)[number]) => () => {
      this.#tab = tab;
      this.#uses.name = undefined;
      this.#redraw();
    };
    const toggleWhole = (): void => {
      this.#graph.isWhole = !this.#graph.isWhole;
      this.#redraw();
    };
    return html`<section class="inspector" aria-label="Inspector">
      <div class="bar">
        ${TABS.map((tab) => html`<button class="tab" aria-pressed=${tab === this.#tab} @click=${show(tab)}>${tab}</button>`)}
        <small ?hidden=${this.#tab !== 'Graph'}>Click a node to start there</small>
        <button ?hidden=${this.#tab !== 'Graph'} aria-pressed=${this.#graph.isWhole} @click=${toggleWhole}>Fit</button>
      </div>
      ${this.#drawTab(session)}
    </section>`;
  }

  #drawState(session: Session): TemplateResult {
    const { subject, active, play } = session;
    const game = this.#host.hud?.lore;
    const fired = play.log.map(({ move }) => move).findLast((move) => move.kind === 'trigger');
    const type = this.#triggers.type ?? fired?.type;
    const listeners = (type === undefined ? [] : play.listenersOf(type)).filter(
      ({ map }) => map === undefined || map === play.lore.encounters.map,
    );
    const subjects = [...new Set([subject ?? [], active ?? []].flat())];
    return html`<section class="state" aria-label="Facts and flags">
      <div class="bar">
        <h3>Facts and flags</h3>
        ${game ? html`<button title="Start again from a copy of the game as it is now" @click=${() => session.reset(game)}>Copy the game</button>` : nothing}
        <button title="Start again from a new game, with nothing set" @click=${() => session.reset()}>Reset</button>
      </div>
      <div class="scroll">${this.#controls.draw(session, subjects, listeners.length > MAX_LISTENERS ? [] : listeners)}</div>
      ${this.#triggers.draw(session)}
    </section>`;
  }

  draw(): unknown {
    const session = this.#session;
    const failure = this.#failure && html`<p class="faults" data-failed role="alert">${this.#failure}</p>`;
    if (this.#host.hidden) return nothing;
    if (!session) return failure;
    return html`<div part="lab" lang="en" dir="ltr">
      ${this.#list.draw(session.content, session.subject)} ${drawToolbar(session, this.#actions)}
      <div class="notes" role="region" aria-label="Faults">${failure} ${drawFaults(this.#latest?.index.diagnostics, this.#isStale)}</div>
      ${drawScreen(session)} ${this.#drawState(session)} ${this.#drawInspector(session)}
      <section class="history" aria-label="What happened">
        <div class="bar"><h3>What happened</h3></div>
        <div class="scroll">${drawLog(session)}</div>
      </section>
    </div>`;
  }

  drawAlone(): unknown {
    return this.draw();
  }
}
