export type Device = 'keyboard' | 'gamepad' | 'touch';

interface Binding {
  /** A `KeyboardEvent.code`, so that the keys keep their places on any layout. */
  readonly code: string;
  readonly label: string;
  /** A button of the standard gamepad. An action with none is reached with the D-pad. */
  readonly pad?: { readonly button: number; readonly label: string };
}

const letter = (label: string): Binding => ({ code: `Key${label}`, label });

export const BINDINGS = {
  sprint: { code: 'ShiftLeft', label: 'Shift', pad: { button: 7, label: 'RT' } },
  attack: { ...letter('F'), pad: { button: 2, label: 'X' } },
  dodge: { code: 'Space', label: 'Space', pad: { button: 1, label: 'B' } },
  heal: { ...letter('Q'), pad: { button: 3, label: 'Y' } },
  use: { ...letter('E'), pad: { button: 0, label: 'A' } },
  travel: { ...letter('P'), pad: { button: 4, label: 'LB' } },
  inspect: { ...letter('I'), pad: { button: 5, label: 'RB' } },
  gather: letter('G'),
  water: letter('V'),
  eat: letter('C'),
  rest: letter('R'),
  hunt: letter('H'),
  map: { ...letter('M'), pad: { button: 6, label: 'LT' } },
  // Waylore's elements listen for these two, and for help, by themselves: see index.html.
  journal: { ...letter('J'), pad: { button: 10, label: 'L3' } },
  guide: { ...letter('K'), pad: { button: 11, label: 'R3' } },
  menu: { code: 'Escape', label: 'Esc', pad: { button: 9, label: 'Start' } },
} as const satisfies Record<string, Binding>;

export type Action = keyof typeof BINDINGS;

function actionWhere(matches: (binding: Binding) => boolean): Action | undefined {
  return (Object.keys(BINDINGS) as Action[]).find((action) => matches(BINDINGS[action]));
}

export function actionOfKey(code: string): Action | undefined {
  return actionWhere((binding) => binding.code === code);
}

export function actionOfButton(button: number): Action | undefined {
  return actionWhere((binding) => binding.pad?.button === button);
}

/** What `{{key.action}}` shows on the website. */
export const KEYBOARD_LABELS: Readonly<Record<string, string>> = {
  ...Object.fromEntries(Object.entries(BINDINGS).map(([action, { label }]) => [action, label])),
  move: 'W A S D',
  help: 'F1',
};

/** The key or button of an action. Undefined where the device has none, and the screen's button serves. */
export function labelOf(action: string, device: Device): string | undefined {
  if (device === 'keyboard') return KEYBOARD_LABELS[action];
  const bindings: Readonly<Record<string, Binding>> = BINDINGS;
  return device === 'gamepad' ? bindings[action]?.pad?.label : undefined;
}
