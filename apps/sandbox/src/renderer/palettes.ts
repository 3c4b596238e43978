import type { Area } from '../simulation/state.ts';

type Ramp = readonly [dark: string, middle: string, light: string];

export interface Palette {
  readonly grass: Ramp;
  readonly trail: Ramp;
  readonly water: Ramp;
  readonly stone: Ramp;
  readonly pine: Ramp;
  readonly leaf: Ramp;
  readonly bush: Ramp;
  readonly flowers: Ramp;
  /** The colour of shadow, of the unknown and of night. */
  readonly gloom: string;
  /** How dark it is away from any light, from 0 to 1. */
  readonly dimness: number;
}

const wood: Palette = {
  grass: ['#3c6440', '#4f7b47', '#73994f'],
  trail: ['#6b6a40', '#a08a58', '#bda56e'],
  water: ['#1f4a55', '#2f7078', '#a5d6c8'],
  stone: ['#46524e', '#76827a', '#a3ab98'],
  pine: ['#14332f', '#215043', '#3f7a55'],
  leaf: ['#28482c', '#456f35', '#86a545'],
  bush: ['#1f5238', '#35864a', '#7cc261'],
  flowers: ['#e9e2c0', '#e8c454', '#9db7e8'],
  gloom: '#08161a',
  dimness: 0.34,
};

export const PALETTES: Readonly<Record<Area['palette'], Palette>> = {
  wood,
  dawn: {
    ...wood,
    grass: ['#56753e', '#6f8c45', '#9aae55'],
    trail: ['#7f7745', '#b99b5f', '#d6ba7c'],
    pine: ['#1b3a31', '#2f5a42', '#5f8a4e'],
    leaf: ['#6b4524', '#b0702c', '#e6ac45'],
    flowers: ['#fff1d0', '#f0a35a', '#e98a8a'],
    gloom: '#14191c',
    dimness: 0.24,
  },
  dusk: {
    ...wood,
    grass: ['#34505a', '#436566', '#638675'],
    trail: ['#555c60', '#857b72', '#a39684'],
    stone: ['#41455c', '#727690', '#a1a2b5'],
    pine: ['#182438', '#253c52', '#436573'],
    leaf: ['#3d2a4d', '#693f66', '#b06a7d'],
    bush: ['#1a4a48', '#2b7a66', '#69b98a'],
    flowers: ['#d9c8ff', '#8fd8e8', '#f0b0c8'],
    gloom: '#0d0d22',
    dimness: 0.42,
  },
  fen: {
    ...wood,
    grass: ['#495c4f', '#5d715b', '#85916a'],
    trail: ['#5f6455', '#8d876d', '#aaa386'],
    water: ['#1a2f38', '#2c4f58', '#9dbab5'],
    pine: ['#1d3033', '#324a4a', '#5a7568'],
    leaf: ['#3a4640', '#626f5a', '#a0a87f'],
    flowers: ['#d8ddd0', '#c9b9d9', '#d9cf8f'],
    gloom: '#0e171b',
    dimness: 0.38,
  },
  ember: {
    ...wood,
    grass: ['#4a4436', '#5e553c', '#837044'],
    trail: ['#5d4c3b', '#8a6e4e', '#a8885e'],
    stone: ['#40383a', '#6f6462', '#9a8b80'],
    pine: ['#201c22', '#38302f', '#5f4c3c'],
    leaf: ['#4d1c1e', '#8c2f24', '#d9642f'],
    bush: ['#2c4428', '#4f7234', '#97ad4c'],
    flowers: ['#ffb066', '#e8603a', '#e8d0a0'],
    gloom: '#150a10',
    dimness: 0.42,
  },
};
