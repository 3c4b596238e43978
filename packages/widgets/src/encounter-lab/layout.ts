import { type EdgeLabel, Graph, type GraphLabel, layout, type NodeLabel, type Point } from '@dagrejs/dagre';
import type { Arrow, Box, Outline } from './outline.ts';

// In the units of the drawing, whose text is 12 high.
const LETTER = 6.4;
const LINE = 15;
const PADDING = 18;
const TIGHT = 136;
const ROOMY = 280;
const USUAL_WIDTH = 540;
const MOST_IN_ORDER = 40;

interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Frame extends Size, Readonly<Point> {}

/** All of an outline that decides where things go. An arrow has the size of its label. */
interface Shape {
  readonly boxes: readonly Size[];
  readonly arrows: readonly (Size & { readonly from: number; readonly to: number })[];
}

interface Geometry extends Size {
  readonly boxes: readonly Frame[];
  readonly arrows: readonly (Frame & { readonly path: string })[];
}

export interface Layout extends Geometry {
  readonly boxes: readonly (Box & Frame)[];
  readonly arrows: readonly (Arrow & Geometry['arrows'][number])[];
}

function sizeOf(texts: readonly (string | undefined)[], widest: number, padding: number): Size {
  const lengths = texts.flatMap((text) => (text ? text.length : []));
  if (lengths.length === 0) return { width: 0, height: 0 };
  return {
    width: Math.min(widest, Math.max(...lengths) * LETTER + PADDING + padding),
    height: lengths.length * LINE + padding,
  };
}

function frameOf({ x = 0, y = 0, width = 0, height = 0 }: Partial<Frame> = {}): Frame {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** Leaves and reaches each point upright. */
function curveThrough(points: readonly Point[]): string {
  return points
    .map(({ x, y }, index) => {
      const last = points[index - 1];
      const middle = last && (last.y + y) / 2;
      return last ? `C${last.x} ${middle} ${x} ${middle} ${x} ${y}` : `M${x} ${y}`;
    })
    .join('');
}

/** From the foot of one box to the head of the next, and straight through the label. */
function pathOf(from: Frame, to: Frame, label: Frame, { points = [] }: EdgeLabel): string {
  const headOf = ({ x, y, width }: Frame): Point => ({ x: x + width / 2, y });
  const footOf = ({ x, y, width, height }: Frame): Point => ({ x: x + width / 2, y: y + height });
  const isAtLabel = ({ y }: Point): boolean => label.width > 0 && y >= label.y && y <= label.y + label.height;
  const between = points
    .slice(1, -1)
    .flatMap((point) => (isAtLabel(point) ? [headOf(label), footOf(label)] : point));
  return curveThrough([footOf(from), ...between, headOf(to)]);
}

/** The fewer ways there are side by side, the more of its words each shows. */
function shapeOf({ boxes, arrows }: Outline): Shape {
  const ways = new Map<string, number>();
  for (const { from } of arrows) ways.set(from, (ways.get(from) ?? 0) + 1);
  const width = Math.max(TIGHT, Math.min(ROOMY, USUAL_WIDTH / Math.max(...ways.values())));
  const positions = new Map(boxes.map(({ id }, index) => [id, index]));
  return {
    boxes: boxes.map(({ kind, title, words, note }) => ({
      ...sizeOf([title, words, note], ROOMY, 12),
      // Whatever its words, so that an edit to them moves nothing.
      ...(kind === 'node' && { width }),
    })),
    arrows: arrows.map(({ from, to, back = to, label, test, note }) => ({
      ...sizeOf([label, test, note], width, 2),
      from: positions.get(from) ?? 0,
      to: positions.get(back) ?? 0,
    })),
  };
}

function arrange({ boxes, arrows }: Shape): Geometry {
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>({ multigraph: true });
  // In a small graph the choices stay in their written order. In a large one, crossings matter more.
  const isSmall = boxes.length <= MOST_IN_ORDER;
  graph.setGraph({
    nodesep: 14,
    edgesep: 12,
    ranksep: 44,
    marginx: 12,
    marginy: 12,
    align: isSmall ? undefined : 'UL',
  });
  const nodes = boxes.map((size): NodeLabel => ({ ...size }));
  const edges = arrows.map((arrow): EdgeLabel & typeof arrow => ({ ...arrow, labelpos: 'c' }));
  for (const [index, node] of nodes.entries()) graph.setNode(String(index), node);
  for (const [index, edge] of edges.entries())
    graph.setEdge(String(edge.from), String(edge.to), edge, String(index));
  layout(graph, { disableOptimalOrderHeuristic: isSmall, useDynamic: false });
  const { width = 0, height = 0 } = graph.graph();
  return {
    width,
    height,
    boxes: nodes.map(frameOf),
    arrows: edges.map((edge) => ({
      ...frameOf(edge),
      path: pathOf(frameOf(nodes[edge.from]), frameOf(nodes[edge.to]), frameOf(edge), edge),
    })),
  };
}

/** Arranging a large graph is slow and most edits leave its shape alone, so the last one is kept. */
let last: { readonly key: string; readonly geometry: Geometry } | undefined;

export function layOut(outline: Outline): Layout {
  const shape = shapeOf(outline);
  const key = JSON.stringify(shape);
  if (last?.key !== key) last = { key, geometry: arrange(shape) };
  const { width, height, boxes, arrows } = last.geometry;
  return {
    width,
    height,
    boxes: outline.boxes.map((box, index) => ({ ...box, ...frameOf(), ...boxes[index] })),
    arrows: outline.arrows.map((arrow, index) => ({ ...arrow, ...frameOf(), path: '', ...arrows[index] })),
  };
}
