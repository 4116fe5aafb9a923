// Eight sounds that need no language. They differ in pitch, timbre and movement at once, so that
// they can be told apart without an ear for music, and on a phone's small speaker.
import { stream } from '../../../../engine/random';

const SECONDS = 0.5;
const FADE_SECONDS = 0.004;
/** The root mean square of each sound, so that none stands out by being loud. */
const LOUDNESS = 0.11;

/** A sound's level `time` seconds after it begins. */
type Wave = (time: number) => number;

const sine = (cycles: number): number => Math.sin(2 * Math.PI * cycles);
const decay = (time: number, rate: number): number => Math.exp(-time * rate);

/** `levels` are those of the first harmonics. */
function harmonics(cycles: number, levels: number[]): number {
  return levels.reduce((sum, level, index) => sum + level * sine(cycles * (index + 1)), 0);
}

/** The cycles so far of a pitch that slides evenly over the whole sound. */
function slide(time: number, fromHertz: number, toHertz: number): number {
  return time * (fromHertz + ((toHertz - fromHertz) * time) / (2 * SECONDS));
}

/** `count` swells over the whole sound. */
function pulses(time: number, count: number): number {
  return sine((count * time) / (2 * SECONDS)) ** 2;
}

function waves(): Wave[] {
  const noise = stream('shaker', 'noise');
  const drum: Wave = (time) =>
    harmonics(130 * time + 5 * (1 - decay(time, 30)), [1, 0.7, 0.4]) * decay(time, 9);
  const horn: Wave = (time) => harmonics(233 * time, [0.7, 1, 0.6, 0.4, 0.3, 0.2, 0.1]);
  const knock: Wave = (time) => sine(560 * (time % 0.25)) * decay(time % 0.25, 28);
  const bell: Wave = (time) =>
    (sine(1047 * time) + 0.5 * sine(2890 * time) + 0.2 * sine(5650 * time)) * decay(time, 6);
  const rising: Wave = (time) => sine(slide(time, 700, 2000));
  const falling: Wave = (time) => harmonics(slide(time, 1400, 420), [1, 0, 0.33, 0, 0.2]);
  const bird: Wave = (time) => sine(2350 * time + 5 * sine(10 * time)) * pulses(time, 5);
  const shaker: Wave = (time) => noise.int(-1000, 1000) * pulses(time, 3);
  return [drum, horn, knock, bell, rising, falling, bird, shaker];
}

/** The samples of all eight, in the order of their stimulus's numbers. */
export function synthesiseTones(sampleRate: number): Float32Array[] {
  return waves().map((wave) => {
    const samples = Float32Array.from({ length: SECONDS * sampleRate }, (_, index) => {
      const time = index / sampleRate;
      return wave(time) * Math.min(1, time / FADE_SECONDS, (SECONDS - time) / (10 * FADE_SECONDS));
    });
    const power = samples.reduce((sum, sample) => sum + sample ** 2, 0) / samples.length;
    return samples.map((sample) => (sample * LOUDNESS) / Math.sqrt(power));
  });
}
