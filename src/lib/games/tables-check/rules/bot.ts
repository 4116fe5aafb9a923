import type { Ms } from '../../../engine/record';
import type { Bot } from '../../../engine/rules';
import { answerTo } from '../../shared/rules/problem';
import type { CheckInput, CheckView } from './v1';

/** Makes a move every `pace`, and is right `accuracy` percent of the time. */
export function checkBot(pace: Ms, accuracy: number): Bot<CheckView, CheckInput> {
  return ({ step, question, typed }, _now, random) => {
    if (question === null) return { input: step === 'waiting' ? 'start' : null, rest: pace };
    if (typed !== null) return { input: 'enter', rest: pace };
    return { input: answerTo(question) + (random.chance(accuracy) ? 0 : 1), rest: pace };
  };
}
