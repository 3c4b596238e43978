import type { FactName, Host, HostCommand, MapName, Scalar } from '@waylore/runtime';

/**
 * What the game would answer. Asked with a parameter, a function is called with it, and a list or a
 * text holds if it has or is that parameter: `{ hydration: 20, hasItem: ['rope'] }`.
 */
export type Facts = {
  readonly [Name in FactName]?: Scalar | readonly Scalar[] | ((param: Scalar | undefined) => unknown);
};

export interface GameOptions {
  readonly facts?: Facts;
  readonly map?: MapName;
  /** Whether the game accepts a command. Without it, it accepts them all. */
  readonly can?: (command: HostCommand) => boolean;
  /** What rolls and shuffles are drawn from. The default is 0, so a test plays the same each time. */
  readonly seed?: number | string;
  /** A save to start from, as a value or as JSON text. */
  readonly save?: unknown;
}

/** Stands in for the game: it answers with the facts that it was given, and records what it is told. */
export class Game implements Host {
  readonly commands: HostCommand[] = [];
  readonly refused: HostCommand[] = [];
  readonly errors: Error[] = [];
  ticks = 0;
  readonly #facts = new Map<string, Facts[FactName]>();
  readonly #can: GameOptions['can'];

  constructor({ facts = {}, can }: GameOptions) {
    this.#can = can;
    this.learn(facts);
  }

  learn(facts: Facts): void {
    for (const [name, value] of Object.entries(facts)) this.#facts.set(name, value);
  }

  tick(): number {
    return this.ticks;
  }

  fact(name: FactName, param: Scalar | undefined): unknown {
    const value = this.#facts.get(name);
    if (typeof value === 'function') return value(param);
    if (param === undefined) return value;
    if (Array.isArray(value)) return value.includes(param);
    return typeof value === 'string' ? value === param : value;
  }

  can(command: HostCommand): boolean {
    const isAccepted = this.#can?.(command) ?? true;
    if (!isAccepted) this.refused.push(command);
    return isAccepted;
  }

  dispatch(command: HostCommand): void {
    this.commands.push(command);
  }

  onError(error: Error): void {
    this.errors.push(error);
  }
}
