import { html, svg, type TemplateResult } from 'lit';
import { type MapCell, mapOf, type Scene, type World } from 'waylore/runtime';

const PITCH = { x: 76, y: 46 };
const BOX = { width: 64, height: 30 };

const centreOf = ({ x, y }: MapCell): [number, number] => [(x + 0.5) * PITCH.x, (y + 0.5) * PITCH.y];

/** The rooms that the player has been in, and the ways that lead on from them. */
export function chart(world: World, { room, visited }: Scene, caption: string): TemplateResult {
  const { columns, rows, cells, edges } = mapOf(world);
  const isKnown = (cell: MapCell): boolean => visited.includes(cell.room.id);
  const ways = edges.filter(({ from, to }) => isKnown(from) || isKnown(to));
  const lines = ways.map(({ from, to, exit }) => {
    const isStair = exit.direction === 'u' || exit.direction === 'd';
    return svg`<path class=${isStair ? 'stair' : ''} d="M${centreOf(from).join()} ${centreOf(to).join()}" />`;
  });
  const glimpsed = new Set(ways.flatMap(({ from, to }) => [from, to]));
  const boxes = cells.flatMap((cell) => {
    const [x, y] = centreOf(cell);
    if (!isKnown(cell)) return glimpsed.has(cell) ? svg`<circle cx=${x} cy=${y} r="4" />` : [];
    const [first, ...rest] = cell.room.title.replace(/^The /, '').split(/ (?=\S+$)/);
    const words = [first, ...rest].map(
      (word, n) => svg`<text x=${x} y=${y + 11 * n - 5.5 * rest.length}>${word}</text>`,
    );
    return svg`<g class=${cell.room === room ? 'here' : ''}>
      <rect x=${x - BOX.width / 2} y=${y - BOX.height / 2} width=${BOX.width} height=${BOX.height} rx="5" />${words}
    </g>`;
  });
  const label = caption.replace('{seen}', String(visited.length)).replace('{all}', String(cells.length));
  return html`<svg class="mystery-chart" viewBox="0 0 ${columns * PITCH.x} ${rows * PITCH.y}" role="img" aria-label=${label}>
    ${lines}${boxes}
  </svg>`;
}
