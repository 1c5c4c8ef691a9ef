// Soft notes made with Web Audio, since WebKitGTK's audio element can't load the app's own files.

import { afterPaint } from '../core/afterPaint';
import { settings } from '../core/settings.svelte';

/** Semitones above middle C, one after another. */
const TUNES = {
  line: [7],
  box: [12, 16, 19],
  refused: [-5],
  hurry: [19, 19],
  theirBox: [4, 0],
  yourTurn: [16],
  won: [12, 16, 19, 24, 19, 24],
  tied: [12, 19, 12, 19],
  lost: [7, 4, 5, 7, 12],
};

const MIDDLE_C = 261.63;
const VOLUME = 0.09;
const NOTE_SECONDS = 0.22;
const STEP_SECONDS = 0.08;
const QUIET_GAP_MS = 70;
/** An open audio stream costs power, so it is paused when nobody is moving. */
const REST_AFTER_MS = 20_000;

let context: AudioContext | undefined;
let lastPlayed = 0;
let resting: ReturnType<typeof setTimeout> | undefined;

function playNote(audio: AudioContext, semitones: number, at: number): void {
  const tone = new OscillatorNode(audio, { frequency: MIDDLE_C * 2 ** (semitones / 12) });
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, at).linearRampToValueAtTime(VOLUME, at + 0.01);
  envelope.gain.exponentialRampToValueAtTime(0.0001, at + NOTE_SECONDS);
  tone.connect(envelope).connect(audio.destination);
  tone.start(at);
  tone.stop(at + NOTE_SECONDS);
}

async function playNow(tune: number[]): Promise<void> {
  const audio = (context ??= new AudioContext());
  if (audio.state !== 'running') await audio.resume();
  tune.forEach((note, index) => playNote(audio, note, audio.currentTime + index * STEP_SECONDS));
  clearTimeout(resting);
  resting = setTimeout(() => void audio.suspend(), REST_AFTER_MS);
}

export function play(sound: keyof typeof TUNES): void {
  if (settings.now.mute || performance.now() - lastPlayed < QUIET_GAP_MS) return;
  lastPlayed = performance.now();
  // After the next paint, so that opening the sound device never holds up a line. Without a
  // device, the game goes on in silence.
  afterPaint(() => playNow(TUNES[sound]).catch(() => {}));
}
