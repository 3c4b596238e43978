import { DT } from '../clock.ts';
import { clamp, distance, offset, type Point, TAU, turn } from '../geometry.ts';
import { headingAlong, routeTo, walk } from '../movement.ts';
import { chance } from '../random.ts';
import type { Creature, Run } from '../state.ts';
import { creatures } from '../tables.ts';

/** Radians a second. */
const TURN_RATE = 5;
const SCAN = { arc: 1.1, rate: 0.6 };
const STROLL = 0.45;
const PATROL_PAUSE = 1.5;
const ROAM = { pause: 4, radius: 3 };

export function face(creature: Creature, angle: number): void {
  creature.facing += clamp(turn(creature.facing, angle), -TURN_RATE * DT, TURN_RATE * DT);
}

/** Walks one step of the creature's route at a share of its speed. False once it has arrived. */
export function followRoute(run: Run, creature: Creature, effort: number): boolean {
  const heading = headingAlong(creature.route, creature);
  if (heading === undefined) return false;
  face(creature, heading);
  walk(run.area, creature, heading, creatures[creature.kind].speed * effort);
  return true;
}

function nextStop(run: Run, creature: Creature): Point | undefined {
  const { routine, post, patrol, timer } = creature;
  if (routine === 'patrol')
    return timer > PATROL_PAUSE ? patrol[creature.waypoint++ % patrol.length] : undefined;
  if (routine === 'roam') {
    const direction = chance(run.area.seed, run.tick, Math.floor(post.x)) * TAU;
    return timer > ROAM.pause ? offset(post, direction, ROAM.radius) : undefined;
  }
  return distance(creature, post) > 0.3 ? post : undefined;
}

/** What a creature does while nothing troubles it. */
export function keepRoutine(run: Run, creature: Creature): void {
  if (followRoute(run, creature, STROLL)) {
    creature.timer = 0;
    return;
  }
  const stop = nextStop(run, creature);
  if (stop) creature.route = routeTo(run.area, creature, stop);
  if (creature.routine === 'hold') face(creature, creature.post.facing);
  if (creature.routine === 'scan') {
    face(creature, creature.post.facing + Math.sin(creature.timer * SCAN.rate) * SCAN.arc);
  }
}
