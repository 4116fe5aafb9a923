import { t } from '../../../locales/text';
import type { Operator } from '../rules/problem';

export function operatorName(operator: Operator): string {
  return { '+': t('plus'), '-': t('minus'), '×': t('times'), '÷': t('divided by') }[operator];
}

export function signsInWords(sum: string): string {
  return sum.replace(/ ?([×÷]) ?/g, (_, sign: Operator) => ` ${operatorName(sign)} `);
}

/** A question in words, since screen readers skip or misread some of the signs. */
export function spoken(question: string): string {
  const [left, operator, right] = question.split(' ');
  const operands = { left: Number(left), right: Number(right) };
  if (operator === '+') return t('{left} plus {right}', operands);
  if (operator === '-') return t('{left} minus {right}', operands);
  if (operator === '×') return t('{left} times {right}', operands);
  return t('{left} divided by {right}', operands);
}
