import { type Point, TAU } from '../simulation/geometry.ts';

export type Brush = CanvasRenderingContext2D;

/** Art is drawn with its feet at the origin, in this many units to a tile. */
export const UNITS = 32;
export const INK = '#101815';

const paths = new Map<string, Path2D>();
const glows = new Map<string, HTMLCanvasElement>();

function pathOf(data: string): Path2D {
  const path = paths.get(data) ?? new Path2D(data);
  paths.set(data, path);
  return path;
}

export function brushOf(canvas: HTMLCanvasElement, alpha = true): Brush {
  const brush = canvas.getContext('2d', { alpha });
  if (!brush) throw new Error('This browser cannot draw on a canvas.');
  return brush;
}

export function newSheet(width: number, height: number, alpha = true): Brush {
  return brushOf(Object.assign(document.createElement('canvas'), { width, height }), alpha);
}

/** Fills an SVG path. Like the other functions that take one, it keeps the path, so `data` must be a constant. */
export function fill(brush: Brush, data: string, color: string): void {
  brush.fillStyle = color;
  brush.fill(pathOf(data));
}

export function line(brush: Brush, data: string, color: string, width: number): void {
  Object.assign(brush, { strokeStyle: color, lineWidth: width, lineCap: 'round', lineJoin: 'round' });
  brush.stroke(pathOf(data));
}

/** A filled path with the dark outline that sets figures apart from the scenery. */
export function inked(brush: Brush, data: string, color: string): void {
  line(brush, data, INK, 2.4);
  fill(brush, data, color);
}

/** A stroked path with that outline. */
export function limb(brush: Brush, data: string, color: string, width: number): void {
  line(brush, data, INK, width + 2);
  line(brush, data, color, width);
}

export function oval(brush: Brush, x: number, y: number, rx: number, ry: number, color: string): void {
  brush.fillStyle = color;
  brush.beginPath();
  brush.ellipse(x, y, rx, ry, 0, 0, TAU);
  brush.fill();
}

export function ring(brush: Brush, at: Point, radius: number, color: string, width: number, share = 1): void {
  Object.assign(brush, { strokeStyle: color, lineWidth: width, lineCap: 'round' });
  brush.beginPath();
  brush.arc(at.x, at.y, radius, -TAU / 4, TAU * (share - 0.25));
  brush.stroke();
}

export function shadow(brush: Brush, radius: number): void {
  oval(brush, 1, 0, radius, radius * 0.4, '#06100c55');
}

/** A soft disc of a `#rrggbb` colour. */
export function glow(brush: Brush, at: Point, radius: number, color: string): void {
  let sprite = glows.get(color);
  if (!sprite) {
    const sheet = newSheet(64, 64);
    const gradient = sheet.createRadialGradient(32, 32, 0, 32, 32, 32);
    gradient.addColorStop(0, color);
    gradient.addColorStop(0.45, `${color}90`);
    gradient.addColorStop(1, `${color}00`);
    sheet.fillStyle = gradient;
    sheet.fillRect(0, 0, 64, 64);
    sprite = sheet.canvas;
    glows.set(color, sprite);
  }
  brush.drawImage(sprite, at.x - radius, at.y - radius, radius * 2, radius * 2);
}

export function faded(brush: Brush, alpha: number, draw: () => void): void {
  const before = brush.globalAlpha;
  brush.globalAlpha *= Math.max(0, Math.min(1, alpha));
  draw();
  brush.globalAlpha = before;
}

/** Draws moved, and turned by `angle`. */
export function posed(brush: Brush, x: number, y: number, angle: number, draw: () => void): void {
  brush.save();
  brush.translate(x, y);
  brush.rotate(angle);
  draw();
  brush.restore();
}

/** Draws art at a place on the map. */
export function placed(brush: Brush, at: Point, draw: () => void): void {
  posed(brush, at.x, at.y, 0, () => {
    brush.scale(1 / UNITS, 1 / UNITS);
    draw();
  });
}

export function caption(brush: Brush, text: string, y: number, size: number, color: string): void {
  brush.font = `700 ${size}px Alegreya, serif`;
  Object.assign(brush, {
    textAlign: 'center',
    lineJoin: 'round',
    lineWidth: 3,
    strokeStyle: INK,
    fillStyle: color,
  });
  brush.strokeText(text, 0, y);
  brush.fillText(text, 0, y);
}
