import { DT } from '../clock.ts';
import { hurtPlayer, isDodging } from '../combat.ts';
import { cue } from '../events.ts';
import { bearing, distance, offset } from '../geometry.ts';
import { routeTo, shove, walk } from '../movement.ts';
import type { Creature, Run, Telegraph } from '../state.ts';
import { balance, creatures } from '../tables.ts';
import { face, followRoute, keepRoutine } from './routines.ts';
import { alert, living, seesPlayer, setMood } from './senses.ts';

const SECONDS = { search: 3, recover: 0.7, flee: 3 };
const REROUTE_TICKS = 20;
const QUAKE = { every: 3, radius: 3.2, seconds: 1.3 };
/** Below half health, the Gatekeeper's windups take this share of their time. */
const ENRAGED = 0.75;

function watch(run: Run, creature: Creature): void {
  const change = seesPlayer(run, creature) ? DT / balance.stealth.notice : -DT / 2;
  creature.suspicion = Math.max(0, creature.suspicion + change);
  if (creature.suspicion >= 1) alert(run, creature);
}

function nextBlow(creature: Creature): Telegraph {
  const { blast, windup } = creatures[creature.kind];
  const blow = { ...offset(creature, creature.facing, blast * 0.9), radius: blast, seconds: windup };
  if (creature.kind !== 'gatekeeper') return blow;
  const quake = { x: creature.x, y: creature.y, radius: QUAKE.radius, seconds: QUAKE.seconds };
  const chosen = ++creature.blows % QUAKE.every === 0 ? quake : blow;
  return { ...chosen, seconds: chosen.seconds * (creature.health < creature.maxHealth / 2 ? ENRAGED : 1) };
}

function chase(run: Run, creature: Creature): void {
  const { player, area } = run;
  const seen = seesPlayer(run, creature);
  if (seen) creature.timer = 0;
  if (seen && distance(creature, player) <= creatures[creature.kind].blast + 0.4) {
    setMood(creature, 'windup');
    creature.facing = bearing(creature, player);
    creature.telegraph = nextBlow(creature);
  } else if (creature.timer > balance.stealth.forget) {
    setMood(creature, 'search');
    creature.suspicion = 0.5;
  } else {
    const stale = creature.route.length === 0 || run.tick % REROUTE_TICKS === 0;
    if (seen && stale) creature.route = routeTo(area, creature, player);
    followRoute(run, creature, 1);
  }
}

function windUp(run: Run, creature: Creature): void {
  const { telegraph } = creature;
  if (!telegraph || creature.timer < telegraph.seconds) return;
  cue(run, 'slam', telegraph, { amount: telegraph.radius });
  if (distance(telegraph, run.player) <= telegraph.radius && !isDodging(run.player)) {
    hurtPlayer(run, creatures[creature.kind].damage);
  }
  setMood(creature, 'recover');
}

const moods: Record<Creature['mood'], (run: Run, creature: Creature) => void> = {
  calm(run, creature) {
    keepRoutine(run, creature);
    watch(run, creature);
  },
  search(run, creature) {
    if (followRoute(run, creature, 0.7)) creature.timer = 0;
    else creature.facing += DT * 1.2;
    if (creature.timer > SECONDS.search) setMood(creature, 'calm');
    watch(run, creature);
  },
  chase,
  windup: windUp,
  recover(_run, creature) {
    if (creature.timer > SECONDS.recover) setMood(creature, 'chase');
  },
  flee(run, creature) {
    const away = bearing(run.player, creature);
    face(creature, away);
    walk(run.area, creature, away, creatures[creature.kind].speed);
    creature.suspicion = 0;
    if (creature.timer > SECONDS.flee) setMood(creature, 'calm');
  },
};

export function stepCreatures(run: Run): void {
  for (const creature of run.area.creatures) creature.sinceHurt += DT;
  const alive = living(run.area);
  for (const creature of alive) {
    creature.timer += DT;
    creature.moving = false;
    moods[creature.mood](run, creature);
    const crowding = alive.find((other) => other !== creature && distance(other, creature) < 0.7);
    if (crowding && creature.moving) shove(run.area, creature, bearing(crowding, creature), DT);
  }
}
