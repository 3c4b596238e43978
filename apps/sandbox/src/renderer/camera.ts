import type { Point } from '../simulation/geometry.ts';
import type { Brush } from './brush.ts';

/** The fewest tiles that are in view, across and down. */
const VIEW = { w: 10.5, h: 13 };
/** Sharper than this, a large screen costs frames and gains little. */
const MAX_PIXELS = 2_400_000;
/** How quickly the camera catches up, per second. */
const STIFFNESS = 6;

export class Camera {
  /** Canvas pixels to a tile. It is whole, so that cached scenery is copied and never resampled. */
  scale = 1;
  #centre: Point = { x: 0, y: 0 };
  #origin: Point = { x: 0, y: 0 };
  readonly #canvas: HTMLCanvasElement;

  constructor(canvas: HTMLCanvasElement) {
    this.#canvas = canvas;
  }

  /** Matches the canvas to its size on the page. */
  fit(): void {
    const canvas = this.#canvas;
    const { clientWidth, clientHeight } = canvas;
    const density = Math.min(devicePixelRatio, Math.sqrt(MAX_PIXELS / (clientWidth * clientHeight)));
    canvas.width = Math.max(1, Math.round(clientWidth * density));
    canvas.height = Math.max(1, Math.round(clientHeight * density));
    const tilesDown = clientHeight < 500 ? VIEW.w : VIEW.h;
    this.scale = Math.ceil(Math.min(canvas.width / VIEW.w, canvas.height / tilesDown));
  }

  /** Eases toward a place. `Infinity` seconds gets there at once. */
  follow(target: Point, seconds: number, shake = 0): void {
    const ease = 1 - Math.exp(-STIFFNESS * seconds);
    const jolt = (): number => (Math.random() - 0.5) * shake;
    this.#centre.x += (target.x - this.#centre.x) * ease;
    this.#centre.y += (target.y - this.#centre.y) * ease;
    this.#origin = {
      x: Math.round((this.#centre.x + jolt()) * this.scale - this.#canvas.width / 2),
      y: Math.round((this.#centre.y + jolt()) * this.scale - this.#canvas.height / 2),
    };
  }

  /** What is in view, in tiles. */
  get view(): Point & { w: number; h: number } {
    const { scale } = this;
    const { width, height } = this.#canvas;
    return { x: this.#origin.x / scale, y: this.#origin.y / scale, w: width / scale, h: height / scale };
  }

  sees(at: Point, margin: number): boolean {
    const { x, y, w, h } = this.view;
    return at.x > x - margin && at.x < x + w + margin && at.y > y - margin && at.y < y + h + margin;
  }

  /** Makes a brush draw in tiles, on a canvas that is `zoom` times the size of this one. */
  aim(brush: Brush, zoom = 1): void {
    const scale = this.scale * zoom;
    brush.setTransform(scale, 0, 0, scale, -this.#origin.x * zoom, -this.#origin.y * zoom);
  }

  /** The place on the map under a pointer. */
  toWorld(client: Point): Point {
    const box = this.#canvas.getBoundingClientRect();
    const { x, y, w, h } = this.view;
    return { x: x + ((client.x - box.x) / box.width) * w, y: y + ((client.y - box.y) / box.height) * h };
  }
}
