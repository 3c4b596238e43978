import { type EdgeLabel, Graph, type GraphLabel, layout, type NodeLabel, type Point } from '@dagrejs/dagre';
import type { Arrow, Box, Outline } from './outline.ts';

// In the units of the drawing, whose text is 12 high.
const LETTER = 6.4;
const LINE = 15;
const PADDING = 18;
const TIGHT = 136;
const ROOMY = 280;
const USUAL_WIDTH = 540;

export interface Frame {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Layout {
  readonly width: number;
  readonly height: number;
  readonly boxes: readonly (Box & Frame)[];
  /** The frame is the label's. */
  readonly arrows: readonly (Arrow & Frame & { readonly path: string })[];
}

function sizeOf(texts: readonly (string | undefined)[], widest: number, padding: number): NodeLabel {
  const lengths = texts.flatMap((text) => (text ? text.length : []));
  if (lengths.length === 0) return { width: 0, height: 0 };
  return {
    width: Math.min(widest, Math.max(...lengths) * LETTER + PADDING + padding),
    height: lengths.length * LINE + padding,
  };
}

function frameOf({ x = 0, y = 0, width = 0, height = 0 }: Partial<Frame>): Frame {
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

function layOutWithin({ boxes, arrows }: Outline, widest: number): Layout {
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>({ multigraph: true });
  graph.setGraph({ nodesep: 14, edgesep: 12, ranksep: 44, marginx: 12, marginy: 12 });
  // By position, since an ID may be a name that the library keeps for itself.
  const positions = new Map(boxes.map(({ id }, index) => [id, index]));
  const nameOf = (id: string): string => `box ${positions.get(id)}`;
  for (const { id, kind, title, words, note } of boxes)
    graph.setNode(nameOf(id), sizeOf([title, words, note], kind === 'node' ? widest : ROOMY, 12));
  const edges = arrows.map(({ from, to, back = to, label, test, note }, index) => {
    const edge: EdgeLabel = { ...sizeOf([label, test, note], widest, 2), labelpos: 'c' };
    graph.setEdge(nameOf(from), nameOf(back), edge, String(index));
    return edge;
  });
  // Left in the order in which they are written, the choices read from left to right.
  layout(graph, { disableOptimalOrderHeuristic: true, useDynamic: false });
  const { width = 0, height = 0 } = graph.graph();
  const frames = new Map(boxes.map(({ id }) => [id, frameOf(graph.node(nameOf(id)))]));
  const frameAt = (id: string): Frame => frames.get(id) ?? frameOf({});
  return {
    width,
    height,
    boxes: boxes.map((box) => ({ ...box, ...frameAt(box.id) })),
    arrows: arrows.map((arrow, index) => {
      const edge = edges[index] ?? {};
      const label = frameOf(edge);
      return {
        ...arrow,
        ...label,
        path: pathOf(frameAt(arrow.from), frameAt(arrow.back ?? arrow.to), label, edge),
      };
    }),
  };
}

/** The fewer ways there are side by side, the more of its words each shows. */
export function layOut(outline: Outline): Layout {
  const ways = new Map<string, number>();
  for (const { from } of outline.arrows) ways.set(from, (ways.get(from) ?? 0) + 1);
  const abreast = Math.max(...ways.values());
  return layOutWithin(outline, Math.max(TIGHT, Math.min(ROOMY, USUAL_WIDTH / abreast)));
}
