import type { Problem } from '../../shared/rules/problem';
import { adding } from './adding';
import { sharing } from './sharing';
import { line, tenFrames } from './picture';
import { step, type Knows, type Strategy } from './strategy';
import { takingAway } from './taking-away';
import { times } from './times';

/** Games can ask these, though the path does not. */
function withZero({ left, operator, right }: Problem): Strategy {
  const only = step(left, operator, right);
  const picture = only.result === 0 ? tenFrames([]) : line(only.result);
  return { idea: 'zero', figures: [only.result], steps: [only], picture };
}

export function strategyFor({ left, operator, right }: Problem, knows: Knows): Strategy {
  if (left === 0 || right === 0) return withZero({ left, operator, right });
  if (operator === '+') return adding(left, right, knows);
  if (operator === '-') return takingAway(left, right, knows);
  return operator === '×' ? times(left, right, knows) : sharing(left, right);
}
