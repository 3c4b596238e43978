import type { CompiledWorld, TreeElement, TreeNode } from '@waylore/content';
import type { Strings } from '../strings/strings.ts';

type WorldMap = ReturnType<CompiledWorld['map']>;
type Cell = WorldMap['cells'][number];
type Edge = WorldMap['edges'][number];
type Point = readonly [x: number, y: number];

const PITCH = { x: 142, y: 88 };
const BOX = { width: 110, height: 46 };
/** Characters on one line of a box, and the lines that fit. */
const LINE = { length: 14, count: 2, height: 16 };
/** How far an edge bows out to pass the rooms that lie between its ends. */
const BOW = 140;

/** How far the map shrinks to fit a page before it scrolls, so that it stays legible. */
const SMALLEST_SCALE = 0.75;

const centreOf = ({ x, y }: Cell): Point => [(x + 0.5) * PITCH.x, (y + 0.5) * PITCH.y];
const printed = (point: Point): string => point.map(Math.round).join(' ');

function element(
  tag: string,
  attributes: Record<string, string | number>,
  children: readonly TreeNode[] = [],
): TreeElement {
  const entries = Object.entries(attributes).map(([name, value]) => [name, String(value)]);
  return [tag, Object.fromEntries(entries), ...children];
}

/** A title such as `[ Foyer ]` draws a box of its own, which is left out. */
function linesOf(title: string): string[] {
  const words = title.replace(/^\[(.*)\]$/, '$1');
  const lines =
    words.match(new RegExp(`\\S.{0,${LINE.length - 1}}(?=\\s|$)|\\S{1,${LINE.length}}`, 'gu')) ?? [];
  return lines
    .slice(0, LINE.count)
    .map((line, n) => (n + 1 === LINE.count && lines[n + 1] ? `${line}…` : line));
}

function drawRoom(cell: Cell, href: string, isStart: boolean): TreeElement {
  const [x, y] = centreOf(cell);
  const box = element('rect', {
    x: x - BOX.width / 2,
    y: y - BOX.height / 2,
    ...BOX,
    rx: 8,
    fill: 'var(--surface)',
    stroke: isStart ? 'var(--accent)' : 'var(--muted)',
    'stroke-width': isStart ? 3 : 1,
  });
  const lines = linesOf(cell.room.title).map((line, n, all) =>
    element('text', { x, y: y + (n - (all.length - 1) / 2) * LINE.height, fill: 'currentColor' }, [line]),
  );
  return element('a', { href, 'aria-label': cell.room.title }, [box, ...lines]);
}

/** Where the line from a room's centre towards a point leaves its box. */
function rim([x, y]: Point, [towardsX, towardsY]: Point): Point {
  const [dx, dy] = [towardsX - x, towardsY - y];
  const share = Math.min(BOX.width / 2 / Math.abs(dx), BOX.height / 2 / Math.abs(dy));
  return [x + dx * share, y + dy * share];
}

function padlock([x, y]: Point): TreeElement {
  const shape = `M${printed([x - 6, y - 2])}h12v9h-12zm3 0v-3a3 3 0 0 1 6 0v3`;
  return element('path', { d: shape, fill: 'var(--surface)', stroke: 'var(--accent)', 'stroke-width': 2 });
}

function drawEdge({ from, to, exit, back }: Edge): TreeElement[] {
  const [a, b] = [centreOf(from), centreOf(to)];
  const isNeighbour = Math.max(Math.abs(from.x - to.x), Math.abs(from.y - to.y)) === 1;
  const bow = isNeighbour ? 0 : BOW / Math.hypot(b[0] - a[0], b[1] - a[1]);
  const bend: Point = [(a[0] + b[0]) / 2 + (b[1] - a[1]) * bow, (a[1] + b[1]) / 2 - (b[0] - a[0]) * bow];
  const [start, end] = [rim(a, bend), rim(b, bend)];
  const line = element('path', {
    d: `M${printed(start)}Q${printed(bend)} ${printed(end)}`,
    ...((exit.direction === 'u' || exit.direction === 'd') && { 'stroke-dasharray': '2 5' }),
    ...(!back && { 'marker-end': 'url(#world-arrow)' }),
  });
  const middle: Point = [(start[0] + 2 * bend[0] + end[0]) / 4, (start[1] + 2 * bend[1] + end[1]) / 4];
  return exit.lock || back?.lock ? [line, padlock(middle)] : [line];
}

/** The rooms of a world as linked boxes. */
export function drawMap(
  world: CompiledWorld,
  strings: Strings,
  hrefOf: (room: string) => string,
): TreeElement {
  const { columns, rows, cells, edges } = world.map();
  const [width, height] = [columns * PITCH.x, rows * PITCH.y];
  const arrow = element(
    'marker',
    { id: 'world-arrow', refX: 6, refY: 3, markerWidth: 6, markerHeight: 6, orient: 'auto' },
    [element('path', { d: 'M0 0l6 3-6 3z', fill: 'var(--muted)' })],
  );
  const strokes = { fill: 'none', stroke: 'var(--muted)', 'stroke-width': 2, 'stroke-linecap': 'round' };
  const lettering = { 'font-size': 12, 'text-anchor': 'middle', 'dominant-baseline': 'central' };
  const rooms = cells.map((cell) =>
    drawRoom(cell, hrefOf(cell.room.id), cell.room.id === world.data.startingRoom),
  );
  const svg = element(
    'svg',
    {
      viewBox: `0 0 ${width} ${height}`,
      width,
      height,
      style: `min-width:${Math.round(width * SMALLEST_SCALE)}px`,
      role: 'group',
      'aria-label': strings.map,
    },
    [arrow, element('g', strokes, edges.flatMap(drawEdge)), element('g', lettering, rooms)],
  );
  return ['figure', { class: 'world-map' }, ['div', {}, svg], ['figcaption', {}, strings.mapLegend]];
}
