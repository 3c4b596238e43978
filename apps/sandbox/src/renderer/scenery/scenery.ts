import type { Point } from '../../simulation/geometry.ts';
import { terrainAt, tilesAround, tilesIn } from '../../simulation/maps/grid.ts';
import { chance, dice } from '../../simulation/random.ts';
import type { Area } from '../../simulation/state.ts';
import { type Brush, newSheet, UNITS } from '../brush.ts';
import type { Camera } from '../camera.ts';
import { PALETTES, type Palette } from '../palettes.ts';
import { paintGround } from './ground.ts';
import { GROWTH, type Growth } from './growth.ts';

const CHUNK = 6;
/** How far a tile's paint or its tree can reach over other tiles. */
const OVERHANG = 3;
/** A sprite's box in tiles, and where in it the foot of the plant stands. */
const SPRITE = { w: 2.8, h: 3.2, foot: 2.9 };
const VARIANTS = 4;
/** How much gloom lies on a tree, by its distance from open ground. */
const DEPTH_SHADE = ['00', '38', '68'];

interface Plant extends Point {
  readonly sprite: HTMLCanvasElement;
}

/** Everything on a map that never moves, painted once a chunk and then copied to the screen. */
export class Scenery {
  readonly area: Area;
  readonly scale: number;
  readonly #palette: Palette;
  readonly #chunks = new Map<string, HTMLCanvasElement>();
  readonly #sprites = new Map<string, HTMLCanvasElement>();

  constructor(area: Area, scale: number) {
    this.area = area;
    this.scale = scale;
    this.#palette = PALETTES[area.palette];
  }

  /** Draws what is in view, and paints ahead one chunk a frame so that walking does not stutter. */
  draw(brush: Brush, camera: Camera): void {
    const { x, y, w, h } = camera.view;
    const corner = { x: Math.floor(x / CHUNK) - 1, y: Math.floor(y / CHUNK) - 1 };
    const nearby = tilesIn({ ...corner, w: Math.ceil(w / CHUNK) + 3, h: Math.ceil(h / CHUNK) + 3 });
    const stale = new Set(this.#chunks.keys());
    let paintedAhead = false;
    for (const cell of nearby) {
      const key = `${cell.x},${cell.y}`;
      const at = { x: cell.x * CHUNK, y: cell.y * CHUNK };
      const inView = camera.sees({ x: at.x + CHUNK / 2, y: at.y + CHUNK / 2 }, CHUNK / 2);
      if (!stale.delete(key) && (inView || !paintedAhead)) {
        this.#chunks.set(key, this.#paint(at));
        paintedAhead = true;
      }
      const chunk = this.#chunks.get(key);
      if (chunk && inView) brush.drawImage(chunk, at.x, at.y, CHUNK, CHUNK);
    }
    if (stale.size > nearby.length) for (const key of stale) this.#chunks.delete(key);
  }

  /** Draws again, within a figure's box, whatever grows in front of it. False where nothing does. */
  cover(brush: Brush, figure: Point, size: number): boolean {
    const ahead = tilesIn({ x: Math.floor(figure.x) - 2, y: Math.floor(figure.y), w: 5, h: 4 });
    const plants = this.#plants(ahead).filter((plant) => plant.y > figure.y - 0.15);
    const hiding = (plant: Plant): boolean => Math.abs(plant.x - figure.x) < 1 && plant.y < figure.y + 2;
    if (!plants.some(hiding)) return false;
    brush.save();
    brush.beginPath();
    brush.rect(figure.x - size / 2, figure.y - size, size, size + 0.3);
    brush.clip();
    for (const plant of plants) this.#stand(brush, plant);
    brush.restore();
    return true;
  }

  #paint(at: Point): HTMLCanvasElement {
    const { scale } = this;
    const sheet = newSheet(CHUNK * scale, CHUNK * scale, false);
    const side = CHUNK + OVERHANG * 2;
    const tiles = tilesIn({ x: at.x - OVERHANG, y: at.y - OVERHANG, w: side, h: side });
    sheet.setTransform(scale, 0, 0, scale, -at.x * scale, -at.y * scale);
    sheet.fillStyle = this.#palette.grass[1];
    sheet.fillRect(at.x, at.y, CHUNK, CHUNK);
    paintGround(sheet, this.area, this.#palette, tiles);
    for (const plant of this.#plants(tiles)) this.#stand(sheet, plant);
    return sheet.canvas;
  }

  #stand(brush: Brush, { sprite, x, y }: Plant): void {
    const { scale } = this;
    const left = Math.round((x - SPRITE.w / 2) * scale) / scale;
    const top = Math.round((y - SPRITE.foot) * scale) / scale;
    brush.drawImage(sprite, left, top, sprite.width / scale, sprite.height / scale);
  }

  /** From back to front. */
  #plants(tiles: readonly Point[]): Plant[] {
    return tiles.flatMap((tile) => this.#plantOn(tile) ?? []).sort((a, b) => a.y - b.y);
  }

  #plantOn(tile: Point): Plant | undefined {
    const kind = terrainAt(this.area, tile);
    if (kind !== 'tree' && kind !== 'bush' && kind !== 'wall') return undefined;
    const roll = dice(this.area.seed, tile.x, tile.y);
    const variant = Math.floor(roll() * VARIANTS);
    const depth = kind === 'tree' ? this.#depthOf(tile) : 0;
    const stray = kind === 'wall' ? 0 : 0.4 + depth * 0.3;
    const at = { x: tile.x + 0.5 + (roll() - 0.5) * stray, y: tile.y + 0.84 + (roll() - 0.6) * stray };
    if (kind !== 'tree') return { ...at, sprite: this.#sprite(kind, variant, 0) };
    if (roll() < depth * 0.24) return undefined;
    const inOakGrove = chance(this.area.seed, tile.x >> 2, tile.y >> 2) < 0.4;
    return {
      ...at,
      sprite: this.#sprite(roll() < (inOakGrove ? 0.65 : 0.06) ? 'oak' : 'pine', variant, depth),
    };
  }

  #depthOf(tile: Point): number {
    const isWooded = (radius: number): boolean =>
      tilesAround(tile, radius).every((other) => terrainAt(this.area, other) === 'tree');
    return isWooded(1) ? (isWooded(2) ? 2 : 1) : 0;
  }

  #sprite(growth: Growth, variant: number, depth: number): HTMLCanvasElement {
    const key = `${growth} ${variant} ${depth}`;
    const known = this.#sprites.get(key);
    if (known) return known;
    const { scale } = this;
    const sheet = newSheet(Math.ceil(SPRITE.w * scale), Math.ceil(SPRITE.h * scale));
    const size = (scale / UNITS) * (growth === 'wall' ? 1 : 0.92 + variant * 0.07 + depth * 0.17);
    sheet.setTransform(size, 0, 0, size, (SPRITE.w / 2) * scale, SPRITE.foot * scale);
    GROWTH[growth](sheet, this.#palette, dice(variant));
    sheet.resetTransform();
    sheet.globalCompositeOperation = 'source-atop';
    sheet.fillStyle = `${this.#palette.gloom}${DEPTH_SHADE[depth]}`;
    sheet.fillRect(0, 0, sheet.canvas.width, sheet.canvas.height);
    this.#sprites.set(key, sheet.canvas);
    return sheet.canvas;
  }
}
