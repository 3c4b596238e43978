import type { Content } from '@waylore/runtime';
import { html, nothing, type TemplateResult } from 'lit';
import { allMentions, type Name } from './mentions.ts';
import { memoize, type Subject, subjectsOf } from './subjects.ts';

/** Of one group. The filter reaches the rest. */
const MAX_ROWS = 200;

interface Row {
  readonly id: string;
  readonly detail: string;
  readonly target: Subject | Name;
  /** What the filter looks in. */
  readonly text: string;
}

function detailOf(content: Content, subject: Subject): string {
  if (subject.kind === 'stage') {
    const { title } = subject.definition;
    return typeof title === 'string' ? title : (content.string(title.key) ?? '');
  }
  return content.title(content.locate(subject.definition.contentId ?? '')?.id ?? '') ?? '';
}

function headingOf({ kind, map }: Subject): string {
  if (kind !== 'encounter') return kind === 'stage' ? 'Stages' : 'Objectives';
  return map === undefined ? 'Encounters' : `Map ${map}`;
}

const groupsOf = memoize((content: Content): ReadonlyMap<string, Row[]> => {
  const groups = new Map<string, Row[]>();
  function add(heading: string, id: string, detail: string, target: Row['target'], more = ''): void {
    const rows = groups.get(heading) ?? [];
    rows.push({
      id,
      detail: detail === id ? '' : detail,
      target,
      text: `${id} ${detail} ${more} ${heading}`.toLowerCase(),
    });
    groups.set(heading, rows);
  }
  for (const subject of subjectsOf(content.index)) {
    const trigger = subject.kind === 'encounter' ? subject.definition.trigger?.type : '';
    add(headingOf(subject), subject.id, detailOf(content, subject), subject, trigger);
  }
  for (const [heading, kind] of [['Flags', 'flag'] as const, ['Facts', 'fact'] as const]) {
    const names = new Set(allMentions(content).flatMap(({ name }) => (name.kind === kind ? name.name : [])));
    for (const name of [...names].sort()) add(heading, name, '', { kind, name });
  }
  for (const name of content.index.articles)
    add('Articles', name, content.title(name) ?? '', { kind: 'article', name });
  return groups;
});

/** Everything that the content has, with a filter. */
export class ListPane {
  #words: string[] = [];
  #scrolledTo: Element | undefined;
  readonly #pick: (target: Subject | Name) => void;
  readonly #redraw: () => void;

  constructor(pick: (target: Subject | Name) => void, redraw: () => void) {
    this.#pick = pick;
    this.#redraw = redraw;
  }

  readonly #onFilter = ({ target }: Event): void => {
    this.#words = (target as HTMLInputElement).value.toLowerCase().match(/\S+/g) ?? [];
    this.#redraw();
  };

  #drawGroup(heading: string, rows: readonly Row[], subject: Subject | undefined): unknown {
    const isPlayable = rows[0] && 'definition' in rows[0].target;
    const shown = rows.filter(({ target }, index) => index < MAX_ROWS || target === subject);
    return html`<details ?hidden=${rows.length === 0} ?open=${isPlayable || this.#words.length > 0}>
      <summary>${heading} <small>${rows.length}</small></summary>
      ${shown.map(
        ({ id, detail, target }) =>
          html`<button title=${id} aria-current=${target === subject} @click=${() => this.#pick(target)}><code>${id}</code> <small dir="auto">${detail}</small></button>`,
      )}
      ${rows.length > shown.length ? html`<p class="quiet">Filter to find ${rows.length - shown.length} more.</p>` : nothing}
    </details>`;
  }

  /** Brings a newly picked row into view, and scrolls nothing but the list. */
  follow(root: ParentNode): void {
    const row = root.querySelector('nav [aria-current=true]');
    const list = row?.closest('.rows');
    if (!row || !list || row === this.#scrolledTo) return;
    this.#scrolledTo = row;
    const [outer, inner] = [list.getBoundingClientRect(), row.getBoundingClientRect()];
    if (inner.top < outer.top || inner.bottom > outer.bottom)
      list.scrollBy(0, inner.top - outer.top - (outer.height - inner.height) / 2);
  }

  draw(content: Content, subject: Subject | undefined): TemplateResult {
    const isMatch = ({ text }: Row): boolean => this.#words.every((word) => text.includes(word));
    const groups = [...groupsOf(content)].map(([heading, rows]) => [heading, rows.filter(isMatch)] as const);
    const first = groups.find(([, rows]) => rows[0])?.[1][0];
    const onSubmit = (event: Event): void => {
      event.preventDefault();
      if (first) this.#pick(first.target);
    };
    return html`<nav aria-label="Everything in the game">
      <form @submit=${onSubmit}><input type="search" aria-label="Filter" placeholder="Filter" @input=${this.#onFilter}></form>
      <div class="rows">
        ${groups.map(([heading, rows]) => this.#drawGroup(heading, rows, subject))}
        ${first ? nothing : html`<p class="quiet">Nothing matches.</p>`}
      </div>
    </nav>`;
  }
}
