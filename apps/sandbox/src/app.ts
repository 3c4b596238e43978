import { type Content, localStorageStore, type Release, type Runtime } from 'waylore/runtime';
import { Flow } from './flow/flow.ts';
import type { Overlay, View } from './hud/view.ts';
import { commandOf } from './input/actions.ts';
import { type Action, type Device, labelOf } from './input/bindings.ts';
import { connect, type Session } from './lore.ts';
import { type Settings, writeSettings } from './settings.ts';
import type { Game } from './simulation/game.ts';

/** `?seed=7` in the address makes every raid the same one. */
function raidSeed(): number {
  return Number(new URLSearchParams(location.search).get('seed')) || Math.floor(Math.random() * 2 ** 31);
}

function isPausing(overlay: Overlay | undefined): boolean {
  return overlay === 'menu' || overlay === 'lab';
}

/** The game as the player has it: two save slots, the screen in view, and the device in their hands. */
export class App implements View {
  readonly flow: Flow;
  overlay: Overlay | undefined;
  device: Device = matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard';
  readonly #settings: Settings;
  #unpause: Release | undefined;

  constructor(content: Content, settings: Settings) {
    const slot = (name: string): Session =>
      connect(content, localStorageStore(`wickwood.${name}`), (action) => this.describe(action));
    this.#settings = settings;
    this.flow = new Flow({ trials: slot('trials'), expedition: slot('expedition') }, raidSeed);
  }

  get game(): Game {
    return this.flow.session.game;
  }

  get lore(): Runtime {
    return this.flow.session.lore;
  }

  get muted(): boolean {
    return this.#settings.muted;
  }

  /** Nobody should be eaten while looking something up. */
  get reading(): boolean {
    return this.lore.wiki.current !== undefined || document.querySelector('help-mode')?.active === true;
  }

  get playing(): boolean {
    return this.flow.screen.name === 'play' && !isPausing(this.overlay) && !this.reading;
  }

  readonly say = (key: string): string => this.lore.text.format({ key });

  bindingOf(action: string): string | undefined {
    return labelOf(action, this.device);
  }

  /** What `{{key.action}}` shows: a key or a button, else a gesture, else the name of the HUD's control. */
  describe(action: string): string | undefined {
    const { content } = this.lore;
    return (
      this.bindingOf(action) ??
      content.string(`${this.device}.${action}`) ??
      content.string(`action.${action}`)
    );
  }

  act(action: Action): void {
    const { run } = this.game.state;
    if (!run || this.flow.screen.name !== 'play') return;
    if (action === 'menu') this.setOverlay(this.overlay ? undefined : 'menu');
    if (!this.playing || (action === 'attack' && this.game.speed === 0)) return;
    if (action === 'map' && run.systems.minimap) this.setOverlay(this.overlay === 'map' ? undefined : 'map');
    const command = commandOf(action, run);
    if (command) this.game.dispatch(command);
  }

  setOverlay(overlay: Overlay | undefined): void {
    this.overlay = overlay;
    this.#unpause?.();
    this.#unpause = isPausing(overlay) ? this.lore.time.hold(0) : undefined;
  }

  async setLocale(code: string): Promise<void> {
    const { trials, expedition } = this.flow.slots;
    await Promise.all([trials.lore.setLocale(code), expedition.lore.setLocale(code)]);
    this.#remember({ locale: code });
  }

  toggleSound(): void {
    this.#remember({ muted: !this.muted });
  }

  #remember(change: Partial<Settings>): void {
    writeSettings(Object.assign(this.#settings, change));
  }
}
