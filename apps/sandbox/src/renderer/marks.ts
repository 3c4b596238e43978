// What is drawn flat on the ground, under the figures.
import { isFighting, sightOf } from '../simulation/creatures/senses.ts';
import { centreOf, offset, radians, TAU } from '../simulation/geometry.ts';
import { rayLength } from '../simulation/maps/sight.ts';
import type { Creature, Run, Tracks } from '../simulation/state.ts';
import { creatures } from '../simulation/tables.ts';
import { type Brush, faded, fill, oval, placed, posed, ring } from './brush.ts';
import { creaturesInSight } from './figures/figures.ts';
import { drawKindling } from './figures/woodfolk.ts';

const RAY_SPACING = radians(4);
const PAW =
  'M-4 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0M2-4a1.4 1.4 0 1 0 0-.1M4-1.5a1.4 1.4 0 1 0 0-.1M4 1.6a1.4 1.4 0 1 0 0-.1M2 4.2a1.4 1.4 0 1 0 0-.1';
const HOOF = 'M-3-.8q3-4 7 0zM-3 .8q3 4 7 0z';

function coneColor(creature: Creature): string {
  if (isFighting(creature)) return '#ff5238';
  return creature.suspicion > 0 || creature.mood === 'search' ? '#ffab2e' : '#fff3c4';
}

function drawCone(brush: Brush, run: Run, creature: Creature): void {
  const width = radians(creatures[creature.kind].cone);
  const rays = Math.ceil(width / RAY_SPACING);
  brush.beginPath();
  brush.moveTo(creature.x, creature.y);
  for (let ray = 0; ray <= rays; ray++) {
    const angle = creature.facing + width * (ray / rays - 0.5);
    const end = offset(creature, angle, rayLength(run.area, creature, angle, sightOf(run, creature)));
    brush.lineTo(end.x, end.y);
  }
  brush.closePath();
  const color = coneColor(creature);
  Object.assign(brush, { fillStyle: `${color}30`, strokeStyle: `${color}70`, lineWidth: 0.03 });
  faded(brush, creature.kind === 'deer' || isFighting(creature) ? 0.4 : 1, () => {
    brush.fill();
    brush.stroke();
  });
}

function drawTelegraph(brush: Brush, { telegraph, timer }: Creature): void {
  if (!telegraph) return;
  const { x, y, radius, seconds } = telegraph;
  const filled = radius * Math.min(1, timer / seconds);
  oval(brush, x, y, radius, radius, '#ff3a2038');
  oval(brush, x, y, filled, filled, '#ff4a2a70');
  ring(brush, telegraph, radius, '#ff8a66', 0.06);
}

function drawTracks(brush: Brush, tracks: Tracks): void {
  placed(brush, tracks, () => {
    brush.rotate(tracks.heading);
    brush.globalAlpha = 0.45 + tracks.strength / 2;
    for (let print = -2; print <= 3; print++) {
      posed(brush, print * 14, print % 2 ? 5 : -5, 0, () =>
        fill(brush, tracks.of === 'wolf' ? PAW : HOOF, '#241810'),
      );
    }
  });
}

export function drawMarks(brush: Brush, run: Run): void {
  for (const tracks of run.area.tracks) drawTracks(brush, tracks);
  for (const creature of run.area.creatures) {
    if (creature.health <= 0 && creatures[creature.kind].meat === 0)
      placed(brush, creature, () => drawKindling(brush));
  }
  for (const creature of creaturesInSight(run)) {
    if (!creature.telegraph) drawCone(brush, run, creature);
    drawTelegraph(brush, creature);
  }
}

/** The journey that is previewed or under way. The knowledge map draws it too, with a thicker line. */
export function drawRoute(brush: Brush, { player, expedition }: Run, time: number, weight: number): void {
  const plan = expedition?.plan;
  const route = plan?.route ?? expedition?.activity?.route ?? [];
  brush.save();
  Object.assign(brush, { strokeStyle: plan ? '#ffe9a8' : '#ffe9a870', lineWidth: weight, lineCap: 'round' });
  brush.setLineDash([0, weight * 2.6]);
  brush.lineDashOffset = -time * weight * 4;
  brush.beginPath();
  for (const { x, y } of [player, ...route].reverse()) brush.lineTo(x, y);
  brush.stroke();
  brush.restore();
  if (!plan) return;
  const pulse = weight * (3.2 + Math.sin(time * TAU) * 0.3);
  ring(brush, centreOf(plan.target), pulse, route.length > 0 ? '#ffe9a8' : '#ff5238', weight / 2);
}
