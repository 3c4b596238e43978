// A player for the tests and the benchmark. It looks at the state, and sends only what a keyboard could.
import { canBackstab, targetOf } from '../simulation/combat.ts';
import type { CommandType, GameCommand } from '../simulation/commands/command.ts';
import { isFighting, isSpotted, living } from '../simulation/creatures/senses.ts';
import type { Game } from '../simulation/game.ts';
import { bearing, centreOf, distance, nearest, offset, type Point } from '../simulation/geometry.ts';
import { chestInReach } from '../simulation/loot.ts';
import { isOpen, terrainAt, tilesAround } from '../simulation/maps/grid.ts';
import { headingAlong, routeTo } from '../simulation/movement.ts';
import type { Run } from '../simulation/state.ts';
import { balance } from '../simulation/tables.ts';

type Input = GameCommand<Exclude<Extract<CommandType, `player/${string}`>, 'player/hurt'>>;

const REROUTE_TICKS = 15;
/** How long before a blow lands the bot rolls. */
const REFLEX = 0.2;

/** Each skill plays one step, and gives false when it has nothing to do. */
export class Bot {
  readonly #game: Game;
  #route: Point[] = [];
  #goal: Point = { x: -1, y: -1 };

  constructor(game: Game) {
    this.#game = game;
  }

  get #run(): Run {
    const { run } = this.#game.state;
    if (!run) throw new Error('The bot has no run to play.');
    return run;
  }

  press(input: Input): boolean {
    const allowed = this.#game.can(input);
    this.#game.dispatch(input);
    return allowed;
  }

  /** With no angle, it lets go of the keys. */
  steer(angle?: number, sprint = false): true {
    const { x, y } = offset({ x: 0, y: 0 }, angle ?? 0, angle === undefined ? 0 : 1);
    this.press({ type: 'player/move', x, y, sprint });
    return true;
  }

  goTo(place: Point | undefined, sprint = false): boolean {
    const { area, player, tick } = this.#run;
    if (!place) return false;
    if (tick % REROUTE_TICKS === 0 || distance(centreOf(place), this.#goal) > 0) {
      this.#goal = centreOf(place);
      this.#route = routeTo(area, player, place);
    }
    const heading = headingAlong(this.#route, player);
    return this.steer(heading, sprint) && (heading !== undefined || distance(player, place) < 1);
  }

  evade(): boolean {
    const { area, player } = this.#run;
    const blow = living(area).find(
      ({ telegraph, timer }) =>
        telegraph && distance(telegraph, player) <= telegraph.radius && telegraph.seconds - timer < REFLEX,
    );
    return blow !== undefined && this.steer(bearing(blow, player)) && this.press({ type: 'player/dodge' });
  }

  heal(): boolean {
    const { player } = this.#run;
    if (isSpotted(this.#run) || player.health > balance.player.health - balance.heal.amount) return false;
    return (player.healing !== undefined || this.press({ type: 'player/heal' })) && this.steer();
  }

  hide(): boolean {
    const { area, player } = this.#run;
    return this.goTo(
      nearest(
        player,
        tilesAround(player, 8)
          .map(centreOf)
          .filter((at) => terrainAt(area, at) === 'bush'),
      ),
    );
  }

  /** Walks up to a creature's face and waits for it to strike. */
  provoke(): boolean {
    const { area, player } = this.#run;
    return this.evade() || (isSpotted(this.#run) ? this.steer() : this.goTo(nearest(player, living(area))));
  }

  defend(): boolean {
    return isSpotted(this.#run) && this.fight();
  }

  fight(): boolean {
    const run = this.#run;
    const foes = living(run.area);
    const foe = nearest(run.player, foes.filter(isFighting)) ?? nearest(run.player, foes);
    if (!foe) return false;
    if (this.evade()) return true;
    const back = offset(foe, foe.facing, -1);
    const stalking = !isFighting(foe) && isOpen(run.area, back) && distance(run.player, back) > 0.8;
    if (targetOf(run) && (!stalking || canBackstab(run.player, foe))) {
      this.press({ type: 'player/attack' });
      return this.steer();
    }
    return this.goTo(stalking ? back : foe);
  }

  collect(): boolean {
    const { area, player } = this.#run;
    return this.goTo(nearest(player, area.pickups));
  }

  loot(): boolean {
    const { area, player } = this.#run;
    if (chestInReach(this.#run)) return this.press({ type: 'player/use' });
    if (area.gate && player.pack.keys > 0) return this.goTo(offset(area.gate, Math.PI / 2, 1));
    const locked = area.gate?.open === false;
    return this.goTo(
      nearest(
        player,
        area.chests.filter(({ open, rarity }) => !open && !(locked && rarity === 'epic')),
      ),
    );
  }

  /** Fights whatever there is, takes whatever there is, and goes. */
  clearUp(): boolean {
    return this.defend() || this.heal() || this.fight() || this.collect() || this.loot() || this.leave();
  }

  leave(): boolean {
    const { area, exitOpen } = this.#run;
    return this.goTo(area.exits[0], !exitOpen);
  }
}
