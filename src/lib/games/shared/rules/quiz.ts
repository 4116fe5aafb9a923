// The rules that all games with three choices a question share.
import type { Ms, Round } from '../../../engine/record';
import type { Timer } from '../../../engine/rules';
import { questionOf, roundOf, solve, type Problem } from './problem';

const FEEDBACK_AFTER_RIGHT: Ms = 250;
const FEEDBACK_AFTER_WRONG: Ms = 1200;

export interface Question {
  problem: Problem;
  choices: number[];
}

/** What an answer adds to the score and to the clock. */
export interface Stakes {
  points: number;
  time: Ms;
}

interface Feedback extends Stakes {
  chosen: number;
  /** The index of the right choice. */
  right: number;
  until: Ms;
}

/** A quiz is either timed or has a number of questions. The other is null. */
export interface Length {
  startingTime: Ms | null;
  questionLimit: number | null;
}

export interface Quiz extends Length {
  question: Question;
  askedAt: Ms;
  feedback: Feedback | null;
  deadline: Ms | null;
  score: number;
  rounds: Round[];
  over: boolean;
}

export interface QuizView extends Length, Pick<Quiz, 'feedback' | 'score' | 'deadline'> {
  /** Counts from 1. */
  number: number;
  question: string;
  choices: number[];
}

export function startQuiz(length: Length): Omit<Quiz, 'question'> {
  const deadline = length.startingTime;
  return { ...length, deadline, askedAt: 0, feedback: null, score: 0, rounds: [], over: false };
}

export function answer<State extends Quiz>(
  state: State,
  chosen: number,
  at: Ms,
  stakesOf: (right: boolean) => Stakes,
): State | null {
  if (state.feedback) return null;
  const { problem, choices } = state.question;
  const round = roundOf(problem, choices[chosen], state.askedAt, at);
  const stakes = stakesOf(round.right);
  const until = at + (round.right ? FEEDBACK_AFTER_RIGHT : FEEDBACK_AFTER_WRONG);
  return {
    ...state,
    feedback: { chosen, right: choices.indexOf(solve(problem)), until, ...stakes },
    deadline: state.deadline === null ? null : Math.max(at, state.deadline + stakes.time),
    score: state.score + stakes.points,
    rounds: [...state.rounds, round],
  };
}

/** `draw` gives the next question, with whatever else that changes. */
export function quizTimer<State extends Quiz>(
  state: State,
  draw: (state: State) => Partial<State>,
): Timer<State> | null {
  const { feedback, deadline } = state;
  const end = (): State => ({ ...state, over: true });
  if (!feedback || feedback.until >= (deadline ?? Infinity)) {
    return deadline === null ? null : { at: deadline, next: end };
  }
  const ask = (): State => ({ ...state, ...draw(state), askedAt: feedback.until, feedback: null });
  return { at: feedback.until, next: state.rounds.length === state.questionLimit ? end : ask };
}

export function quizView(quiz: Quiz): QuizView {
  const { question, feedback, score, deadline, startingTime, questionLimit } = quiz;
  return {
    number: quiz.rounds.length + (feedback ? 0 : 1),
    question: questionOf(question.problem),
    choices: question.choices,
    feedback,
    score,
    deadline,
    startingTime,
    questionLimit,
  };
}
