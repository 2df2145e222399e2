import { playNotes } from '../../stage/sound/synth.ts';

export function howl(): void {
  playNotes([
    { step: 0, to: 5, length: 0.25, gain: 0.5 },
    { step: 5, to: 2, after: 0.22, length: 0.6, gain: 0.5 },
  ]);
}
