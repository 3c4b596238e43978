import { findPart } from '../hud/element.ts';
import type { Hud } from '../hud/hud.ts';
import type { Rectangle } from './ui-spotlight.ts';

/** Room for a ring and its glow. */
const GAP_PIXELS = 16;

/** The least that a card must move up or down to be on screen and off every target. 0 where it cannot. */
function shiftClearOf(card: Rectangle, targets: readonly Rectangle[]): number {
  const inLine = targets.filter(({ x, width }) => x < card.x + card.width && x + width > card.x);
  const isClear = (top: number): boolean =>
    inLine.every(({ y, height }) => y >= top + card.height || y + height <= top);
  if (isClear(card.y)) return 0;
  const shifts = inLine
    .flatMap(({ y, height }) => [y + height + GAP_PIXELS, y - GAP_PIXELS - card.height])
    .filter((top) => top >= 0 && top + card.height <= innerHeight && isClear(top))
    .map((top) => Math.round(top - card.y));
  return shifts.sort((one, other) => Math.abs(one) - Math.abs(other))[0] ?? 0;
}

/** Keeps the coach line off the controls that it asks the player to use. */
export function moveCoachAside({ elements }: Hud, targets: readonly Rectangle[]): void {
  for (const coach of elements) {
    const card = coach.matches('coach-line:not([inline])') && findPart(coach, 'panel');
    if (!card) continue;
    const { x, width } = card.getBoundingClientRect();
    // From the element, which the card's own animation does not move.
    const { y, height } = coach.getBoundingClientRect();
    const shifted = Number.parseFloat(coach.style.getPropertyValue('--_aside')) || 0;
    coach.style.setProperty('--_aside', `${shiftClearOf({ x, y: y - shifted, width, height }, targets)}px`);
  }
}
