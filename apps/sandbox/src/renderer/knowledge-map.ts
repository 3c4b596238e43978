import type { Point } from '../simulation/geometry.ts';
import { isKnown, terrainAt, tilesIn } from '../simulation/maps/grid.ts';
import type { Area, Run } from '../simulation/state.ts';
import { stormFront } from '../simulation/storm.ts';
import { harvestOf } from '../simulation/survival/sites.ts';
import type { Terrain } from '../simulation/tables.ts';
import { MARKER_COLORS } from './badges.ts';
import { brushOf, INK, limb, oval, posed, ring } from './brush.ts';
import { drawRoute } from './marks.ts';

/** Canvas pixels to a tile. */
const SCALE = 10;
/** Tiles between the ruled lines of the blank page. */
const GRID = 6;

const COLORS: Record<Terrain, string> = {
  grass: '#5d7a4e',
  trail: '#c4ab74',
  floor: '#98a09a',
  gate: '#ffd75e',
  wall: '#c3c8c0',
  bush: '#43874a',
  marsh: '#4a6660',
  water: '#3f8794',
  tree: '#22392f',
};

/** The place on the map under a pointer that is over the knowledge map. */
export function placeOnMap(canvas: HTMLCanvasElement, area: Area, client: Point): Point {
  const box = canvas.getBoundingClientRect();
  return {
    x: ((client.x - box.x) / box.width) * area.width,
    y: ((client.y - box.y) / box.height) * area.height,
  };
}

export function drawKnowledgeMap(canvas: HTMLCanvasElement, run: Run): void {
  const { area, player } = run;
  const brush = brushOf(canvas);
  const known = <T extends Point>(things: readonly T[]): T[] =>
    things.filter((thing) => isKnown(area, thing));
  const dot = ({ x, y }: Point, radius: number, color: string): void => {
    oval(brush, x, y, radius + 0.2, radius + 0.2, INK);
    oval(brush, x, y, radius, radius, color);
  };

  Object.assign(canvas, { width: area.width * SCALE, height: area.height * SCALE });
  brush.scale(SCALE, SCALE);
  brush.fillStyle = '#c9b07a22';
  for (let x = GRID; x < area.width; x += GRID) brush.fillRect(x, 0, 0.2, area.height);
  for (let y = GRID; y < area.height; y += GRID) brush.fillRect(0, y, area.width, 0.2);
  for (const tile of known(tilesIn({ x: 0, y: 0, w: area.width, h: area.height }))) {
    brush.fillStyle = COLORS[terrainAt(area, tile)];
    brush.fillRect(tile.x, tile.y, 1, 1);
  }
  brush.fillStyle = '#7a45d890';
  if (run.systems.storm) brush.fillRect(0, stormFront(run), area.width, area.height);
  for (const chest of known(area.chests)) if (!chest.open) dot(chest, 0.55, '#ffb83d');
  for (const site of known(area.sites))
    if (!site.spent) dot(site, 0.55, harvestOf(site) ? '#ffb83d' : '#fffbe8');
  for (const exit of known(area.exits)) ring(brush, exit, 1, '#8ff5d0', 0.45);
  drawRoute(brush, run, 0, 0.5);
  for (const { x, y, type } of area.markers) {
    posed(brush, x, y, 0, () => {
      brush.scale(0.2, 0.2);
      limb(brush, 'M-7-7l14 14M7-7l-14 14', MARKER_COLORS[type] ?? '#ffffff', 3.5);
    });
  }
  dot(player, 0.7, '#ff5238');
}
