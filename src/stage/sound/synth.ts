import { volume } from '../preferences.ts';

export interface Note {
  /** A degree of the C major pentatonic scale, so that everything is in one key: 0 is middle C. */
  readonly step: number;
  /** The degree that it slides to. */
  readonly to?: number;
  /** Seconds: its length, and the wait before it. */
  readonly length?: number;
  readonly after?: number;
  /** `noise` is a puff of filtered hiss, centred on the note. */
  readonly wave?: 'sine' | 'triangle' | 'noise';
  readonly gain?: number;
}

const MIDDLE_C = 261.63;
const SEMITONES = [0, 2, 4, 7, 9];
const LOUDEST = 0.3;
const IDLE_MS = 1500;
const LATEST_NOTE_MS = 300;

let audio: AudioContext | undefined;
let hiss: AudioBuffer | undefined;
let hasBeenPressed = false;
let isUnlocked = false;
let idleTimer = 0;

/** Nothing sounds before the player's first press. */
export function allowSound(): void {
  hasBeenPressed = true;
}

/**
 * WebKit starts audio only inside a tap, never for a swipe; once it has, it does so at any time.
 * So a tap that plays nothing, such as the one on Play, starts it for the swipes to come.
 */
export function unlockSound(): void {
  if (!isUnlocked) wakeAudio();
}

export function playNotes(notes: readonly Note[]): void {
  const context = wakeAudio();
  if (!context) return;
  const output = new GainNode(context);
  output.connect(context.destination);
  for (const note of notes) playNote(context, note, output);
  if (context.state === 'running') return;
  // Notes would wait for as long as the browser holds the audio back, and then all sound at once.
  setTimeout(() => context.state === 'running' || output.disconnect(), LATEST_NOTE_MS);
}

/** Sets the audio going until it has been idle for a while. None where nothing is to sound. */
function wakeAudio(): AudioContext | undefined {
  if (!hasBeenPressed || volume.peek() === 0 || typeof AudioContext === 'undefined')
    return undefined;
  const context = (audio ??= new AudioContext());
  // A browser may refuse to wake or rest the audio; the game goes on either way.
  if (context.state !== 'running') {
    isUnlocked = false;
    context.resume().then(
      () => (isUnlocked = true),
      () => undefined,
    );
  }
  clearTimeout(idleTimer);
  idleTimer = window.setTimeout(() => void context.suspend().catch(() => undefined), IDLE_MS);
  return context;
}

function pitchOf(step: number): number {
  const octave = Math.floor(step / SEMITONES.length);
  const semitone = SEMITONES[step - octave * SEMITONES.length]!;
  return MIDDLE_C * 2 ** (octave + semitone / 12);
}

function playNote(context: AudioContext, note: Note, destination: AudioNode): void {
  const { step, to = step, length = 0.12, after = 0, wave = 'sine', gain = 1 } = note;
  const start = context.currentTime + after;
  const end = start + length;
  const { source, output, frequency } = voiceOf(context, wave);
  frequency.setValueAtTime(pitchOf(step), start);
  if (to !== step) frequency.exponentialRampToValueAtTime(pitchOf(to), end);

  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(LOUDEST * gain * volume.peek(), start + 0.008);
  envelope.gain.exponentialRampToValueAtTime(0.0005, end);
  output.connect(envelope).connect(destination);
  source.start(start);
  source.stop(end);
}

interface Voice {
  readonly source: AudioScheduledSourceNode;
  readonly output: AudioNode;
  readonly frequency: AudioParam;
}

function voiceOf(context: AudioContext, wave: NonNullable<Note['wave']>): Voice {
  if (wave !== 'noise') {
    const source = new OscillatorNode(context, { type: wave });
    return { source, output: source, frequency: source.frequency };
  }
  if (!hiss) {
    hiss = context.createBuffer(1, context.sampleRate, context.sampleRate);
    const samples = Float32Array.from({ length: hiss.length }, () => Math.random() * 2 - 1);
    hiss.copyToChannel(samples, 0);
  }
  const source = new AudioBufferSourceNode(context, { buffer: hiss });
  const filter = new BiquadFilterNode(context, { type: 'lowpass' });
  source.connect(filter);
  return { source, output: filter, frequency: filter.frequency };
}
