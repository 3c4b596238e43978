import type { CueName } from '../simulation/events.ts';

type Note = readonly [wave: OscillatorType, fromHz: number, toHz: number, seconds: number];

const VOLUME = 0.07;
const chime = (...pitches: number[]): Note[] => pitches.map((hz) => ['sine', hz, hz, 0.3]);

/** The notes of a cue are played one shortly after another. */
const SOUNDS: Partial<Record<CueName, readonly Note[]>> = {
  swing: [['triangle', 700, 180, 0.09]],
  arrow: [['triangle', 300, 1100, 0.08]],
  hit: [['square', 190, 70, 0.1]],
  backstab: [['sawtooth', 1200, 90, 0.2], ...chime(1320)],
  death: [['triangle', 220, 45, 0.35]],
  hurt: [['sawtooth', 170, 60, 0.22]],
  slam: [['sine', 110, 35, 0.3]],
  alert: [['square', 440, 660, 0.12]],
  dodge: [['sine', 240, 520, 0.12]],
  heal: chime(392, 494, 587),
  gold: chime(988, 1319),
  found: chime(659, 880),
  chest: [['sawtooth', 90, 150, 0.25], ...chime(523, 659, 784)],
  gate: [['sawtooth', 70, 50, 0.6]],
  splash: [['sine', 300, 800, 0.12]],
  inspect: chime(587, 880),
  flare: chime(262, 392, 523, 784),
};

let audio: AudioContext | undefined;

export function playSound(name: CueName): void {
  for (const [index, [wave, fromHz, toHz, seconds]] of (SOUNDS[name] ?? []).entries()) {
    audio ??= new AudioContext();
    const start = audio.currentTime + index * 0.07;
    const tone = new OscillatorNode(audio, { type: wave });
    const level = new GainNode(audio);
    tone.frequency.setValueAtTime(fromHz, start).exponentialRampToValueAtTime(toHz, start + seconds);
    level.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, start + seconds);
    tone.connect(level).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}
