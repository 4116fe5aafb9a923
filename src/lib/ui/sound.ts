import type { Preferences } from './preferences';

interface Effect {
  /** Played one after another, in hertz. */
  notes: number[];
  noteSeconds: number;
  vibration?: number | number[];
  /** Whether a run of right answers goes on through it. */
  keepsRun?: true;
}

const EFFECTS = {
  tap: { notes: [520], noteSeconds: 0.04, keepsRun: true },
  tick: { notes: [440], noteSeconds: 0.09 },
  right: { notes: [523, 784], noteSeconds: 0.07, vibration: 12, keepsRun: true },
  wrong: { notes: [233, 185], noteSeconds: 0.11, vibration: [40, 40, 40] },
  alert: { notes: [392, 311, 392], noteSeconds: 0.08, vibration: 25, keepsRun: true },
  end: { notes: [523, 659, 784], noteSeconds: 0.1, vibration: 40 },
  best: { notes: [523, 659, 784, 1047, 1319], noteSeconds: 0.09, vibration: [30, 50, 30, 50, 60] },
} satisfies Record<string, Effect>;

export type EffectName = keyof typeof EFFECTS;

/** In semitones: a run of right answers climbs a major scale, and stays at its top. */
const SCALE = [0, 2, 4, 5, 7, 9, 11, 12];

let run = 0;
let context: AudioContext | undefined;
let enabled: Pick<Preferences, 'sound' | 'vibration'> = { sound: true, vibration: true };

export function enableEffects(preferences: typeof enabled): void {
  enabled = preferences;
}

/** Takes a context that was started before this module had loaded. */
export function adoptAudio(started: AudioContext): void {
  context ??= started;
}

/** The one audio context, or undefined without Web Audio. It starts only inside a gesture. */
export function wakeAudio(): AudioContext | undefined {
  context ??= globalThis.AudioContext && new AudioContext({ latencyHint: 'interactive' });
  if (context && context.state !== 'running') context.resume().catch(() => undefined);
  return context;
}

function playNotes(audio: AudioContext, { notes, noteSeconds }: Effect, semitones: number): void {
  notes.forEach((frequency, index) => {
    const start = audio.currentTime + index * noteSeconds;
    const end = start + noteSeconds * 1.8;
    const voice = new OscillatorNode(audio, {
      type: 'triangle',
      frequency,
      detune: semitones * 100,
    });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.16, start + 0.008);
    volume.gain.exponentialRampToValueAtTime(0.001, end);
    voice.connect(volume).connect(audio.destination);
    voice.start(start);
    voice.stop(end);
  });
}

/** The next right answer sounds at the lowest pitch again. */
export function endRun(): void {
  run = 0;
}

export function playEffect(name: EffectName): void {
  const effect: Effect = EFFECTS[name];
  const semitones = name === 'right' ? SCALE[Math.min(run++, SCALE.length - 1)] : 0;
  if (!effect.keepsRun) endRun();
  if (enabled.sound && context?.state === 'running') playNotes(context, effect, semitones);
  if (enabled.vibration && effect.vibration && navigator.userActivation?.hasBeenActive) {
    navigator.vibrate?.(effect.vibration);
  }
}
