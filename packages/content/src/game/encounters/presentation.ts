import type { Encounter } from '@waylore/runtime';
import type { Data } from '../../yaml/index.ts';
import type { AuthoredEncounter } from './schema.ts';

type Presentation = NonNullable<AuthoredEncounter['presentation']>;

const LEVEL_OF_SURFACE = { encounter: 'blocking', journal: 'notice', silent: 'silent' } as const;

/** Either key implies the other. A silent encounter may also name the journal, where it leaves its entry. */
export function levelOf({ level, surface }: Presentation, data: Data): Encounter['level'] {
  const implied = surface && LEVEL_OF_SURFACE[surface];
  if (level && implied && level !== implied && !(level === 'silent' && surface === 'journal')) {
    const message = `"surface: ${surface}" goes with "level: ${implied}", not "level: ${level}".`;
    data.at('surface').error('conflicting-keys', message, 'Give only one of the two.');
  }
  return level ?? implied ?? 'blocking';
}

/** The speed to hold while the encounter is open, or undefined to keep the game's. */
export function speedOf(
  { time = {} }: Presentation,
  level: Encounter['level'],
  data: Data,
): number | undefined {
  const { mode: given, speed } = typeof time === 'string' ? { mode: time, speed: undefined } : time;
  const usual = level === 'blocking' ? 'pause' : 'keep';
  const mode = given ?? (speed === undefined ? usual : 'setSpeed');
  if (mode === 'setSpeed' && speed === undefined) {
    data
      .at('time')
      .key.error('data-missing-key', '"speed" is missing.', 'Write time: { mode: setSpeed, speed: 0.5 }');
  } else if (mode !== 'setSpeed' && speed !== undefined) {
    data.at('time', 'speed').key.warn('ignored-key', '"speed" has no effect without "mode: setSpeed".');
  }
  if (mode === 'keep') return undefined;
  if (level === 'blocking') return mode === 'pause' ? 0 : speed;
  data
    .at('time')
    .key.warn('ignored-key', `"time" has no effect on a ${level} encounter, which ends at once.`);
  return undefined;
}
