import Phaser from 'phaser';
import { lore } from './lore.ts';
import { state } from './state.ts';

export const SIZE = { width: 640, height: 360 };

const CLAM = { x: 420, y: 180 };
const REACH = 50;
const PIXELS_PER_MS = 0.2;

export class Reef extends Phaser.Scene {
  private diver!: Phaser.GameObjects.Container;
  private keys!: Phaser.Types.Input.Keyboard.CursorKeys;
  private wasPinging = false;
  private wasAtClam = false;

  create(): void {
    this.add.ellipse(SIZE.width / 2, SIZE.height + 30, 900, 160, 0xc9b27c);
    this.add.ellipse(CLAM.x, CLAM.y + 70, 130, 150, 0x2b5566);
    this.add.ellipse(CLAM.x, CLAM.y, 70, 34, 0xd98fb0);
    this.add.circle(CLAM.x, CLAM.y - 6, 8, 0xffffff);
    this.diver = this.add.container(state.x, state.y, [
      this.add.triangle(-28, 0, 0, 0, 20, 10, 0, 20, 0xffc247),
      this.add.ellipse(0, 0, 46, 18, 0xf2703f),
      this.add.circle(24, -3, 9, 0xbfeaf5),
    ]);
    if (this.input.keyboard) this.keys = this.input.keyboard.createCursorKeys();
  }

  override update(_time: number, delta: number): void {
    // The gamepad is polled, so no panel can keep its presses from the game. The game asks instead.
    if (!lore.inputCaptured) this.steer(delta * lore.time.speed);
    this.diver.setPosition(state.x, state.y);

    const atClam = Phaser.Math.Distance.BetweenPoints(state, CLAM) < REACH;
    if (atClam && !this.wasAtClam) lore.trigger('clam_reached');
    this.wasAtClam = atClam;
    lore.update();
  }

  private steer(elapsed: number): void {
    const { left, right, up, down, space } = this.keys;
    const pad = navigator.getGamepads().find((each) => each !== null);
    const [stickX = 0, stickY = 0] = pad?.axes ?? [];
    const step = PIXELS_PER_MS * elapsed;
    state.x = Phaser.Math.Clamp(state.x + step * (axis(left, right) || stickX), 0, SIZE.width);
    state.y = Phaser.Math.Clamp(state.y + step * (axis(up, down) || stickY), 0, SIZE.height);

    const pinging = space.isDown || pad?.buttons[0]?.pressed === true;
    if (pinging && !this.wasPinging) this.ping();
    this.wasPinging = pinging;
  }

  private ping(): void {
    state.pings += 1;
    const ring = this.add.circle(state.x, state.y, 20).setStrokeStyle(2, 0xbfeaf5);
    this.tweens.add({ targets: ring, scale: 8, alpha: 0, duration: 700, onComplete: () => ring.destroy() });
  }
}

function axis(less: Phaser.Input.Keyboard.Key, more: Phaser.Input.Keyboard.Key): number {
  return Number(more.isDown) - Number(less.isDown);
}
