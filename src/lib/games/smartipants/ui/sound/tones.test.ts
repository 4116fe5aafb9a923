import { expect, test } from 'vitest';
import { range } from '../../../../engine/random';
import { synthesiseTones } from './tones';

const RATE = 22_050;
const FRAME = 256;

/** The power in each half octave from 170 Hz up, for each 12 ms, scaled to a length of 1. */
function spectrogram(samples: Float32Array): number[] {
  const powers = range(0, Math.floor(samples.length / FRAME) - 1).flatMap((frame) => {
    const bands = new Array(12).fill(0);
    for (let bin = 2; bin < FRAME / 2; bin++) {
      let [real, imaginary] = [0, 0];
      for (let index = 0; index < FRAME; index++) {
        const sample = samples[frame * FRAME + index] * Math.sin((Math.PI * index) / FRAME);
        real += sample * Math.cos((2 * Math.PI * bin * index) / FRAME);
        imaginary += sample * Math.sin((2 * Math.PI * bin * index) / FRAME);
      }
      bands[Math.floor(2 * Math.log2(bin / 2))] += real ** 2 + imaginary ** 2;
    }
    return bands;
  });
  const length = Math.hypot(...powers);
  return powers.map((power) => power / length);
}

test.each([22_050, 44_100, 48_000])('at %i Hz, eight tones neither clip nor click', (rate) => {
  const tones = synthesiseTones(rate);
  expect(tones.map((tone) => tone.length / rate)).toEqual(new Array(8).fill(0.5));
  for (const tone of tones) {
    expect(tone.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0)).toBeLessThan(0.9);
    expect(Math.abs(tone[0]) + Math.abs(tone.at(-1))).toBeLessThan(0.002);
  }
});

test('no two tones have much of their power at the same pitch and moment', () => {
  const pictures = synthesiseTones(RATE).map(spectrogram);
  const overlaps = pictures.flatMap((one, index) =>
    pictures
      .slice(index + 1)
      .map((other) => one.reduce((sum, power, at) => sum + power * other[at], 0)),
  );
  expect(overlaps).toHaveLength(28);
  expect(Math.max(...overlaps)).toBeLessThan(0.5);
});
