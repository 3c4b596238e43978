import { darknessAt } from '../simulation/clock.ts';
import type { Point } from '../simulation/geometry.ts';
import { isKnown, tilesIn } from '../simulation/maps/grid.ts';
import type { Run } from '../simulation/state.ts';
import { stormFront } from '../simulation/storm.ts';
import { type Brush, faded, glow, newSheet } from './brush.ts';
import type { Camera } from './camera.ts';
import { EXIT_COLORS } from './figures/props.ts';
import { PALETTES } from './palettes.ts';

/** Light is soft, so it is drawn this small and stretched. */
const ZOOM = 1 / 8;
const NIGHT = { color: '#050a1e', dimness: 0.74 };
const FOG_ALPHA = 0.78;
const FIRE = '#ffb14a';

interface Lamp {
  readonly at: Point;
  readonly radius: number;
  readonly color: string;
}

function lampsOf({ player, area, exitOpen }: Run, night: number, time: number): Lamp[] {
  const flicker = Math.sin(time * 9) * 0.06 + Math.sin(time * 23) * 0.04;
  const fires = area.sites.filter(({ kind, spent }) => kind === 'camp' || (kind === 'beacon' && spent));
  const resin = area.sites.filter(({ kind, spent }) => kind === 'resin' && !spent);
  return [
    { at: player, radius: 8.5 - night * 2.5 + flicker, color: FIRE },
    ...fires.map((at) => ({ at, radius: (at.kind === 'camp' ? 4.5 : 14) + flicker * 2, color: FIRE })),
    ...resin.map((at) => ({ at, radius: 2.2, color: FIRE })),
    ...(exitOpen ? area.exits : []).map((at) => ({ at, radius: 4, color: EXIT_COLORS[at.kind] })),
  ];
}

/** Dusk and night, the pools of light in them, the storm, and the fog over what is not yet known. */
export class Light {
  #sheet = newSheet(1, 1);
  /** One pixel to a tile, so that stretching it blurs the edge of the known. */
  #fog = newSheet(1, 1);

  draw(brush: Brush, camera: Camera, run: Run, time: number): void {
    const width = Math.ceil(brush.canvas.width * ZOOM);
    const height = Math.ceil(brush.canvas.height * ZOOM);
    if (this.#sheet.canvas.width !== width || this.#sheet.canvas.height !== height)
      this.#sheet = newSheet(width, height);
    const sheet = this.#sheet;
    const { x, y, w, h } = camera.view;
    const { gloom, dimness } = PALETTES[run.area.palette];
    const night = run.expedition ? darknessAt(run.tick) : 0;
    const lamps = lampsOf(run, night, time);
    const wash = (color: string, alpha: number, from = y - 1): void => {
      sheet.fillStyle = color;
      faded(sheet, alpha, () => sheet.fillRect(x - 1, from, w + 2, y + h + 1 - from));
    };

    camera.aim(sheet, ZOOM);
    sheet.clearRect(x - 1, y - 1, w + 2, h + 2);
    wash(gloom, dimness * 1.5);
    wash(NIGHT.color, night * NIGHT.dimness);
    sheet.globalCompositeOperation = 'destination-out';
    for (const { at, radius } of lamps) glow(sheet, at, radius * (1.5 - night / 2), '#000000');
    sheet.globalCompositeOperation = 'source-over';
    faded(sheet, 0.13 + night * 0.1, () => {
      for (const { at, radius, color } of lamps) glow(sheet, at, radius * 0.55, color);
    });
    if (run.systems.fog) this.#drawFog(camera, run, gloom);
    const front = stormFront(run);
    if (front < y + h) for (const depth of [0, 0.6, 1.4]) wash('#4a2590', 0.25, front + depth);
    if (run.player.sinceHurt < 0.3) wash('#d81e10', (0.3 - run.player.sinceHurt) * 0.9);

    brush.resetTransform();
    brush.drawImage(sheet.canvas, 0, 0, width / ZOOM, height / ZOOM);
    camera.aim(brush);
  }

  #drawFog(camera: Camera, { area }: Run, color: string): void {
    const { x, y, w, h } = camera.view;
    const box = { x: Math.floor(x) - 1, y: Math.floor(y) - 1, w: Math.ceil(w) + 3, h: Math.ceil(h) + 3 };
    if (this.#fog.canvas.width !== box.w || this.#fog.canvas.height !== box.h)
      this.#fog = newSheet(box.w, box.h);
    const fog = this.#fog;
    fog.clearRect(0, 0, box.w, box.h);
    fog.fillStyle = color;
    for (const tile of tilesIn(box)) {
      // Off the map, the forest is as known as the map's edge beside it.
      const edge = {
        x: Math.min(Math.max(tile.x, 0), area.width - 1),
        y: Math.min(Math.max(tile.y, 0), area.height - 1),
      };
      if (!isKnown(area, edge)) fog.fillRect(tile.x - box.x, tile.y - box.y, 1, 1);
    }
    faded(this.#sheet, FOG_ALPHA, () => this.#sheet.drawImage(fog.canvas, box.x, box.y - 0.4));
  }
}
