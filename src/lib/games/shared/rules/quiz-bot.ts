import type { Ms } from '../../../engine/record';
import type { Bot } from '../../../engine/rules';
import { answerTo } from './problem';
import type { QuizView } from './quiz';

/** Answers about once every `pace`, and is right `accuracy` percent of the time. */
export function quizBot(pace: Ms, accuracy: number): Bot<QuizView, number> {
  return (view, now, random) => {
    const rest = random.int(Math.floor(pace * 0.8), Math.floor(pace * 1.2));
    if (view.feedback) return { input: null, rest: view.feedback.until - now + rest };
    const right = view.choices.indexOf(answerTo(view.question));
    return { input: random.chance(accuracy) ? right : (right + random.int(1, 2)) % 3, rest };
  };
}
