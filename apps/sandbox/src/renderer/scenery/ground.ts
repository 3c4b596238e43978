import { alongPath, type Point } from '../../simulation/geometry.ts';
import { terrainAt, tilesAround } from '../../simulation/maps/grid.ts';
import { chance, dice } from '../../simulation/random.ts';
import type { Area } from '../../simulation/state.ts';
import type { Terrain } from '../../simulation/tables.ts';
import { type Brush, faded, fill, glow, line, oval, placed } from '../brush.ts';
import type { Palette } from '../palettes.ts';

interface Dab {
  readonly brush: Brush;
  readonly palette: Palette;
  readonly area: Area;
  readonly tile: Point;
  /** The same numbers each time that this tile is painted, so that neighbouring chunks agree. */
  readonly roll: () => number;
}

const TUFT = 'M-3 0l-2-5M0 0v-7M3 0l2-5';
const FERN = 'M0 0q-4-8-11-7M0 0q-1-8-4-12M0 0q2-8 6-11M0 0q5-6 11-5';
const REEDS = 'M-3 0q0-8-3-14M0 0v-18M3 0q0-7 4-12';
const ROCK = 'M-7 1l1-6l6-3l6 3l2 6q-8 3-15 0';

/** A round stroke a little off the tile's centre. Strokes run together, which hides the grid. */
function blot({ brush, tile, roll }: Dab, radius: number, color: string): void {
  const size = radius * (0.92 + roll() * 0.16);
  oval(brush, tile.x + 0.42 + roll() * 0.16, tile.y + 0.42 + roll() * 0.16, size, size * 0.94, color);
}

/** Strokes from a tile to each neighbour of its kind, which gives a pool one smooth shore. */
function pool({ brush, area, tile }: Dab, width: number, color: string): void {
  Object.assign(brush, { strokeStyle: color, lineWidth: width, lineCap: 'round', lineJoin: 'round' });
  brush.beginPath();
  for (const other of tilesAround(tile, 1)) {
    if (terrainAt(area, other) !== terrainAt(area, tile)) continue;
    for (const { x, y } of [tile, other])
      brush.lineTo(x + 0.2 + chance(1, x, y) * 0.6, y + 0.2 + chance(2, x, y) * 0.6);
  }
  brush.stroke();
}

function stain({ brush, tile }: Dab, radius: number, color: string, alpha: number): void {
  faded(brush, alpha, () => glow(brush, { x: tile.x + 0.5, y: tile.y + 0.6 }, radius, color));
}

function scatter({ brush, tile, roll }: Dab, odds: number, draw: () => void): void {
  const at = { x: tile.x + roll(), y: tile.y + roll() };
  if (roll() < odds) placed(brush, at, draw);
}

function mottle(dab: Dab): void {
  const { brush, palette, tile, roll } = dab;
  faded(brush, 0.22, () => {
    for (const tone of [palette.grass[0], palette.grass[2]]) {
      if (roll() < 0.6)
        oval(brush, tile.x + roll(), tile.y + roll(), 0.4 + roll() * 0.9, 0.2 + roll() * 0.4, tone);
    }
  });
}

function meadow(dab: Dab): void {
  const { brush, palette, roll } = dab;
  scatter(dab, 0.8, () => line(brush, TUFT, palette.grass[2], 1));
  scatter(dab, 0.7, () => line(brush, TUFT, palette.grass[0], 1.2));
  scatter(dab, 0.08, () => line(brush, FERN, palette.grass[0], 2.2));
  scatter(dab, 0.3, () => oval(brush, 0, 0, 2, 1, palette.leaf[2]));
  scatter(dab, 0.12, () => {
    const color = palette.flowers[Math.floor(roll() * 3)] ?? '';
    for (let bloom = 0; bloom < 4; bloom++) oval(brush, roll() * 16 - 8, roll() * 10 - 5, 1.3, 1.1, color);
  });
  scatter(dab, 0.025, () => {
    fill(brush, ROCK, palette.stone[1]);
    fill(brush, 'M-6-5l6-3l6 3l-6 2z', palette.stone[2]);
  });
}

function flagstone({ brush, palette, tile, roll }: Dab): void {
  for (const half of [0, 0.5]) {
    const split = 0.3 + roll() * 0.4;
    for (const [from, width] of [[0, split] as const, [split, 1 - split] as const]) {
      brush.fillStyle = palette.stone[roll() < 0.2 ? 2 : 1];
      brush.beginPath();
      brush.roundRect(tile.x + from + 0.03, tile.y + half + 0.03, width - 0.06, 0.44, 0.09);
      faded(brush, 0.45 + roll() * 0.4, () => brush.fill());
    }
  }
}

function depths(dab: Dab): void {
  const offshore = tilesAround(dab.tile, 1).every((tile) => terrainAt(dab.area, tile) === 'water');
  if (offshore) stain(dab, 1.6, dab.palette.water[0], 0.6);
}

function ripples(dab: Dab): void {
  const { brush, palette } = dab;
  faded(brush, 0.5, () => scatter(dab, 0.6, () => line(brush, 'M-6 0h9M0 3h6', palette.water[2], 0.9)));
  scatter(dab, 0.14, () => fill(brush, 'M0 0l5-2a6 4 0 1 0 0 4z', palette.bush[1]));
}

function reeds(dab: Dab): void {
  const { brush, palette } = dab;
  scatter(dab, 0.6, () => oval(brush, 0, 0, 9 + dab.roll() * 6, 4.5, `${palette.water[1]}b0`));
  scatter(dab, 0.6, () => {
    line(brush, REEDS, palette.grass[2], 1.1);
    line(brush, 'M0-14v-4', '#5a3a22', 2.4);
  });
}

function pebbles(dab: Dab): void {
  const { brush, palette } = dab;
  scatter(dab, 0.7, () => oval(brush, 0, 0, 1.8, 1.2, palette.trail[0]));
  scatter(dab, 0.7, () => oval(brush, 0, 0, 1.6, 1, palette.trail[2]));
  scatter(dab, 0.4, () => line(brush, TUFT, palette.grass[1], 1.1));
}

/** Worn earth: many overlapping dabs along each trail's line, wide and faint, then narrow and pale. */
function paintTrails(brush: Brush, area: Area, palette: Palette, tiles: readonly Point[]): void {
  const [first, last] = [tiles[0], tiles.at(-1)];
  if (!first || !last) return;
  const points = area.trails
    .flatMap((trail) => alongPath(trail, 0.12))
    .filter(({ x, y }) => x >= first.x && x <= last.x + 1 && y >= first.y && y <= last.y + 1);
  palette.trail.forEach((tone, level) => {
    for (const { x, y } of points) {
      const roll = dice(level, Math.round(x * 50), Math.round(y * 50));
      const size = ([0.55, 0.4, 0.14][level] ?? 0) * (0.6 + roll() * 0.6);
      const at = { x: x + (roll() - 0.5) * 0.7, y: y + (roll() - 0.5) * 0.7 };
      faded(brush, level === 1 ? 0.6 : 0.3, () => oval(brush, at.x, at.y, size * 1.15, size * 0.8, tone));
    }
  });
}

type Coat = Partial<Record<Terrain, (dab: Dab) => void>>;

/** Each coat covers the whole chunk before the next begins. */
const UNDER_TRAILS: readonly Coat[] = [
  { grass: mottle, bush: mottle, trail: mottle },
  { marsh: (dab) => stain(dab, 1.4, dab.palette.water[0], 0.55), grass: meadow },
  { water: (dab) => pool(dab, 1.75, dab.palette.trail[0]) },
  { water: (dab) => pool(dab, 1.42, dab.palette.water[2]) },
  { water: (dab) => pool(dab, 1.36, dab.palette.water[1]) },
  { water: depths },
];
const OVER_TRAILS: readonly Coat[] = [
  { water: ripples, trail: pebbles, marsh: reeds, floor: (dab) => blot(dab, 0.72, dab.palette.stone[0]) },
  { floor: flagstone, gate: flagstone, bush: (dab) => stain(dab, 1, dab.palette.bush[0], 0.9) },
  {
    tree: (dab) => stain(dab, 1.6, dab.palette.gloom, 0.7),
    wall: (dab) => stain(dab, 1.3, dab.palette.gloom, 0.6),
  },
];

export function paintGround(brush: Brush, area: Area, palette: Palette, tiles: readonly Point[]): void {
  const apply = (coat: Coat, index: number): void => {
    for (const tile of tiles) {
      coat[terrainAt(area, tile)]?.({
        brush,
        palette,
        area,
        tile,
        roll: dice(area.seed + index + 1, tile.x, tile.y),
      });
    }
  };
  UNDER_TRAILS.forEach(apply);
  paintTrails(brush, area, palette, tiles);
  OVER_TRAILS.forEach(apply);
}
