import type { Ms } from '../../../../engine/record';
import { language } from '../../../../locales/text';
import type { Preferences } from '../../../../ui/preferences';
import { wakeAudio } from '../../../../ui/sound';
import type { Stimuli } from '../../rules/sequence';

const LONGEST_WAIT: Ms = 4000;
const BEEP = { hertz: 523, seconds: 0.35 };

// In the order of the alphabet, like `LETTERS`.
const FILES = import.meta.glob<string>('./letters/*.mp3', {
  eager: true,
  import: 'default',
  query: '?no-inline',
});

export interface Voice {
  audio: AudioContext;
  /** Starts a round's sound after `delay`, timed by the audio clock. */
  say(sounds: Stimuli, delay?: Ms): AudioBufferSourceNode;
}

/** What the audio cue plays. It is a preference: rules and records know only a sound's number. */
export type SoundSet = 'letters' | 'tones';

/** The letters are spoken in English, so every other language starts with the tones. */
export function soundSetOf(preferences: Preferences): SoundSet {
  const first = language().startsWith('en') ? 'letters' : 'tones';
  return (preferences['smartipants.sounds'] ?? first) === 'tones' ? 'tones' : 'letters';
}

const voices: Partial<Record<SoundSet, Voice>> = {};

/** The voice, if it can be heard at this moment. */
export function runningVoice(set: SoundSet): Voice | undefined {
  const voice = voices[set];
  return voice?.audio.state === 'running' ? voice : undefined;
}

/** `playback` gets past an iPhone's mute switch but may stop the player's music, so it is given back. */
export function setAudioSession(type: 'playback' | 'auto'): void {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = type;
}

function makeBeep(audio: AudioContext): AudioBuffer {
  const { sampleRate } = audio;
  const buffer = audio.createBuffer(1, sampleRate * BEEP.seconds, sampleRate);
  const samples = buffer.getChannelData(0);
  samples.forEach((_, index) => {
    const loudness = 0.4 * Math.min(1, index / 200) * (1 - index / samples.length);
    samples[index] = loudness * Math.sin((2 * Math.PI * BEEP.hertz * index) / sampleRate);
  });
  return buffer;
}

async function loadTones(audio: AudioContext): Promise<AudioBuffer[]> {
  const { synthesiseTones } = await import('./tones');
  return synthesiseTones(audio.sampleRate).map((samples) => {
    const buffer = audio.createBuffer(1, samples.length, audio.sampleRate);
    buffer.getChannelData(0).set(samples);
    return buffer;
  });
}

function loadLetters(audio: AudioContext): Promise<AudioBuffer[]> {
  const decode = async (url: string): Promise<AudioBuffer> =>
    audio.decodeAudioData(await (await fetch(url)).arrayBuffer());
  return Promise.all(Object.values(FILES).map(decode));
}

async function load(audio: AudioContext, set: SoundSet): Promise<Voice> {
  const sounds = await (set === 'tones' ? loadTones : loadLetters)(audio);
  const beep = makeBeep(audio);
  return {
    audio,
    say({ audio: sound, side = 1 }, delay = 0) {
      const buffer = sound === undefined ? beep : sounds[sound];
      const source = new AudioBufferSourceNode(audio, { buffer });
      source.connect(new StereoPannerNode(audio, { pan: side - 1 })).connect(audio.destination);
      // Early by the time that sound takes to leave the device, which is long over Bluetooth.
      source.start(audio.currentTime + Math.max(0, delay / 1000 - (audio.outputLatency || 0)));
      return source;
    },
  };
}

/** Call inside a press. Gives undefined if sound cannot play. */
export async function startVoice(set: SoundSet): Promise<Voice | undefined> {
  setAudioSession('playback');
  let timeout: ReturnType<typeof setTimeout> | undefined;
  try {
    const audio = wakeAudio();
    if (!audio) return undefined;
    const loaded = voices[set] ?? load(audio, set).then((made) => (voices[set] ??= made));
    // Where a browser holds sound back, `resume` never settles.
    const gaveUp = new Promise((resolve) => (timeout = setTimeout(resolve, LONGEST_WAIT)));
    await Promise.race([Promise.all([loaded, audio.resume()]), gaveUp]);
    return runningVoice(set);
  } catch {
    return undefined;
  } finally {
    clearTimeout(timeout);
  }
}
