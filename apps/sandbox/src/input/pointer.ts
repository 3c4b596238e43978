import { distance, type Point } from '../simulation/geometry.ts';
import { type InputListener, type Poll, STILL } from './source.ts';

/** Pixels from where the thumb came down. */
const STICK = { slack: 10, full: 40, sprint: 85 };

/** A click or a tap points at the forest. A drag of the thumb is a stick, wherever it begins. */
export function listenToPointer(canvas: HTMLCanvasElement, listener: InputListener): Poll {
  const stick = Object.assign(document.createElement('div'), { className: 'stick', hidden: true });
  let drag: { readonly id: number; readonly from: Point; to: Point; moved: boolean } | undefined;
  canvas.after(stick);

  addEventListener('pointerdown', (event) =>
    listener.used(event.pointerType === 'touch' ? 'touch' : 'keyboard'),
  );
  canvas.addEventListener('pointerdown', ({ pointerType, pointerId, button, x, y }) => {
    if (pointerType === 'touch') drag ??= { id: pointerId, from: { x, y }, to: { x, y }, moved: false };
    else if (button === 0) listener.point({ x, y });
  });
  addEventListener('pointermove', ({ pointerId, x, y }) => {
    if (drag?.id !== pointerId) return;
    drag.to = { x, y };
    drag.moved ||= distance(drag.from, drag.to) > STICK.slack;
  });
  for (const ending of ['pointerup', 'pointercancel'] as const) {
    addEventListener(
      ending,
      ({ pointerId }) => {
        if (drag?.id !== pointerId) return;
        if (!drag.moved && ending === 'pointerup') listener.point(drag.from);
        drag = undefined;
      },
      true,
    );
  }

  return () => {
    stick.hidden = !drag?.moved;
    if (!drag?.moved) return STILL;
    const { from, to } = drag;
    const length = distance(from, to);
    const x = (to.x - from.x) / Math.max(length, STICK.full);
    const y = (to.y - from.y) / Math.max(length, STICK.full);
    stick.style.translate = `${from.x}px ${from.y}px`;
    stick.style.setProperty('--tilt', `${x * STICK.full}px ${y * STICK.full}px`);
    return { x, y, sprint: length > STICK.sprint };
  };
}
