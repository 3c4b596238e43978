import { html, type TemplateResult } from 'lit';

const BLADE = 'M20 4l-1 5l-8 7l-3-3l7-8zM6 11l7 7M9 15l-5 5';
const TUNIC = 'M8 4q4 4 8 0l5 3l-2 5l-2-1v9H7v-9l-2 1l-2-5z';
const BOW = 'M5 3q18-2 16 16zM4 20L17 7m-4 0h4v4';
const BOOT = 'M7 3h8l-1 10q7 2 7 7H6zM7 7h7';
const DROP = 'M12 3q7 8 6 12a6 6 0 0 1-12 0q-1-4 6-12';
const MEAT = 'M10 14q-3-7 3-10a5.5 5.5 0 0 1 7 7q-3 6-10 3l-4 4m-2-1l3 3';
const MOON = 'M20 14A8 8 0 1 1 10 4a7 7 0 0 0 10 10';
const BERRIES =
  'M5 16a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0m7 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0M9 12l3-6l3 6m-3-6q2-4 7-2q-2 4-7 2';
const EYE = 'M2 12q10-13 20 0q-10 13-20 0m7 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0';

const PATHS = {
  attack: BLADE,
  dodge: 'M5 15a8 8 0 1 1 7 5M2 11l3 4l4-3',
  heal: 'M9 4h6v5h5v6h-5v5H9v-5H4V9h5z',
  use: 'M4 20V10q0-5 5-5h6q5 0 5 5v10zM4 12h16m-8-1v4',
  travel: 'M5 20q9 0 4-5t3-5M17 13q-5-5-4-7a4 4 0 0 1 8 0q1 2-4 7',
  inspect: EYE,
  gather: BERRIES,
  water: DROP,
  eat: MEAT,
  rest: MOON,
  hunt: 'M7 19q0-7 5-7t5 7q-5-2-10 0M4 10v2m5-7v3m6-3v3m5 2v2',
  guide: 'M12 6q-4-3-9-1v14q5-2 9 1q4-3 9-1V5q-5-2-9 1v14',
  journal: 'M6 3h13v18H6zM4 7h4m-4 5h4m-4 5h4m3-9h5m-5 4h5',
  menu: 'M4 7h16M4 12h16M4 17h16',
  pause: 'M9 6v12m6-12v12',
  health: 'M12 20Q1 12 4 7q4-5 8 1q4-6 8-1q3 5-8 13',
  hydration: DROP,
  nutrition: MEAT,
  fatigue: MOON,
  woodcraft: EYE,
  gold: 'M4 12a8 8 0 1 0 16 0a8 8 0 1 0-16 0m8-4v8',
  keys: 'M11 12a4 4 0 1 0-8 0a4 4 0 1 0 8 0h10v4m-4-4v3',
  resin: 'M12 3l7 7l-3 10H8L5 10zM5 10h14m-7-7l-2 7l2 10',
  worn_knife: BLADE,
  whisper_dagger: 'M21 3q-1 8-10 13l-3-3Q13 4 21 3M5 12q5 1 7 7M9 15l-5 5M21 3L11 13',
  oak_bow: BOW,
  yew_bow: `${BOW}M4 16v4h4`,
  leaf_cuirass: `${TUNIC}M12 9v8m-3-5l3 3l3-3`,
  ironwood_vest: `${TUNIC}M7 13h10M7 16.5h10M12 7v13`,
  stormhide_coat: `${TUNIC}M13 9l-3 4h4l-3 4`,
  fawn_boots: BOOT,
  heron_boots: `${BOOT}M7 11L2 8m5 6l-4-1`,
} as const;

export type IconName = keyof typeof PATHS;

export function icon(name: IconName): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
}
