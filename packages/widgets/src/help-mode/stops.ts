import { descendants } from '../input/focus.ts';
import { EXEMPT, type HelpPoint } from './picking.ts';

/** A canvas is sampled ever more finely, until the game's answers have taken too long. */
const GRID_PIXELS = [64, 32, 16, 8];
const SAMPLING_MILLISECONDS = 60;
const OUR_BUTTONS = '[part=toggle], [part~=button], [part=action], [part~=fold]';

/** Something that the keyboard or a gamepad can ask about. */
export interface Stop {
  readonly target: HTMLElement;
  /** For a thing that the game has drawn on a canvas. */
  readonly drawn?: { readonly id: string; readonly x: number; readonly y: number };
}

type Resolve = (point: HelpPoint) => string | undefined;

export function wikiIdOf(node: EventTarget | undefined): string | undefined {
  return (node as HTMLElement | undefined)?.dataset?.wikiId;
}

/** Of an article's points, the one nearest their middle, which itself may lie between two of its things. */
function central(points: readonly HelpPoint[]): HelpPoint {
  const mean = (axis: 'x' | 'y'): number =>
    points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  const [x, y] = [mean('x'), mean('y')];
  const distance = (point: HelpPoint): number => Math.hypot(point.x - x, point.y - y);
  return points.reduce((best, point) => (distance(point) < distance(best) ? point : best));
}

/** One stop for each article that the game names on a canvas, from the top down. */
function stopsOn(target: HTMLElement, resolve: Resolve): Stop[] {
  const box = target.getBoundingClientRect();
  const found = new Map<string, HelpPoint[]>();
  const deadline = performance.now() + SAMPLING_MILLISECONDS;
  for (const gap of GRID_PIXELS) {
    for (let y = Math.max(box.top, 0) + gap / 2; y < Math.min(box.bottom, innerHeight); y += gap) {
      for (let x = Math.max(box.left, 0) + gap / 2; x < Math.min(box.right, innerWidth); x += gap) {
        const point = { x, y, target };
        const id = resolve(point);
        if (id && !found.get(id)?.push(point)) found.set(id, [point]);
      }
    }
    if (performance.now() > deadline) break;
  }
  return [...found]
    .map(([id, points]) => ({ target, drawn: { id, ...central(points) } }))
    .sort(({ drawn: one }, { drawn: other }) => one.y - other.y || one.x - other.x);
}

/** All that has an article, all that is exempt, and the buttons that Waylore keeps on screen, in the page's order. */
export function findStops(root: ParentNode, resolve: Resolve): Stop[] {
  return descendants(root).flatMap((target) => {
    const { host } = target.getRootNode() as Partial<ShadowRoot>;
    const isOurs = host?.matches('journal-list, help-mode, save-notice') && target.matches(OUR_BUTTONS);
    const isStop = wikiIdOf(target) || target.matches(EXEMPT) || (isOurs && !wikiIdOf(host));
    const isCanvas = target instanceof HTMLCanvasElement;
    if (!(isStop || isCanvas) || !target.checkVisibility({ visibilityProperty: true })) return [];
    return isStop ? { target } : stopsOn(target, resolve);
  });
}
