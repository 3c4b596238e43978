import type { Content } from '@waylore/runtime';
import { html, nothing, type TemplateResult } from 'lit';
import { allMentions, type Mention, mentionsIn, type Name } from './mentions.ts';
import type { Subject } from './subjects.ts';
import { describeInput } from './wording.ts';

const MAX_ROWS = 200;

/** A line of a project's file that names something. */
export interface Use {
  readonly role: 'definition' | 'use' | 'link';
  readonly file: string;
  readonly line: number;
  /** The line itself. */
  readonly text: string;
}

/** `kind` is `article`, `flag`, `fact`, `encounter`, `objective` or `stage`. */
export type FindUses = (name: {
  readonly kind: string;
  readonly id: string;
  readonly map?: string;
}) => Promise<readonly Use[]>;

function drawRows<Item>(heading: string, items: readonly Item[], draw: (item: Item) => unknown): unknown {
  if (items.length === 0) return nothing;
  return html`<h3>${heading} <small>${items.length}</small></h3>
    <ul class="uses">${items.slice(0, MAX_ROWS).map((item) => html`<li>${draw(item)}</li>`)}</ul>
    ${items.length > MAX_ROWS ? html`<p class="quiet">And ${items.length - MAX_ROWS} more.</p>` : nothing}`;
}

function drawUse({ role, file, line, text }: Use): TemplateResult {
  return html`<b class="tag">${role}</b><span><code class="place">${file}:${line}</code><code class="source">${text}</code></span>`;
}

interface Actions {
  play(subject: Subject, node: string | undefined): void;
  showUses(name: Name): void;
  redraw(): void;
}

/** Where a name is used: in what can be played, and in the project's files where those are at hand. */
export class UsesPane {
  /** Undefined for the subject itself. */
  name: Name | undefined;
  #asked: { readonly content: Content; readonly key: string; uses?: readonly Use[] | Error } | undefined;
  readonly #actions: Actions;

  constructor(actions: Actions) {
    this.#actions = actions;
  }

  #drawFiles(content: Content, name: Parameters<FindUses>[0], findUses: FindUses | undefined): unknown {
    const key = JSON.stringify(name);
    if (findUses && (this.#asked?.content !== content || this.#asked.key !== key)) {
      const asked = { content, key, uses: this.#asked?.key === key ? this.#asked.uses : undefined };
      const settle = (uses: readonly Use[] | Error): void => {
        asked.uses = uses;
        this.#actions.redraw();
      };
      this.#asked = asked;
      findUses(name).then(settle, (cause) => settle(new Error(`The files could not be searched: ${cause}`)));
    }
    const uses = this.#asked?.uses ?? [];
    return uses instanceof Error
      ? html`<p role="alert">${uses.message}</p>`
      : drawRows('In the files', uses, drawUse);
  }

  readonly #drawMention = ({ name, verb, subject, part, detail }: Mention): TemplateResult => {
    const where = subject
      ? html`<button class="link" title="Play it" @click=${() => this.#actions.play(subject, part)}>${subject.id}${part && `/${part}`}</button>`
      : html`<code>unlock ${part}</code>`;
    return html`<b class="tag" data-kind=${verb}>${verb}</b>
      <span>${where} <small>${subject?.map && `on ${subject.map}`} ${name.param === undefined ? '' : describeInput(name)} ${detail}</small></span>`;
  };

  #drawSubject(content: Content, subject: Subject, findUses: FindUses | undefined): TemplateResult {
    const { kind, id, map } = subject;
    const names = mentionsIn(content, subject)
      .map(({ name }) => name)
      .filter((name) => ['article', 'flag', 'fact'].includes(name.kind));
    const distinct = new Map(names.map((name) => [`${name.kind} ${name.name}`, name]));
    const drawName = (name: Name): TemplateResult =>
      html`<b class="tag">${name.kind}</b><button class="link" @click=${() => this.#actions.showUses(name)}>${name.name}</button>`;
    return html`<h2><small>${kind}</small> <code>${id}</code></h2>
      ${drawRows('It uses', [...distinct.values()], drawName)} ${this.#drawFiles(content, { kind, id, map }, findUses)}`;
  }

  draw(content: Content, subject: Subject | undefined, findUses: FindUses | undefined): unknown {
    if (!this.name) return subject && this.#drawSubject(content, subject, findUses);
    const { kind, name: id } = this.name;
    const mentions = allMentions(content).filter(({ name }) => name.kind === kind && name.name === id);
    return html`<h2><small>${kind}</small> <code>${id}</code></h2>
      ${mentions[0] ? drawRows('In play', mentions, this.#drawMention) : html`<p class="quiet">No encounter, objective, stage or unlock names it.</p>`}
      ${this.#drawFiles(content, { kind, id }, findUses)}`;
  }
}
