import type { Ms } from '../../../engine/record';
import type { Bot } from '../../../engine/rules';
import { solve } from '../../shared/rules/problem';
import type { LessonInput, LessonView } from './v1';

const TYPING: Ms = 400;

/** Answers about once every `pace`, and is right `accuracy` percent of the time. */
export function lessonBot(pace: Ms, accuracy: number): Bot<LessonView, LessonInput> {
  let typingIn = 0;
  return ({ number, problem, gap, answer }, _now, random) => {
    if (typingIn !== number) {
      typingIn = number;
      return { input: 'typing', rest: TYPING };
    }
    const rest = random.int(Math.floor(pace * 0.8), Math.floor(pace * 1.2));
    const right = gap ? problem.right : solve(problem);
    if (answer !== null || random.chance(accuracy)) return { input: right, rest };
    return { input: random.chance(25) ? 'unknown' : right + 1, rest };
  };
}
