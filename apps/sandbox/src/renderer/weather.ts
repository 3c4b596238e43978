import { chance } from '../simulation/random.ts';
import type { Run } from '../simulation/state.ts';
import { stormFront } from '../simulation/storm.ts';
import { type Brush, faded, oval } from './brush.ts';
import type { Camera } from './camera.ts';

const FIREFLIES = 22;
const RAINDROPS = 70;

/** Wraps a drifting place into the view, so that a few motes seem to fill the whole forest. */
function wrap(value: number, from: number, span: number): number {
  return from + ((((value - from) % span) + span) % span);
}

function drawStorm(brush: Brush, camera: Camera, front: number, time: number): void {
  const { x, y, w, h } = camera.view;
  Object.assign(brush, { strokeStyle: '#d9c2ffb0', lineWidth: 0.04 });
  brush.beginPath();
  for (let across = Math.floor(x); across < x + w + 1; across += 0.5) {
    brush.lineTo(across, front + (chance(Math.floor(time * 10), across * 2) - 0.5) * 0.35);
  }
  for (let drop = 0; drop < RAINDROPS; drop++) {
    const left = wrap(chance(1, drop) * w - time * 5, x, w);
    const top = wrap(chance(2, drop) * h + time * 12, y, h);
    if (top < front) continue;
    brush.moveTo(left, top);
    brush.lineTo(left - 0.2, top + 0.5);
  }
  brush.stroke();
}

export function drawWeather(brush: Brush, camera: Camera, run: Run, time: number): void {
  const { x, y, w, h } = camera.view;
  for (let fly = 0; fly < FIREFLIES; fly++) {
    const left = wrap(chance(3, fly) * w + Math.sin(time * 0.4 + fly) + time * 0.15, x, w);
    const top = wrap(chance(4, fly) * h + Math.cos(time * 0.3 + fly * 2), y, h);
    faded(brush, Math.sin(time * 1.3 + fly * 3), () => {
      oval(brush, left, top, 0.1, 0.1, '#f2ffa828');
      oval(brush, left, top, 0.035, 0.035, '#f7ffc8');
    });
  }
  const front = stormFront(run);
  if (front < y + h + 1) drawStorm(brush, camera, front, time);
}
