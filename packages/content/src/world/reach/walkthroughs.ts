import { DIRECTIONS, endingsByPriority, movesIn } from '@waylore/runtime';
import { goal } from './outline.ts';
import {
  type Findings,
  NEAREST_FIRST,
  type RouteAction,
  type SearchInput,
  search,
  type Waypoint,
} from './search.ts';

interface WalkthroughStep {
  /** For the walker's `do`; `set` is for `lore.flags.set`. */
  readonly action: RouteAction;
  /** It opens with the label of the action, where a player is offered it. */
  readonly text: string;
}

export interface Walkthrough {
  readonly ending: string;
  readonly steps: readonly WalkthroughStep[];
  /** False where the budget ran out before a shorter route could be ruled out. */
  readonly isShortest: boolean;
}

function describe(action: RouteAction, from: Waypoint, to: Waypoint): string {
  const { world } = from;
  const destination = world.rooms[to.room]?.title;
  if (action.type === 'set') return `The game sets ${action.flag} to ${action.value}`;
  if (action.type === 'enter') return `The game moves the player to ${destination}`;
  if (action.type === 'receive') return `The game gives ${world.items[action.item]?.short}`;
  if (action.type === 'go') return `Go ${DIRECTIONS[action.direction]} (${destination})`;
  return (
    movesIn(from).find((offered) => JSON.stringify(offered.action) === JSON.stringify(action))?.label ?? ''
  );
}

function stepsTo(end: Waypoint): WalkthroughStep[] {
  const steps: WalkthroughStep[] = [];
  for (let at = end; at.from && at.action; at = at.from) {
    steps.push({ action: at.action, text: describe(at.action, at.from, at) });
  }
  return steps.reverse();
}

/** A route to each ending that was reached: the shortest, or the one already found if the budget runs out. */
export function findWalkthroughs(input: SearchInput, known: Findings): Walkthrough[] {
  const endings = endingsByPriority(input.world).map(({ id }) => ({ id, goal: goal.ending(id) }));
  const goals = new Set(endings.map((ending) => ending.goal).filter((each) => input.goals.has(each)));
  if (!known.isCutShort) for (const each of goals) if (!known.reached.has(each)) goals.delete(each);
  const shortest = search({ ...input, goals }, NEAREST_FIRST).reached;
  return endings.flatMap((ending) => {
    const end = shortest.get(ending.goal) ?? known.reached.get(ending.goal);
    return end ? { ending: ending.id, steps: stepsTo(end), isShortest: shortest.has(ending.goal) } : [];
  });
}

export function formatWalkthroughs(walkthroughs: readonly Walkthrough[]): string {
  if (walkthroughs.length === 0) return 'No route to an ending was found.';
  const format = ({ ending, steps, isShortest }: Walkthrough): string => {
    const length = `${steps.length} ${steps.length === 1 ? 'step' : 'steps'}`;
    const caveat = isShortest ? '' : ' (the search ran out of budget: a shorter route may exist)';
    const lines = steps.map(({ text }, n) => `${String(n + 1).padStart(4)}. ${text}`);
    return [`Ending "${ending}" in ${length}${caveat}:`, ...lines].join('\n');
  };
  return walkthroughs.map(format).join('\n\n');
}
