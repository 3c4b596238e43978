import type { Core } from '../core/core.ts';
import type { Entry } from './entry.ts';
import type { Branch } from './format.ts';
import { progressIn } from './progress.ts';

/** Two rounds more than the text has letters, so that even an empty one stirs every bit. */
function mix(start: number, text: string): number {
  let hash = start;
  for (let index = -2; index < text.length; index++) {
    hash = Math.imul(hash ^ (index < 0 ? 1 : text.charCodeAt(index)), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash;
}

/**
 * A number from 0 to below 1. Each encounter counts its own draws, so a bark between a reload and a roll
 * does not change the roll.
 */
export function draw({ state }: Core, entry: Entry): number {
  const progress = progressIn(state, entry);
  progress.draws = (progress.draws ?? 0) + 1;
  return (mix(mix(progress.draws, entry.encounter.id), state.seed ?? '') >>> 0) / 2 ** 32;
}

/** How likely a branch is to hold now. */
function likelihood({ conditions, game }: Core, { when, chance = 1, roll }: Branch): number {
  if (!conditions.holds(when)) return 0;
  if (!roll) return chance;
  const { die, plus, min } = roll;
  const bonus = Number(typeof plus === 'string' ? game.fact(plus) : plus) || 0;
  const winningSides = die + 1 - Math.ceil(min - bonus);
  return chance * Math.min(1, Math.max(0, winningSides / die));
}

const isByChance = ({ chance, roll }: Branch): boolean => chance !== undefined || roll !== undefined;

/** The node of the first branch that holds. */
export function takeBranch(core: Core, entry: Entry, branches: readonly Branch[] = []): string | undefined {
  return branches.find((branch) => (isByChance(branch) ? draw(core, entry) : 0) < likelihood(core, branch))
    ?.node;
}

/** How likely it is that one of the rolls and chances succeeds. Undefined where none would be tried. */
export function oddsOf(core: Core, branches: readonly Branch[] = []): number | undefined {
  let odds: number | undefined;
  for (const branch of branches) {
    if (!core.conditions.holds(branch.when)) continue;
    if (!isByChance(branch)) break;
    odds = (odds ?? 0) + (1 - (odds ?? 0)) * likelihood(core, branch);
  }
  return odds;
}

/** A section that this round has not shown. A new round does not start with the last one's end. */
export function pickSection(core: Core, entry: Entry): string | undefined {
  const { pick } = entry.encounter;
  if (!pick) return undefined;
  const progress = progressIn(core.state, entry);
  const shown = progress.shown ?? [];
  const unshown = pick.filter((section) => !shown.includes(section));
  const pool = unshown[0] ? unshown : pick.filter((section) => section !== shown.at(-1) || !pick[1]);
  const section = pool[Math.floor(draw(core, entry) * pool.length)] ?? '';
  progress.shown = unshown[0] ? [...shown, section] : [section];
  return section;
}
