import type { Cue } from '../simulation/events.ts';
import type { Point } from '../simulation/geometry.ts';
import type { Run } from '../simulation/state.ts';
import { drawBadges } from './badges.ts';
import { type Brush, brushOf, faded, placed } from './brush.ts';
import { Camera } from './camera.ts';
import { Effects } from './effects.ts';
import { figuresOf } from './figures/figures.ts';
import { Light } from './light.ts';
import { drawMarks, drawRoute } from './marks.ts';
import { Scenery } from './scenery/scenery.ts';
import { drawWeather } from './weather.ts';

/** How clearly a figure shows through whatever it stands behind. */
const GHOST = 0.45;
/** The way on is north, so the camera shows a little more of it. */
const LOOK_AHEAD = 0.6;

const calm = matchMedia('(prefers-reduced-motion: reduce)');

export interface Frame {
  /** Since the last frame. */
  readonly seconds: number;
  /** What to press to open a chest. */
  readonly useKey: string;
  /** Where to look, if not at the player. */
  readonly focus?: Point;
}

/** Draws a run. It reads the simulation's state and never changes it. */
export class Renderer {
  readonly camera: Camera;
  readonly #brush: Brush;
  readonly #effects = new Effects();
  readonly #light = new Light();
  #scenery: Scenery | undefined;
  #time = 0;

  constructor(canvas: HTMLCanvasElement) {
    this.#brush = brushOf(canvas, false);
    this.camera = new Camera(canvas);
    this.camera.fit();
    new ResizeObserver(() => this.camera.fit()).observe(canvas);
  }

  show(cue: Cue, run: Run, label: string): void {
    this.#effects.play(cue, run.player, label);
  }

  draw(run: Run, { seconds, useKey, focus }: Frame): void {
    const { camera } = this;
    const brush = this.#brush;
    const target = focus ?? { x: run.player.x, y: run.player.y - LOOK_AHEAD };
    if (this.#scenery?.area !== run.area || this.#scenery.scale !== camera.scale) {
      this.#scenery = new Scenery(run.area, camera.scale);
      this.#effects.clear();
      camera.follow(target, Infinity);
    }
    this.#time += seconds;
    const time = this.#time;
    camera.follow(target, seconds, calm.matches ? 0 : this.#effects.shake);
    camera.aim(brush);

    this.#scenery.draw(brush, camera);
    drawMarks(brush, run);
    for (const { at, height, draw } of figuresOf(brush, run, time)) {
      if (!camera.sees(at, 3.5)) continue;
      placed(brush, at, draw);
      if (height && this.#scenery.cover(brush, at, height + 0.5))
        faded(brush, GHOST, () => placed(brush, at, draw));
    }
    this.#light.draw(brush, camera, run, time);
    drawWeather(brush, camera, run, time);
    drawRoute(brush, run, time, 0.13);
    drawBadges(brush, run, time, useKey);
    this.#effects.draw(brush, seconds);
  }
}
