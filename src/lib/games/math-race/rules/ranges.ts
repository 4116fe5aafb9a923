import * as v from 'valibot';
import type { Random } from '../../../engine/random';
import { someOf, wholeNumber, type InputProblem } from '../../../engine/schema';
import { OPERATORS, type Operator, type Problem } from '../../shared/rules/problem';

const operand = wholeNumber(-999, 999);

const fields = v.object({
  level: v.literal('ranges'),
  operators: someOf(OPERATORS, 'no-operator'),
  firstFrom: operand,
  firstTo: operand,
  secondFrom: operand,
  secondTo: operand,
  seconds: wholeNumber(30, 300),
  missing: v.boolean(),
  negatives: v.boolean(),
});

/** A custom race in which each number of a problem, as it is shown, lies in its own range. */
export type RangeSettings = v.InferOutput<typeof fields>;

/** How many of the first numbers the divisor goes into. */
function multiplesOf(divisor: number, { firstFrom, firstTo }: RangeSettings): number {
  const size = Math.abs(divisor);
  return size === 0 ? 0 : Math.floor(firstTo / size) - Math.ceil(firstFrom / size) + 1;
}

function countDivisions(settings: RangeSettings): number {
  let count = 0;
  for (let divisor = settings.secondFrom; divisor <= settings.secondTo; divisor++) {
    count += multiplesOf(divisor, settings);
  }
  return count;
}

/** The field to change and why, if the ranges leave no problem for some operator. */
function faultOf(settings: RangeSettings): [keyof RangeSettings, InputProblem] | null {
  const { operators, firstFrom, firstTo, secondFrom, secondTo, negatives } = settings;
  if (firstFrom > firstTo) return ['firstTo', 'range-order'];
  if (secondFrom > secondTo) return ['secondTo', 'range-order'];
  if (!negatives && firstFrom < 0) return ['firstFrom', 'needs-negatives'];
  if (!negatives && secondFrom < 0) return ['secondFrom', 'needs-negatives'];
  if (!negatives && operators.includes('-') && firstTo < secondFrom)
    return ['secondFrom', 'no-difference'];
  return operators.includes('÷') && countDivisions(settings) === 0
    ? ['secondFrom', 'no-division']
    : null;
}

export const rangesSchema = v.pipe(
  fields,
  v.rawCheck(({ dataset, addIssue }) => {
    // Ranges are searched only once they are known to be small.
    const fault = dataset.typed && !dataset.issues && faultOf(dataset.value);
    if (!fault) return;
    const [[key, message], input] = [fault, dataset.value];
    addIssue({
      message,
      path: [{ type: 'object', origin: 'value', input, key, value: input[key] }],
    });
  }),
);

/** Every division that leaves no remainder is as likely as any other. */
function drawDivision(settings: RangeSettings, random: Random): [number, number] {
  let place = random.int(0, countDivisions(settings) - 1);
  let divisor = settings.secondFrom;
  while (place >= multiplesOf(divisor, settings)) place -= multiplesOf(divisor++, settings);
  const size = Math.abs(divisor);
  return [(Math.ceil(settings.firstFrom / size) + place) * size, divisor];
}

function drawOperands(
  settings: RangeSettings,
  operator: Operator,
  random: Random,
): [number, number] {
  const { firstFrom, firstTo, secondFrom, secondTo, negatives } = settings;
  if (operator === '÷') return drawDivision(settings, random);
  if (operator !== '-' || negatives)
    return [random.int(firstFrom, firstTo), random.int(secondFrom, secondTo)];
  const left = random.int(Math.max(firstFrom, secondFrom), firstTo);
  return [left, random.int(secondFrom, Math.min(secondTo, left))];
}

export function drawFromRanges(
  settings: RangeSettings,
  operator: Operator,
  random: Random,
): Problem {
  const [left, right] = drawOperands(settings, operator, random);
  const problem = { left, operator, right };
  if (!settings.missing) return problem;
  // Any number would do in `0 × ? = 0`, so a zero is never the number that is shown.
  const canHide = (shown: number): boolean => shown !== 0 || operator === '+' || operator === '-';
  const sides = (['left', 'right'] as const).filter((side) =>
    canHide(side === 'left' ? right : left),
  );
  return sides.length > 0 ? { ...problem, missing: random.pick(sides) } : problem;
}
