import type { StageId, StageView } from 'waylore/runtime';
import type { Session } from '../lore.ts';
import { worn } from '../simulation/gear.ts';
import { layoutSchema } from '../simulation/maps/layout.ts';
import { raidLayout } from '../simulation/maps/raid.ts';
import type { RunSetup } from '../simulation/run.ts';
import type { Profile, Run } from '../simulation/state.ts';
import { balance, type ItemId } from '../simulation/tables.ts';

export interface Result {
  readonly name: 'result';
  readonly run: Run;
  readonly stage: StageView | undefined;
  /** Whether this run finished the trials. */
  readonly graduates: boolean;
  readonly gold: number;
  readonly gear: readonly ItemId[];
}

export type Screen = { readonly name: 'title' | 'play' | 'loadout' | 'mystery' } | Result;

export interface Slots {
  /** The trials, and the raids that follow them. */
  readonly trials: Session;
  readonly expedition: Session;
}

function stageSetup({ id, layout, systems }: StageView): RunSetup {
  const { fog, minimap, storm, timer } = systems;
  return {
    mode: 'stage',
    name: id,
    layout: layoutSchema.parse(layout),
    systems: {
      fog: fog === true,
      minimap: minimap === true,
      storm: storm === true,
      timer: Number(timer ?? 0),
    },
  };
}

function owned({ loadout, stash }: Profile): ItemId[] {
  return [...worn(loadout), ...stash];
}

/** Which screen the player is on, and the ways between them. It needs no DOM, so a bot can play through it. */
export class Flow {
  screen: Screen = { name: 'title' };
  session: Session;
  readonly slots: Slots;
  readonly #nextSeed: () => number;

  constructor(slots: Slots, nextSeed: () => number) {
    this.slots = slots;
    this.session = slots.trials;
    this.#nextSeed = nextSeed;
    for (const session of [slots.trials, slots.expedition]) {
      session.game.onEvent(({ kind }) => kind === 'end' && this.#settle(session));
      session.onLoad = () => session === this.session && this.#takeUp();
    }
    this.showTitle();
  }

  showTitle(): void {
    const { lore, game } = this.slots.trials;
    if (this.screen.name === 'play') this.session.save();
    lore.tutorial.leaveStage();
    lore.encounters.cancel();
    game.dispatch({ type: 'run/leave' });
    this.#keepDiscoveries();
    this.#enter(this.slots.trials, 'title');
  }

  showLoadout(): void {
    const { lore } = this.slots.trials;
    if (!lore.tutorial.canStart) lore.tutorial.startStage();
    this.#enter(this.slots.trials, 'loadout');
    if (lore.tutorial.done) lore.trigger('camp_entered');
  }

  showMystery(): void {
    this.#enter(this.slots.trials, 'mystery');
  }

  /** The next trial or its guided swap; after the last, the camp. */
  continueTrials(): void {
    const { tutorial } = this.slots.trials.lore;
    if (!tutorial.canStart || tutorial.done) this.showLoadout();
    else this.descend();
  }

  /** Leaves the loadout for whatever is due. */
  descend(): void {
    const { tutorial } = this.slots.trials.lore;
    if (!tutorial.canStart) return;
    if (tutorial.stage) this.playStage(tutorial.stage.id);
    else this.#playRaid();
  }

  playStage(id: StageId): void {
    const { lore, game } = this.slots.trials;
    const stage = lore.tutorial.stages.find((candidate) => candidate.id === id);
    if (!stage) return;
    if (stage.id === lore.tutorial.stage?.id && !lore.tutorial.canStart) {
      this.showLoadout();
      return;
    }
    // The map comes first: the steps are checked against its facts as soon as the stage starts.
    game.dispatch({ type: 'run/start', ...stageSetup(stage) });
    lore.tutorial.startStage(id);
    this.#enter(this.slots.trials, 'play');
  }

  get canResume(): boolean {
    const { run } = this.slots.expedition.game.state;
    return run !== undefined && !run.outcome;
  }

  resumeExpedition(): void {
    this.slots.expedition.game.dispatch({ type: 'player/move', x: 0, y: 0, sprint: false });
    this.#enter(this.slots.expedition, 'play');
  }

  /** Sets out afresh, in the gear that the trials have earned. */
  startExpedition(): void {
    const { trials, expedition } = this.slots;
    expedition.reset();
    expedition.lore.time.setPlayerSpeed(1);
    expedition.game.dispatch({ type: 'run/startExpedition', loadout: trials.game.state.profile.loadout });
    this.#enter(expedition, 'play');
  }

  equip(item: ItemId): void {
    const { game, lore, update, save } = this.slots.trials;
    game.dispatch({ type: 'gear/equip', item });
    save();
    update();
    if (!lore.tutorial.canStart) this.showLoadout();
  }

  /** The player has asked for this, so it sets aside even a stored save that could not be read. */
  eraseProgress(): void {
    for (const { reset, lore } of [this.slots.trials, this.slots.expedition]) {
      reset();
      lore.autosave?.overwrite();
    }
  }

  retry({ run, stage }: Result): void {
    if (stage) this.playStage(stage.id);
    else if (run.mode === 'raid') this.#playRaid();
    else this.startExpedition();
  }

  #playRaid(): void {
    const { lore, game } = this.slots.trials;
    const systems = { fog: true, minimap: true, storm: true, timer: balance.raid.seconds };
    game.dispatch({
      type: 'run/start',
      mode: 'raid',
      name: 'raid',
      layout: raidLayout(this.#nextSeed()),
      systems,
    });
    this.#enter(this.slots.trials, 'play');
    if (lore.tutorial.firstRaidShown) return;
    lore.encounters.open('raid.briefing');
    lore.tutorial.markFirstRaidShown();
  }

  /** The title screen's field guide is that of the trials, so it learns what each expedition found. */
  #keepDiscoveries(): void {
    const { trials, expedition } = this.slots;
    for (const { target } of trials.lore.content.index.unlocks) {
      if (expedition.lore.wiki.has(target) && !trials.lore.wiki.has(target)) trials.lore.wiki.unlock(target);
    }
  }

  /** Goes on with a save that has replaced the game in view. */
  #takeUp(): void {
    if (this.session === this.slots.expedition && this.canResume) this.resumeExpedition();
    else this.showTitle();
  }

  #enter(session: Session, name: Exclude<Screen, Result>['name']): void {
    this.session = session;
    this.screen = { name };
  }

  #settle({ game, lore, save }: Session): void {
    const { run, profile } = game.state;
    if (!run) return;
    const before = { gold: profile.gold, gear: owned(profile), done: lore.tutorial.done };
    const stage = run.mode === 'stage' ? lore.tutorial.stage : undefined;
    lore.encounters.cancel();
    game.dispatch({ type: 'run/bank' });
    if (run.outcome === 'cleared') lore.tutorial.completeStage();
    else lore.tutorial.leaveStage();
    save();
    const gear = owned(profile).filter((id) => !before.gear.includes(id));
    const graduates = lore.tutorial.done && !before.done;
    this.screen = { name: 'result', run, stage, graduates, gold: profile.gold - before.gold, gear };
  }
}
