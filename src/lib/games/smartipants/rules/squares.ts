import { range, stream } from '../../../engine/random';
import { SQUARES } from './cues';
import { STANDARD_LURES, STANDARD_MATCHES, type Stimuli, type Trial } from './sequence';

const CELLS = range(0, 7);

/**
 * Adds `count` squares to each trial. No two share a cell, and each matches on its own. A lure
 * stands where another square stood n rounds back.
 */
export function addSquares(trials: Trial[], count: number, n: number, seed: string): Trial[] {
  const random = stream(seed, 'squares');
  const squares = SQUARES.slice(0, count);
  const matches = squares.map(() =>
    random.shuffle(range(n, trials.length - 1)).slice(0, STANDARD_MATCHES),
  );
  const placed: Stimuli[] = [];

  return trials.map(({ back, stimuli }, round) => {
    const before = placed[round - n] ?? {};
    const now: Stimuli = {};
    // Matches go first: their cells were apart n rounds ago, so they are all free.
    squares.forEach((square, index) => {
      if (matches[index].includes(round)) now[square] = before[square];
    });
    for (const square of squares.filter((each) => !(each in now))) {
      const free = CELLS.filter((cell) => ![before[square], ...Object.values(now)].includes(cell));
      const lures = free.filter((cell) => Object.values(before).includes(cell));
      now[square] = random.pick(random.chance(STANDARD_LURES) && lures.length > 0 ? lures : free);
    }
    placed.push(now);
    return { back, stimuli: { ...now, ...stimuli } };
  });
}
