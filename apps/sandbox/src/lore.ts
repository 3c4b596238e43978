// Everything that joins the game to Waylore. The game gives facts, triggers and a command bus.
import { type Content, createRuntime, type Host, type Runtime, type Store } from 'waylore/runtime';
import { Game, isGameCommand } from './simulation/game.ts';
import { isExpedition, newGameState } from './simulation/state.ts';

/** One save slot in play. */
export interface Session {
  readonly game: Game;
  readonly lore: Runtime;
  /** Called when the player has taken another save in place of this game. */
  onLoad?: () => void;
  /** Call it once a frame. */
  update(): void;
  save(): void;
  reset(): void;
}

export function connect(content: Content, store: Store, key?: Host['key']): Session {
  const game = new Game();
  const lore = createRuntime({
    content,
    store,
    host: {
      key,
      tick: () => game.state.run?.tick ?? 0,
      fact: (name, param) => game.fact(name, param),
      can: (command) => isGameCommand(command) && game.can(command),
      dispatch(command) {
        if (isGameCommand(command)) game.dispatch(command);
        save();
      },
      setSpeed(speed) {
        game.speed = speed;
      },
      // The save notice tells the player of these, and they are no fault of the game's.
      onError: (error) => (/^(save|store)-/.test(error.code) ? console.warn(error) : console.error(error)),
      onLoad() {
        load();
        session.onLoad?.();
      },
    },
  });

  // The game's state is a part of Waylore's save, so a reload never finds one ahead of the other.
  // It can be read at once because the store is synchronous.
  const saved = lore.part('game', newGameState());
  load();

  function load(): void {
    game.state = structuredClone(saved.get());
  }

  function save(): void {
    const { profile, run } = game.state;
    saved.set({ profile, run: isExpedition(run) && !run.outcome ? run : undefined });
  }

  game.onEvent((event) => {
    if (event.kind === 'latch') lore.tutorial.latch(event.name);
    if (event.kind === 'map') lore.encounters.setMap(event.name);
    if (event.kind !== 'trigger') return;
    lore.trigger(event.name, { strength: event.strength });
    save();
  });

  const session: Session = {
    game,
    lore,
    save,
    update() {
      lore.update();
      const open = lore.tutorial.canExtract;
      if (game.state.run?.exitOpen === !open) game.dispatch({ type: 'run/setExit', open });
    },
    reset() {
      game.state = newGameState();
      lore.reset();
    },
  };
  return session;
}
