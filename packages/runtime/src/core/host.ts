import type { Scalar } from '../conditions/format.ts';
import type { Command } from '../encounters/format.ts';
import { copy } from '../json/json.ts';
import type { RestoreReport } from '../saves/report.ts';
import type { CommandType, FactName } from '../vocabulary.ts';
import { attempt } from './attempt.ts';
import { WayloreError } from './error.ts';
import { platform } from './platform.ts';

export interface HostCommand extends Command {
  readonly type: CommandType;
  /** On a stage's grant. It may arrive again after a reload, so apply each `grantId` once. */
  readonly grantId?: string;
}

/** All that the runtime knows of a game. Every member is optional. */
export interface Host {
  /** The game's clock, for cooldowns and journal entries. Without it, time stands at 0, and a cooldown is an error. */
  tick?(): number;
  fact?(name: FactName, param: Scalar | undefined): unknown;
  /** The player's binding for an action, on the device in use. Undefined gives the project's default. */
  key?(action: string): string | undefined;
  /** Asked about each command of a choice before anything changes. */
  can?(command: HostCommand): boolean;
  /** The only way in which content changes the game. It may return a promise. */
  dispatch?(command: HostCommand): unknown;
  /** The game's own speed. Without it, that is 1 until `lore.time.setPlayerSpeed` says otherwise. */
  getSpeed?(): number;
  /** Called whenever `lore.time.speed` changes. */
  setSpeed?(speed: number): void;
  /** Called when autosave has replaced the game in play, as for "Load the other". Read your parts again. */
  onLoad?(report: RestoreReport): void;
  /** Without it, errors go to the console. */
  onError?(error: WayloreError): void;
}

/** A host that never throws: a fault in the game is reported, and play goes on. */
export interface Game {
  hasClock(): boolean;
  tick(): number;
  fact(name: string, param?: Scalar): unknown;
  key(action: string): string | undefined;
  can(command: Command): boolean;
  dispatch(command: Command, done: (succeeded: boolean) => void): void;
  getSpeed(): number | undefined;
  setSpeed(speed: number): void;
  onLoad(report: RestoreReport): void;
  report(error: WayloreError): void;
}

export function guardHost(host: Host): Game {
  const brokenFacts = new Set<string>();

  function report(error: WayloreError): void {
    try {
      if (host.onError) host.onError(error);
      else platform.console.error(error);
    } catch (cause) {
      platform.console.error(cause);
    }
  }

  function threw(member: string, cause: unknown): undefined {
    report(new WayloreError('host-threw', `host.${member} threw`, cause));
  }

  function ask<Answer>(member: string, question: () => Answer): Answer | undefined {
    try {
      return question();
    } catch (cause) {
      return threw(member, cause);
    }
  }

  return {
    report,
    hasClock: () => host.tick !== undefined,
    tick() {
      const tick = ask('tick', () => host.tick?.()) ?? 0;
      return Number.isFinite(tick) ? tick : 0;
    },
    // Spelled out rather than asked through a closure: a trigger may read thousands of facts.
    fact(name, param) {
      try {
        return host.fact?.(name, param);
      } catch (cause) {
        // It is read every frame, so once is enough.
        if (brokenFacts.has(name)) return undefined;
        brokenFacts.add(name);
        return threw(`fact("${name}")`, cause);
      }
    },
    key: (action) => ask('key', () => host.key?.(action)),
    can: (command) => !host.can || Boolean(ask('can', () => host.can?.(copy(command)))),
    getSpeed: () => ask('getSpeed', () => host.getSpeed?.()),
    setSpeed: (speed) => ask('setSpeed', () => host.setSpeed?.(speed)),
    onLoad: (loaded) => ask('onLoad', () => host.onLoad?.(loaded)),
    dispatch(command, done) {
      attempt(
        () => host.dispatch?.(copy(command)),
        () => done(true),
        (cause) => {
          report(new WayloreError('command-failed', `The command "${command.type}" failed`, cause));
          done(false);
        },
      );
    },
  };
}
