import { type EdgeLabel, Graph, type GraphLabel, layout, type NodeLabel, type Point } from '@dagrejs/dagre';
import type { Arrow, Box, Outline } from './outline.ts';

// In the units of the drawing, whose text is 12 high.
const LETTER = 6.4;
const LINE = 15;
const PADDING = 18;
const WIDEST = { node: 136, start: 260, end: 200, label: 128 };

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

/** A curve from the first point to the last, drawn towards those between. */
function curveBy(points: readonly Point[] = []): string {
  return points
    .map(({ x, y }, index) => {
      const next = points[index + 1];
      if (index === 0 || !next) return `${index === 0 ? 'M' : 'L'}${x} ${y}`;
      return `Q${x} ${y} ${(x + next.x) / 2} ${(y + next.y) / 2}`;
    })
    .join('');
}

export function layOut({ boxes, arrows }: Outline): Layout {
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>({ multigraph: true });
  graph.setGraph({ nodesep: 14, edgesep: 12, ranksep: 30, marginx: 12, marginy: 12 });
  // By position, since an ID may be a name that the library keeps for itself.
  const names = new Map(boxes.map(({ id }, index) => [id, `box ${index}`]));
  const nameOf = (id: string): string => names.get(id) ?? '';
  for (const { id, kind, title, words, note } of boxes)
    graph.setNode(nameOf(id), sizeOf([title, words, note], WIDEST[kind], 12));
  const labels = arrows.map(({ from, to, label, test, note }, index) => {
    const edge: EdgeLabel = { ...sizeOf([label, test, note], WIDEST.label, 2), labelpos: 'c' };
    graph.setEdge(nameOf(from), nameOf(to), edge, String(index));
    return edge;
  });
  layout(graph);
  const { width = 0, height = 0 } = graph.graph();
  return {
    width,
    height,
    boxes: boxes.map((box) => ({ ...box, ...frameOf(graph.node(nameOf(box.id))) })),
    arrows: arrows.map((arrow, index) => ({
      ...arrow,
      ...frameOf(labels[index] ?? {}),
      path: curveBy(labels[index]?.points),
    })),
  };
}
