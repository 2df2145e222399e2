import { playNotes, type Note } from './synth.ts';

const HIGHEST_COMBO = 9;

function tune(steps: readonly number[], gap: number, length: number): Note[] {
  return steps.map((step, i) => ({ step, after: i * gap, length, wave: 'triangle', gain: 0.8 }));
}

const rising = (from: number, combo: number): number => from + Math.min(combo, HIGHEST_COMBO);

/** The sounds that games share. Those that take a combo rise with it, from 0. */
export const sounds = {
  tick: (): void => playNotes([{ step: 7, length: 0.04, gain: 0.35 }]),
  nibble: (combo: number = 0): void =>
    playNotes([{ step: rising(3, combo), length: 0.06, gain: 0.4 }]),
  pop: (combo: number = 0): void =>
    playNotes([{ step: rising(2, combo), to: rising(6, combo), length: 0.11 }]),
  reward: (combo: number = 0): void =>
    playNotes(tune([rising(3, combo), rising(5, combo)], 0.06, 0.16)),
  powerUp: (): void => playNotes(tune([2, 4, 5, 7, 9], 0.045, 0.14)),
  powerDown: (): void => playNotes(tune([7, 5, 3], 0.06, 0.14)),
  thud: (): void => playNotes([{ step: -3, to: -7, length: 0.1, wave: 'triangle' }]),
  refuse: (): void => playNotes([{ step: -5, length: 0.07, wave: 'triangle', gain: 0.5 }]),
  crack: (): void => playNotes([{ step: 16, to: 8, length: 0.12, wave: 'noise', gain: 0.7 }]),
  boom: (): void =>
    playNotes([
      { step: 8, to: -8, length: 0.5, wave: 'noise', gain: 1.6 },
      { step: -6, to: -13, length: 0.35 },
    ]),
  hurt: (): void => playNotes([{ step: 5, to: -4, length: 0.4, wave: 'triangle' }]),
  cleared: (): void => playNotes(tune([5, 7, 8, 10], 0.09, 0.26)),
  won: (): void => playNotes(tune([5, 7, 8, 10, 8, 10, 12], 0.11, 0.34)),
  lost: (): void => playNotes(tune([4, 2, 1, -1], 0.15, 0.32)),
};
