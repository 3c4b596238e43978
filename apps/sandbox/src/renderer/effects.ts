import type { Cue, CueName } from '../simulation/events.ts';
import { bearing, distance, offset, type Point, TAU } from '../simulation/geometry.ts';
import type { Player } from '../simulation/state.ts';
import { type Brush, caption, faded, fill, glow, limb, oval, placed, ring } from './brush.ts';

interface Effect {
  readonly seconds: number;
  age: number;
  /** `progress` runs from 0 to 1. */
  draw(brush: Brush, progress: number): void;
}

const SHAKES: Partial<Record<CueName, number>> = {
  hit: 0.06,
  backstab: 0.2,
  hurt: 0.25,
  slam: 0.12,
  gate: 0.15,
};
const LINE_HEIGHT = 14;

const easeOut = (progress: number): number => 1 - (1 - progress) ** 3;

function effect(seconds: number, draw: Effect['draw']): Effect {
  return { seconds, age: 0, draw };
}

function burst(at: Point, color: string, count: number, reach: number): Effect {
  const sparks = Array.from({ length: count }, () => ({
    angle: Math.random() * TAU,
    speed: 0.3 + Math.random(),
  }));
  return effect(0.6, (brush, progress) => {
    const size = 0.09 * (1 - progress);
    for (const { angle, speed } of sparks) {
      const { x, y } = offset(at, angle, easeOut(progress) * speed * reach);
      oval(brush, x, y - 0.5 + progress ** 2 * 0.5, size, size * 0.8, color);
    }
  });
}

function ripple(at: Point, radius: number, color: string, seconds: number): Effect {
  return effect(seconds, (brush, progress) =>
    faded(brush, 1 - progress ** 2, () => ring(brush, at, radius * easeOut(progress), color, 0.07)),
  );
}

function slash(at: Point, facing: number): Effect {
  return effect(0.16, (brush, progress) =>
    placed(brush, { x: at.x, y: at.y - 0.4 }, () => {
      brush.rotate(facing + progress - 0.5);
      faded(brush, 1.2 - progress, () => fill(brush, 'M18-26q34 26 0 52q19-26 0-52', '#fffbe8'));
    }),
  );
}

function arrow(from: Point, to: Point): Effect {
  const angle = bearing(from, to);
  return effect(0.12, (brush, progress) =>
    placed(brush, offset({ x: from.x, y: from.y - 0.5 }, angle, distance(from, to) * progress), () => {
      brush.rotate(angle);
      limb(brush, 'M-14 0h18m-4-3l4 3l-4 3', '#f0e9d0', 1.2);
    }),
  );
}

function floating(at: Point, text: string, color: string, size: number, row = 0): Effect {
  return effect(1.3, (brush, progress) =>
    placed(brush, at, () =>
      faded(brush, (1 - progress) * 3, () =>
        caption(brush, text, -46 - row * LINE_HEIGHT - easeOut(progress) * 16, size, color),
      ),
    ),
  );
}

/** Short-lived answers to the simulation's cues. They change nothing, and are not saved. */
export class Effects {
  /** How far the camera is thrown, in tiles. */
  shake = 0;
  #playing: Effect[] = [];
  /** Several finds in one frame are listed one above another. */
  #row = 0;

  play(cue: Cue, player: Player, label: string): void {
    this.shake = Math.max(this.shake, SHAKES[cue.name] ?? 0);
    this.#playing.push(...this.#answer(cue, player, label));
  }

  clear(): void {
    this.#playing = [];
  }

  draw(brush: Brush, seconds: number): void {
    this.shake = Math.max(0, this.shake - seconds);
    this.#row = 0;
    for (const playing of this.#playing) {
      playing.draw(brush, playing.age / playing.seconds);
      playing.age += seconds;
    }
    this.#playing = this.#playing.filter((playing) => playing.age < playing.seconds);
  }

  #answer(cue: Cue, player: Player, label: string): Effect[] {
    const { amount = 0 } = cue;
    switch (cue.name) {
      case 'swing':
        return [slash(cue, player.facing)];
      case 'arrow':
        return [arrow({ ...player }, cue)];
      case 'hit':
        return [burst(cue, '#ffe9a8', 7, 0.7), floating(cue, `${amount}`, '#ffffff', 13)];
      case 'backstab':
        return [burst(cue, '#ffffff', 16, 1.4), floating(cue, `${amount}!`, '#ffd75e', 20)];
      case 'death':
        return [burst(cue, '#93a84a', 18, 1.2), burst(cue, '#8a6a40', 10, 0.9)];
      case 'hurt':
        return [burst(cue, '#ff5238', 10, 0.8), floating(cue, `−${amount}`, '#ff7a5e', 15)];
      case 'slam':
        return [ripple(cue, amount, '#ffd9b0', 0.3), burst(cue, '#bda56e', 14, amount)];
      case 'alert':
        return [ripple(cue, 1, '#ff5238', 0.4)];
      case 'dodge':
        return [burst(cue, '#d9d0b0', 8, 0.5)];
      case 'noise':
        return [ripple(cue, amount, '#e8f0ffa0', 0.4 + amount * 0.08)];
      case 'heal':
        return [burst(cue, '#a5f0b8', 14, 0.9), floating(cue, `+${amount}`, '#a5f0b8', 15)];
      case 'gold':
      case 'found':
        return [floating(cue, amount ? `+${amount} ${label}` : label, '#ffe29a', 12, this.#row++)];
      case 'chest':
      case 'gate':
        return [burst(cue, '#ffd75e', 20, 1.3)];
      case 'splash':
        return [burst(cue, '#a5e0f0', 14, 0.7)];
      case 'inspect':
        return [ripple(cue, amount, '#bfe8ff', 1.2)];
      case 'flare':
        return [
          effect(0.9, (brush, progress) => faded(brush, 1 - progress, () => glow(brush, cue, 7, '#ffe29a'))),
        ];
    }
  }
}
