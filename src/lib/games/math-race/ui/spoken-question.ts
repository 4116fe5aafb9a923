import { t } from '../../../locales/text';
import { problemIn, solve } from '../../shared/rules/problem';
import { operatorName, spoken } from '../../shared/ui/spoken';

/** A question in words, also where a number is missing or negative. */
export function spokenQuestion(question: string): string {
  const problem = problemIn(question);
  if (!problem || !/\?|-\d/.test(question)) return spoken(question);
  const say = (number: number): string | number =>
    number < 0 ? t('negative {number}', { number: -number }) : number;
  const { missing } = problem;
  const parts = {
    left: say(problem.left),
    operator: operatorName(problem.operator),
    right: say(problem.right),
    result: say(solve(problem)),
  };
  if (missing === 'left') return t('What {operator} {right} is {result}', parts);
  if (missing === 'right') return t('{left} {operator} what is {result}', parts);
  return t('{left} {operator} {right}', parts);
}
