import type { Ms } from '../../../engine/record';
import type { Bot } from '../../../engine/rules';
import { answerTo } from '../../shared/rules/problem';
import type { RaceInput, RaceView } from './v1';

/** Types an answer about once every `pace`, and is right `accuracy` percent of the time. */
export function raceBot(pace: Ms, accuracy: number): Bot<RaceView, RaceInput> {
  const [quickest, slowest] = [Math.floor(pace * 0.7), Math.floor(pace * 1.3)];
  return (view, now, random) => {
    const input = answerTo(view.question) + (random.chance(accuracy) ? 0 : random.int(1, 2));
    const rest = random.int(quickest, slowest);
    // The first problem takes thought like any other.
    return now < quickest ? { input: null, rest: rest - now } : { input, rest };
  };
}
