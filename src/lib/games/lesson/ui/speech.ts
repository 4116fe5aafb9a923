// A lesson in words, for a screen reader and for the speaker button.
import { formatNumber, t } from '../../../locales/text';
import { questionOf, solve } from '../../shared/rules/problem';
import { operatorName, spoken } from '../../shared/ui/spoken';
import type { LessonView } from '../rules/v1';
import type { Step, Strategy } from '../teaching/strategy';
import { ideaText } from './idea-text';

export function spokenStep({ terms, operator, result }: Step): string {
  const sum = terms.map(formatNumber).join(` ${operatorName(operator)} `);
  return t('{sum} is {result}.', { sum, result });
}

function spokenQuestion({ problem, gap }: LessonView): string {
  if (!gap) return t('{sum}?', { sum: spoken(questionOf(problem)) });
  const figures = {
    left: problem.left,
    sign: operatorName(problem.operator),
    result: solve(problem),
  };
  return t('{left} {sign} what is {result}?', figures);
}

/** The sentences of one step, the question last. */
export function sentencesOf(view: LessonView, strategy: Strategy | null): string[] {
  const question = spokenQuestion(view);
  if (!strategy) return [question];
  return [ideaText(strategy), ...strategy.steps.map(spokenStep), t('Now you type it.'), question];
}

/** Fixing also shows each fact first, but the player has just met those in a game. */
export function isNewFact({ step, mode }: LessonView): boolean {
  return step === 'show' && mode === 'lesson';
}

/** What the last answer brought. */
export function verdictOf(view: LessonView): string[] {
  const { step, last, given, tries, answer } = view;
  if (tries > 0)
    return [t('Try {attempt}: type {answer}.', { attempt: tries + 1, answer: answer ?? '' })];
  if (step === 'teach') return given === null ? [] : [t('Not {answer}.', { answer: given })];
  return [
    ...(last === 'right' ? [t('Right.')] : []),
    ...(isNewFact(view) ? [t('A new fact.')] : []),
  ];
}
