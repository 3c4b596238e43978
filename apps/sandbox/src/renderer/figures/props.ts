import type { Chest, Exit, Pickup } from '../../simulation/state.ts';
import { type Brush, faded, fill, glow, inked, limb, line, oval, posed, shadow } from '../brush.ts';

const BANDS: Readonly<Record<string, string>> = { rare: '#7fc4e8', epic: '#c9a2ff' };
export const EXIT_COLORS = { waygate: '#8ff5d0', descent: '#c08cff', ford: '#ffd98a' } as const;

export function drawChest(brush: Brush, { open, rarity }: Chest): void {
  const band = BANDS[rarity] ?? '#e0b252';
  shadow(brush, 16);
  inked(
    brush,
    open ? 'M-11-13l-1-12h24l-1 12z' : 'M-12-11q0-10 6-10h12q6 0 6 10z',
    open ? '#4a2f1c' : '#a86c38',
  );
  inked(brush, 'M-12-11h24v12h-24z', '#80502a');
  if (open) fill(brush, 'M-11-14h22v4h-22z', '#1c120c');
  line(brush, open ? 'M-7-9v9M7-9v9' : 'M-7-19v19M7-19v19M-11-11h22', band, 2);
  if (!open) inked(brush, 'M-2-13h4v5h-4z', '#ffe9a8');
}

export function drawKey(brush: Brush): void {
  limb(brush, 'M-4 0a3 3 0 1 0-6 0a3 3 0 1 0 6 0h12v4M4 0v3', '#ffd75e', 1.8);
}

export function drawPickup(brush: Brush, { loot, x }: Pickup, time: number): void {
  shadow(brush, 6);
  brush.translate(0, -9 + Math.sin(time * 3 + x) * 1.8);
  faded(brush, 0.45, () => glow(brush, { x: 0, y: 0 }, 14, '#ffd27a'));
  if (loot.keys) drawKey(brush);
  else if (loot.meat) {
    limb(brush, 'M0 0l8-5', '#f0e9d0', 2.2);
    inked(brush, 'M-8 3q-2-9 10-7q3 10-10 7', '#b8473a');
  } else if (loot.poultices) {
    inked(brush, 'M-6 5q-3-8 4-10l-2-3h8l-2 3q7 2 4 10z', '#eee4c6');
    line(brush, 'M0-2v5M-2.5 .5h5', '#3f8f4a', 1.6);
  } else {
    brush.scale(0.35 + Math.abs(Math.cos(time * 2.5 + x)) * 0.65, 1);
    inked(brush, 'M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0', '#ffce4a');
    line(brush, 'M0-2.4v4.8', '#b9801f', 1.5);
  }
}

export function drawGate(brush: Brush, open: boolean): void {
  brush.translate(0, 15);
  limb(brush, 'M-15 0v-30q15-14 30 0v30', '#a1a2b5', 3);
  if (open) return;
  limb(brush, 'M-9 0v-32M-3 0v-35M3 0v-35M9 0v-32M-14-9h28M-14-24h28', '#5d6470', 1.4);
  inked(brush, 'M-4-20h8v8h-8z', '#ffd75e');
  line(brush, 'M0-17v2.5', '#1c120c', 1.8);
}

function drawFord(brush: Brush): void {
  for (const x of [-24, 24]) {
    posed(brush, x, 0, 0, () => {
      limb(brush, 'M0 0v-30', '#6b5040', 2.4);
      faded(brush, 0.6, () => glow(brush, { x: 0, y: -34 }, 16, EXIT_COLORS.ford));
      inked(brush, 'M-3-38h6l1 8h-8z', '#ffe29a');
    });
  }
}

export function drawExit(brush: Brush, { kind }: Exit, open: boolean, time: number): void {
  if (kind === 'ford') {
    drawFord(brush);
    return;
  }
  const color = EXIT_COLORS[kind];
  if (kind === 'descent') brush.scale(1.3, 1.3);
  oval(brush, 0, 2, 30, 12, open ? `${color}50` : '#06100c44');
  if (open) {
    faded(brush, 0.8 + Math.sin(time * 3) * 0.15, () => glow(brush, { x: 0, y: -22 }, 36, color));
    for (let mote = 0; mote < 8; mote++) {
      const rise = (time * 0.45 + mote / 8) % 1;
      faded(brush, 1 - rise, () =>
        oval(brush, Math.sin(mote * 5 + time) * 13, -rise * 46, 1.4, 1.4, '#ffffff'),
      );
    }
  }
  inked(brush, 'M-29 2l3-46l10-2l1 48zM16 2l1-48l10 3l3 45z', '#7f8b85');
  inked(brush, 'M-32-44l3-11l58-2l3 12z', '#98a39a');
  fill(brush, 'M-29-55l26-1q-4 6-12 4t-15 3zM-29 2l1-10q7 2 13 10z', '#6f9447');
  line(brush, 'M-22-34l3 4l-4 4l3 4M22-35v12m-3-8l6 3M-4-48l4-5l4 5', open ? color : '#4a5551', 1.5);
}
