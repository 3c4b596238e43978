/** Only the standard mapping says what a button or an axis is. A wheel's pedal, say, rests at −1. */
export function connectedPads(): Gamepad[] {
  // A frame that may not use gamepads throws here.
  try {
    return [...navigator.getGamepads()].filter((pad): pad is Gamepad => pad?.mapping === 'standard');
  } catch {
    return [];
  }
}
