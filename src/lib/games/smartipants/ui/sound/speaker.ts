import type { Ms } from '../../../../engine/record';
import type { SmartipantsView } from '../../rules/rounds';
import type { Stimuli } from '../../rules/sequence';
import type { Voice } from './voice';

/** With less of a round left than this, its letter would run into the next one. */
const LONGEST_SOUND: Ms = 700;

/** Gives each round of one game its sound, once, and a round ahead so that a busy page cannot delay it. */
export class Speaker {
  /** By round. Null once the sound has been heard to its end. */
  readonly #sounds = new Map<number, AudioBufferSourceNode | null>();

  /** `rate` is how fast game time runs, which in a replay can be 2. */
  follow(voice: Voice, view: SmartipantsView, now: Ms, rate: number): void {
    const { round, stimuli, onsetAt, nextSounds } = view;
    const left = (view.endsAt ?? Infinity) - now;
    if (left >= LONGEST_SOUND) this.#plan(voice, round, stimuli, (onsetAt - now) / rate);
    if (nextSounds) this.#plan(voice, round + 1, nextSounds, left / rate);
  }

  /** What is cut short, or has not begun, is said when the game goes on. */
  stop(): void {
    for (const [round, source] of this.#sounds) {
      if (!source) continue;
      source.onended = null;
      source.stop();
      this.#sounds.delete(round);
    }
  }

  #plan(voice: Voice, round: number, sounds: Stimuli, delay: Ms): void {
    if (this.#sounds.has(round)) return;
    const source = voice.say(sounds, delay);
    source.onended = () => this.#sounds.set(round, null);
    this.#sounds.set(round, source);
  }
}
