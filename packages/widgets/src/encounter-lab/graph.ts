import type { Content } from '@waylore/runtime';
import { html, nothing, svg, type TemplateResult } from 'lit';
import { type Frame, type Layout, layOut } from './layout.ts';
import { type Arrow, type Box, END, outlineOf, START } from './outline.ts';
import type { Play } from './play.ts';
import type { Session } from './session.ts';
import type { Subject } from './subjects.ts';

/** Below this share of its size the words cannot be read, so it scrolls unless the writer asks for all of it. */
const SMALLEST_SCALE = 0.8;

/** The node or step that is in play. */
function presentIn({ lore, place }: Play, { kind, id }: Subject): string | undefined {
  if (kind === 'encounter') return place?.id === id ? place.node : lore.encounters.hasSeen(id) ? END : START;
  if (kind === 'stage') return lore.tutorial.step?.id ?? END;
  const { status, step } = lore.objectives.get(id);
  return status === 'done' ? END : status === 'hidden' ? START : step;
}

function isTaken({ log }: Play, { id }: Subject, arrow: Arrow): boolean {
  return log.some(({ move, to }) => {
    const target = to?.id === id ? to.node : END;
    if (target !== arrow.to) return false;
    if (move.from?.id !== id || move.kind === 'open')
      return arrow.from === START && to?.id === id && !('node' in move && move.node);
    return move.from.node === arrow.from && ('choice' in move ? move.choice : undefined) === arrow.choice;
  });
}

function framed({ x, y, width, height }: Frame, content: TemplateResult): unknown {
  return width > 0
    ? svg`<foreignObject x=${x} y=${y} width=${width} height=${height}>${content}</foreignObject>`
    : nothing;
}

function drawLines(lines: Readonly<Record<string, string | undefined>>): unknown {
  return Object.entries(lines).map(
    ([name, text]) => text && html`<span class=${name} dir="auto">${text}</span> `,
  );
}

const hintOf = (lines: object): string => Object.values(lines).filter(Boolean).join('\n');

/** The shape of an encounter, an objective or a stage, with the writer's way through it. */
export class GraphPane {
  isWhole = false;
  #laidOut: { content: Content; subject: Subject; loaded: number; layout: Layout } | undefined;
  #scrolledTo = '';

  /** `loaded` rises when more articles have loaded, whose first words the nodes show. */
  draw(session: Session, subject: Subject, loaded: number): TemplateResult {
    const { content, play } = session;
    const last = this.#laidOut;
    const isSame = last?.content === content && last.subject === subject && last.loaded === loaded;
    const layout = isSame ? last.layout : layOut(outlineOf(content, subject));
    this.#laidOut = { content, subject, loaded, layout };
    const { width, height, boxes, arrows } = layout;
    const present = presentIn(play, subject);
    const visited = new Set(play.log.map(({ to }) => to?.id === subject.id && to.node));
    const address = { kind: subject.kind, id: subject.id, map: subject.map };

    const drawBox = (box: Box & Frame): unknown => {
      const { id, kind, node, title, words, note } = box;
      const lines = { title, words, note };

      const start = (): void => session.make({ kind: 'open', subject: address, node });
      return framed(
        box,
        html`<button class="box ${kind}" title=${hintOf(lines)} aria-description=${kind === 'end' ? nothing : 'Starts here'} ?disabled=${kind === 'end'} ?data-visited=${visited.has(id)}
          data-box=${id} aria-current=${id === present} @click=${start}>${drawLines(lines)}</button>`,
      );
    };
    const states = arrows.map((arrow) => {
      if (isTaken(play, subject, arrow)) return 'taken';
      return arrow.needs && !play.lore.holds(arrow.needs) ? 'closed' : 'open';
    });
    const drawHead = (state: string): unknown =>
      svg`<marker id="head-${state}" class=${state} viewBox="0 0 8 8" refX="8" refY="4" markerWidth="8" markerHeight="8" markerUnits="userSpaceOnUse" orient="auto"><path d="M0 0 8 4 0 8z"></path></marker>`;
    const smallest = `${width * SMALLEST_SCALE}px`;

    return html`<div class="graph" ?data-whole=${this.isWhole} tabindex="0" role="group" aria-label="Graph of ${subject.id}">
      <svg viewBox="0 0 ${width} ${height}" width=${width} height=${height} .style=${`--smallest: ${smallest}`}>
        ${['taken', 'closed', 'open'].map(drawHead)}
        ${arrows.map(({ path }, index) => svg`<path class="arrow ${states[index]}" d=${path} marker-end="url(#head-${states[index]})"></path>`)}
        ${arrows.map(({ label, test, note, ...frame }, index) =>
          framed(
            frame,
            html`<div class="caption ${states[index]}" title=${hintOf({ label, test, note })}>${drawLines({ label, test, note })}</div>`,
          ),
        )}
        ${boxes.map(drawBox)}
      </svg>
    </div>`;
  }

  /** Brings the present node to the middle when it changes, and scrolls nothing but the graph. */
  follow(root: ParentNode): void {
    const pane = root.querySelector('.graph');
    const node = pane?.querySelector('[aria-current=true]');
    const place = `${pane?.ariaLabel} ${node?.getAttribute('data-box')} ${this.isWhole}`;
    if (place === this.#scrolledTo) return;
    this.#scrolledTo = place;
    if (!pane || !node) return;
    const [outer, inner] = [pane.getBoundingClientRect(), node.getBoundingClientRect()];
    pane.scrollBy(
      inner.x + inner.width / 2 - outer.x - outer.width / 2,
      inner.y + inner.height / 2 - outer.y - outer.height / 2,
    );
  }
}
