// What floats over the figures, clear of the dark: moods, health and prompts.
import { canBackstab, targetOf } from '../simulation/combat.ts';
import { isFighting } from '../simulation/creatures/senses.ts';
import { chestInReach } from '../simulation/loot.ts';
import { isKnown } from '../simulation/maps/grid.ts';
import { exitSeconds } from '../simulation/run.ts';
import type { Creature, Run } from '../simulation/state.ts';
import { progressOf } from '../simulation/survival/activities.ts';
import { storyNear } from '../simulation/survival/sites.ts';
import { balance } from '../simulation/tables.ts';
import { type Brush, caption, faded, fill, INK, inked, limb, placed, posed, ring, UNITS } from './brush.ts';
import { creaturesInSight, LOOKS } from './figures/figures.ts';
import { drawKey } from './figures/props.ts';

const GLINT = 'M0-5l1.2 3.8l3.8 1.2l-3.8 1.2l-1.2 3.8l-1.2-3.8l-3.8-1.2l3.8-1.2z';
export const MARKER_COLORS: Readonly<Record<string, string>> = { tracks: '#ff5a44', resin: '#ffb83d' };

function bar(brush: Brush, share: number, color: string): void {
  brush.fillStyle = INK;
  brush.fillRect(-13, -1, 26, 5);
  brush.fillStyle = color;
  brush.fillRect(-12, 0, 24 * Math.min(1, share), 3);
}

function drawMood(brush: Brush, run: Run, creature: Creature): void {
  brush.translate(0, -LOOKS[creature.kind].height * UNITS - 2);
  if (creature.health < creature.maxHealth) bar(brush, creature.health / creature.maxHealth, '#e8553a');
  if (creature.dropsKey) posed(brush, -16, -6, -0.6, () => drawKey(brush));
  if (creature === targetOf(run) && canBackstab(run.player, creature)) {
    inked(brush, 'M0-2l-3-7v-6h6v6z', '#ffffff');
    limb(brush, 'M-5-16h10M0-16v-5', '#ffd75e', 1.8);
  } else if (isFighting(creature)) {
    caption(brush, '!', -4, 20, '#ff5238');
  } else if (creature.suspicion > 0 || creature.mood === 'search') {
    ring(brush, { x: 0, y: -10 }, 9, '#ffab2e', 2, creature.suspicion);
    caption(brush, '?', -5, 16, '#ffc861');
  }
}

function progress(run: Run): number | undefined {
  const { player, expedition, leaving } = run;
  if (leaving > 0) return leaving / exitSeconds(run);
  if (player.healing !== undefined) return player.healing / balance.heal.seconds;
  return expedition?.activity && progressOf(expedition.activity);
}

export function drawBadges(brush: Brush, run: Run, time: number, useKey: string): void {
  const { area, player } = run;
  for (const sign of run.expedition ? [...area.sites, ...area.tracks] : []) {
    if (sign.inspected || !isKnown(area, sign)) continue;
    placed(brush, { x: sign.x + 0.5, y: sign.y - 0.7 }, () =>
      faded(brush, 0.55 + Math.sin(time * 3 + sign.x) * 0.4, () => fill(brush, GLINT, '#fffbe8')),
    );
  }
  for (const marker of area.markers) {
    placed(brush, marker, () =>
      limb(brush, 'M-6-6l12 12M6-6l-12 12', MARKER_COLORS[marker.type] ?? '#ffffff', 2.6),
    );
  }
  for (const creature of creaturesInSight(run)) placed(brush, creature, () => drawMood(brush, run, creature));

  const usable = run.outcome ? undefined : (chestInReach(run) ?? storyNear(run));
  if (usable)
    placed(brush, usable, () => caption(brush, useKey, -36 + Math.sin(time * 4) * 1.5, 13, '#ffe9a8'));
  const share = run.outcome ? undefined : progress(run);
  if (share) placed(brush, { x: player.x, y: player.y - 1.45 }, () => bar(brush, share, '#a5f0b8'));
}
