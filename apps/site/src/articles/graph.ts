import type { Article } from '@waylore/content';
import type { Links } from '../pages/links.ts';
import type { Graph, Point } from '../theme/view.ts';

/** As many as leave room for their labels. */
export const MOST_NEIGHBOURS = 8;

const WIDTH = 340;
const CENTRE = { x: 0, y: 0 };
/** Room for the labels of the highest and lowest nodes. */
const MARGIN = 25;
const RADIUS = { x: 116, y: 70 };
/** A label's baseline, from its node. */
const LABEL_OFFSET = { above: -10, below: 19 };
/** In Latin letters. East Asian ones are twice as wide. */
const LABEL_LENGTH = 16;

function labelOf(title: string): string {
  const letters = [...title];
  const room = /[\u2e80-\ud7ff]/.test(title) ? LABEL_LENGTH / 2 : LABEL_LENGTH;
  return letters.length > room
    ? `${letters
        .slice(0, room - 1)
        .join('')
        .trimEnd()}…`
    : title;
}

function line(from: Point, to: Point): string {
  return `M${from.x} ${from.y} ${to.x} ${to.y}`;
}

/** An article's neighbours on an ellipse around it. */
export function drawGraph(
  neighbours: readonly Article[],
  linked: (a: Article, b: Article) => boolean,
  links: Links,
): Graph {
  const placed = neighbours.map((article, index) => {
    const angle = (2 * Math.PI * index) / neighbours.length;
    return {
      article,
      x: Math.round(RADIUS.x * Math.cos(angle)),
      y: Math.round(RADIUS.y * Math.sin(angle)),
    };
  });
  const chords = placed.flatMap((a, index) =>
    placed.slice(index + 1).flatMap((b) => (linked(a.article, b.article) ? [line(a, b)] : [])),
  );
  const reach = Math.max(...placed.map(({ y }) => Math.abs(y))) + MARGIN;
  return {
    viewBox: `${-WIDTH / 2} ${-reach} ${WIDTH} ${reach * 2}`,
    spokes: placed.map((node) => line(CENTRE, node)).join(''),
    chords: chords.join(''),
    nodes: placed.map(({ article, x, y }) => ({
      ...links.to(article),
      x,
      y,
      label: labelOf(article.title),
      labelY: y + (y <= CENTRE.y ? LABEL_OFFSET.above : LABEL_OFFSET.below),
    })),
  };
}
