import type { CommandType, GameCommand, Handlers } from './commands/command.ts';
import { expeditionCommands } from './commands/expedition.ts';
import { playerCommands } from './commands/player.ts';
import { profileCommands } from './commands/profile.ts';
import type { GameEvent } from './events.ts';
import { type FactValue, facts } from './facts.ts';
import { stepRun } from './run.ts';
import { type GameState, isExpedition, newGameState } from './state.ts';
import { enterMap, stepExpedition } from './survival/expedition.ts';
import { FACTS } from './vocabulary.ts';

const handlers: Handlers = { ...profileCommands, ...playerCommands, ...expeditionCommands };

export function isGameCommand(command: { readonly type: string }): command is GameCommand {
  return Object.hasOwn(handlers, command.type);
}

/** The whole simulation: no DOM, no wall clock, and no change but by `dispatch` and `step`. */
export class Game {
  state: GameState = newGameState();
  /** Steps for each sixtieth of a second. Whoever runs the loop applies it. */
  speed = 1;
  readonly #listeners = new Set<(event: GameEvent) => void>();

  onEvent(listener: (event: GameEvent) => void): void {
    this.#listeners.add(listener);
  }

  fact(name: string, param?: unknown): FactValue {
    const known = FACTS.find((fact) => fact === name);
    return known && facts[known](this.state, param);
  }

  can<Type extends CommandType>(command: GameCommand<Type>): boolean {
    return handlers[command.type].can?.(this.state, command) ?? true;
  }

  /** The command bus. A command that is not allowed right now does nothing. */
  dispatch(command: GameCommand): void {
    if (!this.can(command)) return;
    this.#run(command);
    this.#announce();
  }

  step(): void {
    const { run } = this.state;
    if (!run || run.outcome) return;
    const nextMap = stepRun(run);
    if (isExpedition(run)) {
      if (nextMap) enterMap(run, nextMap);
      else stepExpedition(run);
    }
    this.#announce();
  }

  #run<Type extends CommandType>(command: GameCommand<Type>): void {
    handlers[command.type].run(this.state, command);
  }

  #announce(): void {
    for (const event of this.state.run?.events.splice(0) ?? []) {
      for (const listener of this.#listeners) listener(event);
    }
  }
}
