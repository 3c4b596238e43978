import { type Exit, exitsOf } from './exits.ts';
import type { Direction, Room, World } from './format.ts';
import { entryOf } from './situation.ts';

/** A room on a grid, with north at the top and the first row and column at 0. */
export interface MapCell {
  readonly room: Room;
  readonly x: number;
  readonly y: number;
}

/** The exits between two rooms. */
export interface MapEdge {
  readonly from: MapCell;
  readonly to: MapCell;
  readonly exit: Exit;
  /** Absent where there is no way back. */
  readonly back?: Exit;
}

export interface WorldMap {
  readonly columns: number;
  readonly rows: number;
  readonly cells: readonly MapCell[];
  readonly edges: readonly MapEdge[];
}

type Step = readonly [x: number, y: number];

const STEPS: Readonly<Record<Direction, Step>> = {
  n: [0, -1],
  s: [0, 1],
  e: [1, 0],
  w: [-1, 0],
  u: [0, -1],
  d: [0, 1],
};
/** How many cells from its place a room may be put, before it goes to the foot of the map. */
const LEEWAY = 3;

const isLevel = ({ direction }: Exit): boolean => direction !== 'u' && direction !== 'd';

/** The steps to try for an exit: its own, and then ever less like it. */
function stepsLike([idealX, idealY]: Step): Step[] {
  const range = Array.from({ length: 2 * LEEWAY + 1 }, (_, n) => n - LEEWAY);
  const cost = ([x, y]: Step): number => Math.hypot(x - idealX, y - idealY) + Math.hypot(x, y);
  return range.flatMap((y) => range.map((x): Step => [-x, y])).sort((a, b) => cost(a) - cost(b));
}

function placeRooms({ rooms, startingRoom }: World): MapCell[] {
  const steps = new Map(Object.entries(STEPS).map(([direction, step]) => [direction, stepsLike(step)]));
  const cells = new Map<string, MapCell>();
  const taken = new Set<string>();
  const doors: [MapCell, Exit][] = [];
  const stairs: [MapCell, Exit][] = [];
  let bottom = -1;

  function place(id: string | undefined, [x, y]: Step = [0, bottom + 1]): void {
    const room = entryOf(rooms, id);
    if (!room || cells.has(room.id)) return;
    const cell = { room, x, y };
    cells.set(room.id, cell);
    taken.add(`${x} ${y}`);
    bottom = Math.max(bottom, y);
    for (const exit of exitsOf(room)) (isLevel(exit) ? doors : stairs).push([cell, exit]);
  }

  let [door, stair] = [0, 0];
  // A whole floor is placed before any stair is followed, so that its compass directions hold.
  const nextExit = (): [MapCell, Exit] | undefined =>
    door < doors.length ? doors[door++] : stair < stairs.length ? stairs[stair++] : undefined;

  for (const id of [startingRoom, ...Object.keys(rooms)]) {
    place(id);
    for (let next = nextExit(); next; next = nextExit()) {
      const [{ x, y }, { direction, to }] = next;
      const step = steps.get(direction)?.find(([dx, dy]) => !taken.has(`${x + dx} ${y + dy}`));
      place(to, step && [x + step[0], y + step[1]]);
    }
  }
  return [...cells.values()];
}

function edgesAmong(cells: readonly MapCell[]): MapEdge[] {
  const byId = new Map(cells.map((cell) => [cell.room.id, cell]));
  const drawn = new Set<MapCell>();
  return cells.flatMap((from) => {
    drawn.add(from);
    const exits = new Map(exitsOf(from.room).map((exit) => [exit.to, exit]));
    return [...exits.values()].flatMap((exit) => {
      const to = byId.get(exit.to);
      const back = to && exitsOf(to.room).find((each) => each.to === from.room.id);
      return !to || (back && drawn.has(to)) ? [] : { from, to, exit, back };
    });
  });
}

/** Lays a world out by its exits, for drawing. Rooms that cannot lie where their exits say lie nearby. */
export function mapOf(world: World): WorldMap {
  const placed = placeRooms(world);
  const left = placed.reduce((least, { x }) => Math.min(least, x), 0);
  const top = placed.reduce((least, { y }) => Math.min(least, y), 0);
  const cells = placed.map(({ room, x, y }) => ({ room, x: x - left, y: y - top }));
  return {
    columns: cells.reduce((most, { x }) => Math.max(most, x + 1), 0),
    rows: cells.reduce((most, { y }) => Math.max(most, y + 1), 0),
    cells,
    edges: edgesAmong(cells),
  };
}
